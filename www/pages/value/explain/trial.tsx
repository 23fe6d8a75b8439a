// Retrains without some rows, to see whether they really are behind the prediction.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Reading, Retrained, RetrainedOutcome, ShapWaterfall } from "../../../engine/protocol.ts";
import { useAnswer } from "../../../shell/engine.ts";
import { count, percent, plural } from "../../../ui/format.ts";
import { Notice } from "../../../ui/notice.tsx";
import { queueRows } from "../review/state.ts";
import type { Asked } from "./use-waterfall.ts";
import { capitalised, classOf, isOfNumber, quoted, scaleOf } from "./wording.ts";

interface Props {
  answer: Asked & ShapWaterfall;
  reading: Reading;
  /** The numbers of the rows to leave out. */
  rows: number[];
  disabled: boolean;
}

function predicted({ explained }: RetrainedOutcome): string {
  const right = explained.filter(({ label, predicted }) => label === predicted).length;
  return explained.length > 1 ? `${right} of ${explained.length} right` : quoted(explained[0]?.predicted ?? "");
}

type Line = [name: string, write: (outcome: RetrainedOutcome) => string];

function Outcomes({ answer, rows, before, after, judged }: Retrained & Pick<Props, "answer" | "rows">): JSX.Element {
  const scale = scaleOf(answer);
  const lines: Line[] = [
    [`${capitalised(scale.noun)} of ${classOf(answer)}`, ({ output }) => scale.output(output)],
    ...(isOfNumber(answer) ? [] : [["The model predicts", predicted] satisfies Line]),
    [`Overall score, on ${plural(judged, "row")}`, ({ score }) => percent(score, 1)],
  ];
  return (
    <table aria-label="Before and after retraining">
      <thead>
        <tr>
          <td />
          <th class="number">Before</th>
          <th class="number">Without {plural(rows.length, "row")}</th>
        </tr>
      </thead>
      <tbody>
        {lines.map(([name, write]) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            <td class="number">{write(before)}</td>
            <td class="number">
              <b>{write(after)}</b>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Trial({ answer, reading, rows, disabled }: Props): JSX.Element {
  const [tried, setTried] = useState<Pick<Props, "answer" | "rows">>();
  const placesOf = (numbers: number[]) => numbers.map((row) => reading.numbers.indexOf(row));
  const wanted = tried?.answer === answer ? tried : undefined;
  const { value, error, pending } = useAnswer(
    async (engine, signal) => {
      if (!wanted) return undefined;
      const places = placesOf(wanted.rows);
      return { ...wanted, ...(await engine.work(signal, "tryWithout", answer.request, answer.dataset, places)) };
    },
    [wanted],
  );
  const isOff = disabled || rows.length === 0;
  const isCurrent = value?.answer === answer && !error;
  return (
    <div class="stack retraining">
      <div class="row screen-only">
        <button type="button" class="primary" disabled={isOff} onClick={() => setTried({ answer, rows })}>
          Try without these rows
        </button>
        <button type="button" disabled={isOff} onClick={() => queueRows(placesOf(rows))}>
          Check their labels
        </button>
        <span class="soft small">{wanted && pending ? "Retraining…" : `${count(rows.length)} ticked`}</span>
      </div>
      {wanted && error && <Notice tone="error">{error}</Notice>}
      <div aria-live="polite">
        {isCurrent && <Outcomes {...value} />}
        {isCurrent && (
          <p class="footnote">
            Rows that hurt this prediction may help others, so look at the overall score too. Nothing has been dropped.
          </p>
        )}
      </div>
    </div>
  );
}
