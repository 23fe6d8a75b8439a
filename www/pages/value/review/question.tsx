// One row, large, with a key for each answer. What the models think of a row shows only after its answer.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Tag } from "../../../charts/palette.tsx";
import { givenLabel } from "../../../engine/cells.ts";
import type { Check, ReviewedRow } from "../../../engine/protocol.ts";
import { percent } from "../../../ui/format.ts";
import { checks } from "../../../workspace/decisions.ts";
import { Label } from "../label.tsx";
import { RowCells } from "../row-cells.tsx";
import { KeyButton, OtherAnswers } from "./answers.tsx";
import { NumberAnswer } from "./number-answer.tsx";
import { checkRows, type Reviewing } from "./reviewing.ts";
import { useKeys } from "./use-keys.ts";

/** K, U and Y have other jobs. */
const CLASS_KEYS = "1234567890abcdefghijlmnopqrstvwxz";

function answerText(answer: Check, given: string | null): string {
  if (typeof answer === "string") return answer === "noClass" ? "it has no right label" : "you cannot tell";
  return answer.label === given ? `“${given}” is right` : `it is “${answer.label}”, not “${given}”`;
}

/** `reviewed` is the row as the review saw it before the answer. */
function Reveal({ reviewed }: { reviewed?: ReviewedRow }): JSX.Element {
  const answer = reviewed && checks.value.get(reviewed.row);
  const { row, label = null, suggested, suspicion } = reviewed ?? {};
  return (
    <p class="footnote reveal" aria-live="polite">
      {answer
        ? `Row ${row}: you said that ${answerText(answer, label)}. The models favoured “${suggested}”, and gave the label a ${percent(suspicion ?? 0)} chance of being wrong.`
        : "The models’ opinion shows here once you have answered, so that it cannot sway you."}
    </p>
  );
}

export function Question({ reviewing, place }: { reviewing: Reviewing; place: number }): JSX.Element {
  const { table, result, names, indexOf } = reviewing;
  const [answered, setAnswered] = useState<ReviewedRow>();
  const given = givenLabel(table.reading, place) ?? "";
  const onAnswer = (answer: Check) => {
    setAnswered(result.rows[place]);
    checkRows(table.reading, [[place, answer]]);
  };
  const { numeric } = table.reading.summary;
  const classes = numeric ? [] : result.classes;
  const keys = classes.map((label, index) => [CLASS_KEYS[index], () => onAnswer({ label })]);
  useKeys({ ...Object.fromEntries(keys), k: () => onAnswer({ label: given }) });
  return (
    <>
      <div class="columns halves">
        <RowCells key={place} table={table} place={place} />
        <div class="stack">
          <p class="meaning" aria-live="polite">
            <b>Row {result.rows[place]?.row}</b> {numeric ? "has the target" : "is labelled"}{" "}
            <Label reading={table.reading} label={given} index={indexOf(given)} />. What is its right{" "}
            {numeric ? "number" : "label"}?
          </p>
          <div class="answers">
            <KeyButton shortcut="k" tone="primary" onClick={() => onAnswer({ label: given })}>
              {numeric ? "Right as it is" : "It is right"}
            </KeyButton>
            {classes.map((label, index) => (
              <KeyButton key={label} shortcut={CLASS_KEYS[index]} onClick={() => onAnswer({ label })}>
                <Tag index={index} name={names[index] ?? label} />
              </KeyButton>
            ))}
          </div>
          {numeric && <NumberAnswer key={`number ${place}`} onAnswer={onAnswer} />}
          <OtherAnswers key={place} table={table} classes={result.classes} onAnswer={onAnswer} />
        </div>
      </div>
      <Reveal reviewed={answered} />
    </>
  );
}
