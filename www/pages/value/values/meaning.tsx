// One row's value, in words and by class.

import type { JSX } from "preact";
import { Tag } from "../../../charts/palette.tsx";
import type { Valued } from "../../../effects/valued.ts";
import { count, plural, signed } from "../../../ui/format.ts";
import { numberText } from "../label.tsx";
import { type Rows, toneOf } from "./rows.ts";

interface Props {
  rows: Rows;
  row: Valued;
}

export function Relative({ worth }: { worth: Valued }): JSX.Element {
  const text = signed(worth.relative, 1);
  return worth.unusual ? (
    <b class={toneOf(worth)} title={`Unusually ${worth.unusual} for its class`}>
      {worth.unusual === "low" ? "▼" : "▲"} {text}
    </b>
  ) : (
    <span>{text}</span>
  );
}

export function Meaning({ rows: { all, result, write, points }, row }: Props): JSX.Element {
  const { change, index, value, rank, ties, unusual } = row;
  const own = result.classes[index];
  const peers = row.third ? `the ${row.third} third of the targets` : "its class";
  const place = ties > 0 ? `tied with ${plural(ties, "other row")} at number` : "number";
  return (
    <p class="meaning">
      {row.third ? (
        `Row ${row.row} has the target ${numberText(row.label ?? 0)}, and is predicted at ${numberText(row.predicted ?? 0, 4)}. It `
      ) : (
        <>
          Row {row.row}, labelled <Tag index={index} name={own?.name ?? ""} />,{" "}
        </>
      )}
      <b class={toneOf(row)}>{unusual ? `is unusually ${unusual} for ${peers}` : `does not stand out from ${peers}`}</b>
      : its value is {write(value)}, against a median of {write(own?.quartiles[1] ?? 0)}. Among all {count(all.length)}{" "}
      rows it is {place} {count(rank)} from the top.{" "}
      {change &&
        !row.third &&
        `When it joins a random set of rows, accuracy changes on average by ${points(change.inside)} points on its own class and ${points(change.outside)} on the rest. `}
      {unusual === "low" && "A low value does not prove a wrong label: the row may just be a hard case."}
    </p>
  );
}
