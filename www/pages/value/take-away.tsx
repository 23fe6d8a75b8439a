// Every way to leave with the work.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Dialect } from "../../engine/protocol.ts";
import { Checkbox, type Choice, Select } from "../../ui/controls.tsx";
import { Notice } from "../../ui/notice.tsx";
import { decisions, hasUnsaved } from "../../workspace/decisions.ts";
import { pictureFolders, type Table } from "../../workspace/table.ts";
import { exportPictures, exportTable } from "./exports.ts";
import { forget, keep, keeping } from "./project/keeping.ts";
import { saveProject } from "./project/project.ts";
import { downloadReport } from "./report.ts";

function Way({
  label,
  hint,
  disabled,
  onClick,
}: {
  label: string;
  hint: string;
  disabled?: boolean;
  onClick(): unknown;
}): JSX.Element {
  const [busy, setBusy] = useState(false);
  const go = () => {
    setBusy(true);
    Promise.resolve(onClick()).finally(() => setBusy(false));
  };
  return (
    <div class="field">
      <button type="button" disabled={disabled} aria-busy={busy} onClick={go}>
        {label}
      </button>
      <small>{busy ? "Making it…" : hint}</small>
    </div>
  );
}

function Keeping(): JSX.Element {
  const { by, stored, failed } = keeping.value;
  const [asking, setAsking] = useState(false);
  const choose = (wanted: boolean) => {
    setAsking(wanted);
    (wanted ? keep() : forget()).finally(() => setAsking(false));
  };
  if (by === "another tab") return <p class="soft flush">Another tab is keeping work in this browser.</p>;
  return (
    <>
      <div class="row">
        <Checkbox
          label="Keep this work in this browser, across a reload"
          value={asking || by === "this tab"}
          onChange={choose}
        />
        {stored && (
          <button type="button" onClick={forget}>
            Forget it
          </button>
        )}
      </div>
      {by === "this tab" && (
        <p class="soft small flush">
          A browser may clear it: Safari does after seven days without a visit. Save a project for work that must last.
        </p>
      )}
      {failed && <p class="soft flush">An earlier copy may still be in this browser.</p>}
    </>
  );
}

/** At the top of the page, since it matters to someone who is busy deciding. */
export function KeepingNotice(): JSX.Element | null {
  const { by, failed } = keeping.value;
  if (failed)
    return (
      <Notice tone="error">This browser would not store the work; it may be full. Save a project file instead.</Notice>
    );
  if (by === "no tab now")
    return (
      <Notice tone="warning">
        Another tab kept this work, and may have changed it. Changes made here are not kept: save a project file, or
        reload the page to go on from the kept work.
      </Notice>
    );
  if (by !== "another tab") return null;
  return (
    <Notice tone="warning">This work is open in another tab, which keeps it. Changes made here are not kept.</Notice>
  );
}

const SEPARATORS: Record<string, string> = { ";": "Semicolons", "\t": "Tabs", "|": "Bars" };

export function TakeAway({ table }: { table: Table }): JSX.Element {
  const [chosen, setDialect] = useState<Dialect>();
  const { separator, sheet, votes } = table.reading.summary;
  const hasPictures = table.reading.thumbnails.length > 0;
  const changesNothing = decisions.value.size === 0 && votes === 0;
  const isAtHand = pictureFolders.has(table.files.file);
  const dialects: Choice<Dialect>[] = [
    { value: "commas", label: "CSV with commas and decimal points" },
    { value: "workbook", label: "A workbook (.xlsx)" },
    ...(separator ? [{ value: "own" as const, label: `${SEPARATORS[separator] ?? separator}, as in your file` }] : []),
  ];
  const dialect = dialects.find(({ value }) => value === chosen)?.value ?? (sheet ? "workbook" : "commas");
  return (
    <section class="card stack screen-only" aria-labelledby="take-away">
      <h3 id="take-away" class="flush">
        Take it with you {hasUnsaved.value && <span class="badge">Unsaved decisions</span>}
      </h3>
      <div class="picker-controls">
        <Way
          label="Table with values"
          hint="Every column and row, plus values and decisions."
          onClick={() => exportTable("annotated", dialect)}
        />
        <Way
          label="Cleaned table"
          hint={
            hasPictures
              ? "Each picture’s path and label, less those that you dropped."
              : `With ${votes > 0 ? "the consensus and " : ""}your new labels, less the rows that you dropped.`
          }
          disabled={changesNothing}
          onClick={() => exportTable("cleaned", dialect)}
        />
        {hasPictures && (
          <Way
            label="Cleaned pictures"
            hint={
              isAtHand
                ? "A zip, with each picture filed under its new label."
                : "A project does not hold the pictures themselves. Open their folder or zip again first."
            }
            disabled={!isAtHand || changesNothing}
            onClick={exportPictures}
          />
        )}
        <Way
          label="Save project"
          hint="Data, settings, results, checks and decisions. Open it like any file."
          onClick={saveProject}
        />
        <Way
          label="Report"
          hint="One page of HTML: warnings, wrong labels, decisions and their effect."
          onClick={downloadReport}
        />
        <Way label="Print this view" hint="With its settings, seed and decisions." onClick={() => print()} />
      </div>
      <div class="row">
        <Select label="Write the two tables as" value={dialect} choices={dialects} onChange={setDialect} />
      </div>
      <Keeping />
    </section>
  );
}
