// All rows at once, where the target is a number.
import type { JSX } from "preact";
import { Dots } from "../../../charts/dots.tsx";
import { valueColour } from "../../../charts/palette.tsx";
import { Plot, spanOf } from "../../../charts/plot.tsx";
import type { Valued } from "../../../effects/valued.ts";
import type { Reading } from "../../../engine/protocol.ts";
import { Figure } from "../../../ui/figure.tsx";
import { plural } from "../../../ui/format.ts";
import { linked } from "./overview.tsx";
import type { Rows } from "./rows.ts";

/** Colours are at their strongest beyond this share of the rows, so that one extreme row does not pale the rest. */
const COLOUR_REACH = 0.95;
const LEGEND = [
  { label: "Harms the model", index: 0, fill: "var(--harmful)" },
  { label: "Helps it", index: 0, fill: "var(--helpful)" },
];

interface Props {
  rows: Rows;
  reading: Reading;
  current?: number;
  height?: number;
  onPick?(place: number): void;
}

const targetOf = ({ summary }: Reading): string => summary.columns[summary.label]?.name ?? "";

/** The strongest colours come last, and so lie on top. */
function dotsOf(all: Valued[], y: (row: Valued) => number) {
  const inOrder = all.toSorted((a, b) => Math.abs(a.value) - Math.abs(b.value));
  const reach = Math.abs(inOrder[Math.floor(COLOUR_REACH * inOrder.length)]?.value ?? 0);
  return inOrder.map((row) => ({
    place: row.place,
    index: 0,
    x: Number(row.label),
    y: y(row),
    fill: valueColour(row.value, reach),
  }));
}

export function PredictedAgainstTrue({ rows, reading, current, height = 260, onPick }: Props): JSX.Element {
  const dots = dotsOf(rows.all, ({ predicted }) => predicted ?? 0);
  const [across, up] = [spanOf(dots.map(({ x }) => x)), spanOf(dots.map(({ y }) => y))];
  const [low, high] = [Math.max(across[0], up[0]), Math.min(across[1], up[1])];
  return (
    <Figure
      title="Predicted against true"
      caption="Each row is predicted by a model that never saw it, and coloured by its value. A perfect prediction lies on the line. Pick a point to see its row."
    >
      <Plot
        label={`The predicted and the true ${targetOf(reading)} of ${plural(dots.length, "row")}. The table of rows has their values.`}
        x={{ domain: across, title: `True ${targetOf(reading)}` }}
        y={{ domain: up, title: "Predicted" }}
        legend={LEGEND}
        height={height}
      >
        {(frame) => (
          <>
            {low < high && (
              <line class="zero" x1={frame.x(low)} y1={frame.y(low)} x2={frame.x(high)} y2={frame.y(high)} />
            )}
            <Dots dots={dots} frame={frame} current={current} {...linked} onPick={onPick ?? linked.onPick} />
          </>
        )}
      </Plot>
    </Figure>
  );
}

export function ValueAgainstTarget({ rows, reading, current, height = 260 }: Props): JSX.Element {
  const dots = dotsOf(rows.all, ({ value }) => value);
  return (
    <Figure title="Value against the target" caption="On average, a row below 0 makes the model’s predictions worse.">
      <Plot
        label={`The value of each of ${plural(dots.length, "row")} against its ${targetOf(reading)}.`}
        x={{ domain: spanOf(dots.map(({ x }) => x)), title: targetOf(reading) }}
        y={{ domain: spanOf([0, ...dots.map(({ y }) => y)]), title: "Value" }}
        legend={LEGEND}
        height={height}
      >
        {(frame) => <Dots dots={dots} frame={frame} current={current} {...linked} />}
      </Plot>
    </Figure>
  );
}
