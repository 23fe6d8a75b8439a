// One row's value, in words and by class.
import type { JSX } from "preact";
import { Bars } from "../../../charts/bars.tsx";
import { classColour, Tag } from "../../../charts/palette.tsx";
import { Figure } from "../../../ui/figure.tsx";
import { count } from "../../../ui/format.ts";
import { inPoints, type Rows, type Valued } from "./rows.ts";

interface Props {
  rows: Rows;
  row: Valued;
}

function verdict({ value, interval }: Valued): JSX.Element {
  if (value === 0) return <b>makes no difference to the score</b>;
  if (!interval || (interval[0] <= 0 && interval[1] >= 0)) return <b>cannot yet be told from zero</b>;
  return value > 0 ? <b class="helpful">helps</b> : <b class="harmful">harms</b>;
}

export function Meaning({ rows: { all, report, write, points }, row }: Props): JSX.Element {
  const { change, index, value, rank } = row;
  return (
    <p class="meaning">
      Row {row.row}, labelled <Tag index={index} name={report.classes[index]?.name ?? ""} />, {verdict(row)}: its value
      is {write(value)}, number {count(rank)} of {count(all.length)} from the top.{" "}
      {change &&
        `When it joins a random set of rows, accuracy changes on average by ${points(change.inside)} points on its own class and ${points(change.outside)} on the rest. `}
      {value < 0 && "A low value does not prove a wrong label: the row may just be unusual."}
    </p>
  );
}

export function EffectByClass({ rows: { names, points }, row }: Props): JSX.Element | null {
  if (!row.change) return null;
  const bars = row.change.byClass.map((change, index) => ({
    name: `${names[index]}${index === row.index ? " (own)" : ""}`,
    to: inPoints(change),
    text: points(change),
    colour: classColour(index),
    strong: index === row.index,
  }));
  return (
    <Figure title={`Effect of row ${row.row} by class`}>
      <Bars bars={bars} title="Accuracy change (points)" />
    </Figure>
  );
}
