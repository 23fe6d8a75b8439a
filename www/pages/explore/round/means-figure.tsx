// Each point's running mean, which each marginal contribution pulls on, and at the end its value.

import type { JSX } from "preact";
import { signColour } from "../../../charts/palette.tsx";
import { type Frame, Plot, spanOf } from "../../../charts/plot.tsx";
import { Figure } from "../../../ui/figure.tsx";
import { signed } from "../../../ui/format.ts";
import { className, pointed, pointing } from "../state.ts";
import type { Moment } from "./moment.ts";

const LABEL_WIDTH = 19;

interface Column {
  row: number;
  bar: number;
  dot?: number;
}

function ColumnMarks({
  column: { row, bar, dot },
  place,
  lit,
  frame,
}: {
  column: Column;
  place: number;
  lit: boolean;
  frame: Frame;
}): JSX.Element {
  const { x, y, top, bottom } = frame;
  const room = x(1) - x(0);
  const width = Math.min(0.6 * room, 30);
  return (
    <g transform={`translate(${x(place)} 0)`} {...pointing(row)}>
      <title>{`Point ${row + 1}: ${signed(bar, 3)}`}</title>
      <rect x={-room / 2} width={room} y={top} height={bottom - top} fill={lit ? "var(--lit)" : "transparent"} />
      <rect
        x={-width / 2}
        width={width}
        y={Math.min(y(0), y(bar))}
        height={Math.abs(y(bar) - y(0))}
        fill={signColour(bar)}
      />
      {place % Math.ceil(LABEL_WIDTH / room) === 0 && (
        <text class="tick" y={bottom + 17} text-anchor="middle">
          {row + 1}
        </text>
      )}
      {dot !== undefined && <circle class="outlined" cy={y(dot)} r="4" />}
    </g>
  );
}

export function MeansFigure({ now: { replay, subject, arrived, step, moment, last } }: { now: Moment }): JSX.Element {
  const ended = moment === last;
  const steps = replay.steps.toSorted((a, b) => a.row - b.row);
  const columns = steps.map((own): Column => {
    const { row, marginal, earlierMean, mean, value } = own;
    if (ended) return { row, bar: value, dot: mean };
    return arrived.includes(own) ? { row, bar: mean, dot: marginal } : { row, bar: earlierMean ?? 0 };
  });
  const heights = steps.flatMap(({ marginal, earlierMean, mean, value }) =>
    ended ? [mean, value] : [marginal, earlierMean ?? 0],
  );
  const [title, caption] = ended
    ? ["The values, normalised", "Bars are values; dots are the running means that they are scaled from."]
    : ["The running means", "Bars are running means; dots are this round’s marginal contributions."];
  return (
    <Figure title={title} caption={caption}>
      <Plot
        label={`${title}. ${columns.map(({ row, bar }) => `Point ${row + 1}: ${signed(bar, 3)}`).join("; ")}.`}
        height={120}
        x={{
          domain: [0.5, steps.length + 0.5],
          title: `Points of class ${className(subject)}`,
          // The columns label themselves, since only they know how much room there is.
          ticks: [],
        }}
        y={{ domain: spanOf([0, ...heights], 0.1), title: ended ? "Value" : "Contribution" }}
      >
        {(frame) =>
          columns.map((column, place) => (
            <ColumnMarks
              key={column.row}
              column={column}
              place={place + 1}
              frame={frame}
              lit={[step?.row, pointed.value].includes(column.row)}
            />
          ))
        }
      </Plot>
    </Figure>
  );
}
