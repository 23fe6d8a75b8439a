// How the errors of several ways to estimate fall as the effort doubles, on logarithmic scales.
import type { JSX } from "preact";
import { count, significant } from "../ui/format.ts";
import type { LegendEntry } from "./legend.tsx";
import { classColour, Marker } from "./palette.tsx";
import { Plot, pathThrough, spanOf } from "./plot.tsx";

interface Props {
  /** What the effort is counted in. */
  title: string;
  efforts: number[];
  /** The place of the effort to mark. */
  now: number;
  curves: (LegendEntry & { errors: number[] })[];
  height: number;
}

const ROUND_ERRORS = [-5, -4, -3, -2, -1].flatMap((power) => [1, 2, 5].map((digit) => power + Math.log10(digit)));

export function ErrorCurves({ title, efforts, now, curves, height }: Props): JSX.Element {
  const domain = spanOf(
    curves.flatMap(({ errors }) => errors.map(Math.log10)),
    0.08,
  );
  const told = curves.map(({ label, errors }) => `${label} ${significant(errors[now] ?? 0, 2)}`).join(", ");
  return (
    <Plot
      label={`Errors after ${efforts[now]} ${title.toLowerCase()}: ${told}.`}
      x={{
        domain: [-0.3, efforts.length - 0.7],
        title,
        ticks: [...efforts.keys()],
        format: (tick) => count(efforts[tick] ?? 0),
      }}
      y={{
        domain,
        title: "Error",
        ticks: ROUND_ERRORS.filter((tick) => tick > domain[0] && tick < domain[1]),
        format: (tick) => significant(10 ** tick, 1),
      }}
      legend={curves}
      height={height}
    >
      {({ x, y, top, bottom }) => (
        <>
          <path d={`M${x(now)} ${top}V${bottom}`} stroke="var(--caution)" stroke-opacity="0.35" stroke-width="9" />
          {curves.map(({ label, errors, index, fill = classColour(index) }) => {
            const line = errors.map((error, at): [number, number] => [x(at), y(Math.log10(error))]);
            return (
              <g key={label}>
                <path class="curve" d={pathThrough(line)} stroke={fill} />
                {line.map(([x, y]) => (
                  <Marker key={x} index={index} fill={fill} x={x} y={y} />
                ))}
              </g>
            );
          })}
        </>
      )}
    </Plot>
  );
}
