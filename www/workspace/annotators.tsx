// The question that a guess at annotators' columns raises.
import type { JSX } from "preact";
import type { Notice as Warning } from "../engine/protocol.ts";
import { Notice } from "../ui/notice.tsx";
import { changeOptions, type Table } from "./table.ts";

const MOST_NAMED = 5;

const ANSWERS = [
  ["annotator", "Yes, they are annotators"],
  ["ignore", "No, leave them out"],
  ["category", "No, they are features"],
] as const;

export const guessesAnnotators = ({ code }: Warning): boolean => code === "guessed-annotators";

export function AnnotatorsQuestion({ table: { reading, options } }: { table: Table }): JSX.Element | null {
  const columns = reading.summary.notices.find(guessesAnnotators)?.subjects;
  if (!columns) return null;
  const named = columns.slice(0, MOST_NAMED).map((name) => `“${name}”`);
  const more = columns.length > MOST_NAMED ? ` and ${columns.length - MOST_NAMED} more` : "";
  return (
    <Notice>
      <p>
        <b>
          Are these columns annotators: {named.join(", ")}
          {more}?
        </b>{" "}
        They hold the label’s own classes, so for now they count as votes, and not as features.
      </p>
      <div class="row">
        {ANSWERS.map(([option, answer]) => (
          <button
            key={option}
            type="button"
            onClick={() => changeOptions({ [option]: [...(options[option] ?? []), ...columns] })}
          >
            {answer}
          </button>
        ))}
      </div>
    </Notice>
  );
}
