// Buttons that read the table as a warning or a refusal advises.
import type { JSX } from "preact";
import type { Summary } from "../engine/protocol.ts";
import { changeOptions, chooseRole, readLiterally } from "./table.ts";

const USUAL_BANDS = 3;

const offer = (label: string, onClick: () => void): JSX.Element => (
  <button key={label} type="button" onClick={onClick}>
    {label}
  </button>
);

export const readingOffers = ({
  suggestedGroup: group,
  suggestedLiteral: literal,
  suggestsBands,
  offers,
}: Summary): JSX.Element[] =>
  [
    group && offer(`Group by ${group}`, () => chooseRole(group, "group")),
    literal && offer(`Read ${literal} literally`, () => readLiterally(literal, true)),
    suggestsBands && offer(`Cut it into ${USUAL_BANDS} bands`, () => changeOptions({ bands: USUAL_BANDS })),
    ...offers.map(({ column, role }) =>
      offer(`Use ${column} as ${role === "text" ? "text" : "a vector"}`, () => chooseRole(column, role)),
    ),
  ].flatMap((button) => button || []);

export function LabelQuestion({
  summary: { suggestedLabel: likelier, columns, label, problem },
}: {
  summary: Summary;
}): JSX.Element | null {
  const guess = columns[label]?.name;
  if (!likelier || !guess) return null;
  return (
    <div class="row question">
      <b>Which column do you want to predict?</b>
      {offer(likelier, () => chooseRole(likelier, "label"))}
      {!problem && offer(`${guess}, the last column`, () => chooseRole(guess, "label"))}
    </div>
  );
}
