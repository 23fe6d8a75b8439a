// What else checks are good for: dev rows that can be trusted, and a file that someone else can fill in.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { checkFileSize } from "../../../engine/limits.ts";
import { type Check, messageOf, type ReviewResult } from "../../../engine/protocol.ts";
import { engineReady } from "../../../shell/engine.ts";
import { Checkbox } from "../../../ui/controls.tsx";
import { FileButton } from "../../../ui/file-button.tsx";
import { plural } from "../../../ui/format.ts";
import { Notice } from "../../../ui/notice.tsx";
import { applyDecisions } from "../../../workspace/decisions.ts";
import { changeOptions, table as current, latestOrigin } from "../../../workspace/table.ts";
import { exportTable } from "../exports.ts";
import type { Shown } from "../state.ts";
import { checkRows } from "./reviewing.ts";
import { backToQueue } from "./state.ts";

/** Gives what to tell the user. */
async function readChecks({ table, result }: Shown<ReviewResult>, file: File): Promise<string> {
  checkFileSize("The file", file.size);
  const { files, options, reading } = table;
  const checked = new Uint8Array(await file.arrayBuffer());
  const found = await (await engineReady).read("readChecks", { ...files, checked }, options, result.classes);
  if (current.value !== table) return "";
  const places = new Map(reading.numbers.map((row, place) => [row, place]));
  for (const row of reading.heldOut) places.delete(row);
  const answers = found.flatMap(([row, answer]): [number, Check][] => {
    const place = places.get(row);
    return place === undefined ? [] : [[place, answer]];
  });
  if (answers.length > 0) checkRows(reading, answers);
  backToQueue();
  const unused = found.length - answers.length;
  const passedOver = unused > 0 ? ` Left out, as held out or not in the sample: ${plural(unused, "row")}.` : "";
  return `Read ${plural(answers.length, "check")} from ${file.name}.${passedOver}`;
}

export function UsesOfChecks(shown: Shown<ReviewResult>): JSX.Element {
  const { result } = shown;
  const [news, setNews] = useState<{ text: string; failed?: boolean }>();
  const read = (file: File) =>
    readChecks(shown, file).then(
      (text) => setNews({ text }),
      (error) => setNews({ text: messageOf(error), failed: true }),
    );
  const trust = (checkedDev: boolean) => {
    applyDecisions();
    changeOptions({ checkedDev });
  };
  const isOn = Boolean(latestOrigin()?.options.checkedDev);
  return (
    <section class="card stack screen-only" aria-labelledby="uses-title">
      <h3 id="uses-title" class="flush">
        Do more with your checks
      </h3>
      <div class="columns halves">
        {shown.table.reading.hasFeatures && (
          <div class="stack">
            {(isOn || result.checks.canBeDev) && (
              <Checkbox label="Value the other rows against my spot checks" value={isOn} onChange={trust} />
            )}
            <p class="soft small flush">
              Values are best when models are scored on labels that can be trusted. Fifty spot checks or more can serve
              as those dev rows, unless the rows come in groups. The values then join the queue’s evidence, if your
              checks show that they help.
            </p>
          </div>
        )}
        <div class="stack">
          <div class="row">
            <button type="button" onClick={() => exportTable("checks")}>
              Download rows to check
            </button>
            <FileButton label="Read checks…" onFile={read} />
          </div>
          <p class="soft small flush">
            The file has your checks, then 100 random rows, then the first 100 of the queue. Fill in its “label” column
            from the top: {shown.table.reading.summary.numeric ? "the right number or “ok”" : "the right label"},{" "}
            <b>-</b> if none fits, or <b>?</b> if you cannot tell.
          </p>
          {news?.text && <Notice tone={news.failed ? "error" : undefined}>{news.text}</Notice>}
        </div>
      </div>
    </section>
  );
}
