// All rows at once: their values by class, and their two kinds of change.

import type { JSX } from "preact";
import { Dots } from "../../../charts/dots.tsx";
import { classLegend } from "../../../charts/legend.tsx";
import { Plot, spanOf } from "../../../charts/plot.tsx";
import { inPoints } from "../../../effects/mean-effect.tsx";
import { isClasswise } from "../../../effects/valued.ts";
import { Figure } from "../../../ui/figure.tsx";
import { count, plural } from "../../../ui/format.ts";
import { hovered, selected } from "../state.ts";
import { fillOf, type Rows, TONE_LEGEND } from "./rows.ts";

const HEIGHT = 230;
const MOST_AXIS_LETTERS = 12;

interface Props {
  rows: Rows;
  current?: number;
}

export const linked = {
  hovered,
  onPick(place: number): void {
    selected.value = place;
  },
};

/** Spreads rows evenly across their class's strip, and keeps each in its place while values change. */
const jitter = (place: number): number => (((place * 0.618034) % 1) - 0.5) * 0.62;

export function Distribution({ rows: { result, all, names, write }, current }: Props): JSX.Element {
  const dots = all.map((row) => ({
    place: row.place,
    index: row.index,
    x: row.value,
    y: row.index + 1 + jitter(row.place),
    fill: fillOf(row),
  }));
  const full = result.classes.map(({ name }) => name);
  // Long names stand above their strips, where they have the whole width.
  const areLong = full.some(({ length }) => length > MOST_AXIS_LETTERS);
  const medians = result.classes.map(({ name, quartiles }) => `${name} ${write(quartiles[1])}`).join(", ");
  const unusually = (side: string) => all.filter(({ unusual }) => unusual === side).length;
  const tally = `${plural(unusually("low"), "row is unusually low for its class", "rows are unusually low for their class")}, and ${count(unusually("high"))} unusually high.`;
  return (
    <Figure
      title="Values by class"
      caption={`${tally} A box holds the middle half of a class. Pick a point to see its row.`}
    >
      <Plot
        label={`Every row’s value, by class. ${tally} Medians: ${medians}.`}
        x={{ domain: spanOf([0, ...dots.map(({ x }) => x)]), title: "Value" }}
        legend={TONE_LEGEND}
        y={{
          domain: [names.length + 0.5, areLong ? 0.3 : 0.5],
          title: "Class",
          ticks: names.map((_, index) => index + 1),
          format: (tick) => (areLong ? "" : (full[tick - 1] ?? "")),
        }}
        height={Math.max(HEIGHT, (areLong ? 52 : 20) * names.length)}
      >
        {(frame) => (
          <>
            <Dots dots={dots} frame={frame} current={current} {...linked} />
            {areLong &&
              full.map((name, index) => (
                <text key={name} class="halo" x={frame.left + 2} y={frame.y(index + 0.62) - 2} pointer-events="none">
                  {name}
                </text>
              ))}
            {result.classes.map(({ name, rows, quartiles }, index) => {
              const [low, median, high] = quartiles.map((quartile) => frame.x(quartile));
              const top = frame.y(index + 0.62);
              const bottom = frame.y(index + 1.38);
              return (
                rows > 0 && (
                  <path
                    key={name}
                    class="box"
                    d={`M${low} ${top}H${high}V${bottom}H${low}zM${median} ${top}V${bottom}`}
                  />
                )
              );
            })}
          </>
        )}
      </Plot>
    </Figure>
  );
}

export function Changes({ rows: { result, all, names }, current }: Props): JSX.Element {
  const dots = all.flatMap(({ place, index, change }) =>
    change ? [{ place, index, x: inPoints(change.inside), y: inPoints(change.outside) }] : [],
  );
  const twoClasses = isClasswise(result) && names.length === 2;
  return (
    <Figure
      title="Own class against the others"
      caption={`Rows further right help their own class more, and rows higher up help the others more. ${twoClasses ? "Good rows often sit below zero: a model that knew only the other class had all of that class right." : ""}`}
    >
      <Plot
        label={`The in-class and out-of-class accuracy change of ${plural(dots.length, "row")}. The table of rows has the numbers.`}
        x={{ domain: spanOf([0, ...dots.map(({ x }) => x)]), title: "In-class change (points)" }}
        y={{ domain: spanOf([0, ...dots.map(({ y }) => y)]), title: "Out-of-class change (points)" }}
        legend={classLegend(result.classes.map(({ name }) => name))}
        height={HEIGHT}
      >
        {(frame) => <Dots dots={dots} frame={frame} current={current} {...linked} />}
      </Plot>
    </Figure>
  );
}
