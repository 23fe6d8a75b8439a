// One row, large, with a key for each answer. What the models think of a row shows only after its answer.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Tag } from "../../../charts/palette.tsx";
import type { Check, ReviewedRow } from "../../../engine/protocol.ts";
import { percent } from "../../../ui/format.ts";
import { checks } from "../../../workspace/decisions.ts";
import { RowCells } from "../row-cells.tsx";
import { KeyButton, OtherAnswers } from "./answers.tsx";
import { checkRows, givenLabel, type Reviewing } from "./reviewing.ts";
import { useKeys } from "./use-keys.ts";

/** K, U and Y have other jobs. */
const CLASS_KEYS = "1234567890abcdefghijlmnopqrstvwxz";

function answerText(answer: Check, given: string | null): string {
  if (typeof answer === "string") return answer === "noClass" ? "no class fits" : "you cannot tell";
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
  const keys = result.classes.map((label, index) => [CLASS_KEYS[index], () => onAnswer({ label })]);
  useKeys({ ...Object.fromEntries(keys), k: () => onAnswer({ label: given }) });
  return (
    <>
      <div class="columns halves">
        <RowCells key={place} table={table} place={place} />
        <div class="stack">
          <p class="meaning" aria-live="polite">
            <b>Row {result.rows[place]?.row}</b> is labelled <Tag index={indexOf(given)} name={given} />. What is its
            right label?
          </p>
          <div class="answers">
            <KeyButton shortcut="k" tone="primary" onClick={() => onAnswer({ label: given })}>
              It is right
            </KeyButton>
            {result.classes.map((label, index) => (
              <KeyButton key={label} shortcut={CLASS_KEYS[index]} onClick={() => onAnswer({ label })}>
                <Tag index={index} name={names[index] ?? label} />
              </KeyButton>
            ))}
          </div>
          <OtherAnswers key={place} table={table} classes={result.classes} onAnswer={onAnswer} />
        </div>
      </div>
      <Reveal reviewed={answered} />
    </>
  );
}
