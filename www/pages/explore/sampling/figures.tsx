// Estimates beside the exact values, and how the error of each way of sampling falls.
import type { JSX } from "preact";
import { classLegend } from "../../../charts/legend.tsx";
import { classColour, Marker } from "../../../charts/palette.tsx";
import { Clipped, Plot, pathThrough, spanOf } from "../../../charts/plot.tsx";
import type { Checkpoint, Convergence } from "../../../engine/protocol.ts";
import { nth } from "../../../games/lists.ts";
import { Figure } from "../../../ui/figure.tsx";
import { significant } from "../../../ui/format.ts";
import { className } from "../state.ts";

interface Props {
  all: Convergence;
  now: Checkpoint;
}

const WAYS = [
  { key: "plain", label: "Random orders", index: 0, fill: "var(--soft)" },
  { key: "truncated", label: "Truncated", index: 1, fill: "var(--harmful)" },
  { key: "balanced", label: "Balanced", index: 2, fill: "var(--helpful)" },
] as const;

export function Estimates({ all: { exact, classes }, now }: Props): JSX.Element {
  const order = [...exact.keys()].sort((a, b) => nth(exact, a) - nth(exact, b));
  const held = `After ${now.rounds} rounds, ${now.covered} of the ${exact.length} intervals hold the exact value.`;
  return (
    <Figure
      title="Estimates close in"
      caption={`A dash is an exact value, and a mark its estimate, with a 95% interval. ${held}`}
    >
      <Plot
        label={held}
        x={{ domain: [-0.7, exact.length - 0.3], title: "Points, by exact value", ticks: [] }}
        y={{ domain: spanOf(exact, 0.45), title: "Value" }}
        legend={classLegend([0, 1].map((index) => `Class ${className(index)}`))}
        height={290}
      >
        {(frame) => (
          <Clipped frame={frame}>
            {order.map((row, place) => {
              const [[value, [low, high]], index, x] = [nth(now.estimates, row), nth(classes, row), frame.x(place)];
              return (
                <g key={row}>
                  <line
                    class="interval"
                    x1={x}
                    x2={x}
                    y1={frame.y(low)}
                    y2={frame.y(high)}
                    stroke={classColour(index)}
                  />
                  <path class="exact" d={`M${x - 8} ${frame.y(nth(exact, row))}h16`} />
                  <Marker index={index} x={x} y={frame.y(value)} radius={3.5} />
                </g>
              );
            })}
          </Clipped>
        )}
      </Plot>
    </Figure>
  );
}

export function Errors({ all: { checkpoints, runs }, now }: Props): JSX.Element {
  const errors = checkpoints.flatMap((checkpoint) => WAYS.map(({ key }) => Math.log10(checkpoint[key])));
  const domain = spanOf(errors, 0.08);
  const round = [-4, -3, -2, -1].flatMap((power) => [1, 2, 5].map((digit) => power + Math.log10(digit)));
  const label = `Errors after ${now.rounds} rounds: ${WAYS.map(({ key, label }) => `${label} ${significant(now[key], 2)}`).join(", ")}.`;
  return (
    <Figure
      title="How fast the error falls"
      caption={`The typical distance from the exact values, over ${runs} runs. Both scales are logarithmic.`}
    >
      <Plot
        label={label}
        x={{
          domain: [-0.3, checkpoints.length - 0.7],
          title: "Rounds",
          ticks: [...checkpoints.keys()],
          format: (tick) => `${checkpoints[tick]?.rounds}`,
        }}
        y={{
          domain,
          title: "Error",
          ticks: round.filter((tick) => tick > domain[0] && tick < domain[1]),
          format: (tick) => significant(10 ** tick, 1),
        }}
        legend={[...WAYS]}
        height={290}
      >
        {({ x, y, top, bottom }) => (
          <>
            <path class="glow" d={`M${x(checkpoints.indexOf(now))} ${top + 5}V${bottom - 5}`} />
            {WAYS.map(({ key, index, fill }) => {
              const line = checkpoints.map((checkpoint, at): [number, number] => [
                x(at),
                y(Math.log10(checkpoint[key])),
              ]);
              return (
                <g key={key}>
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
    </Figure>
  );
}
