// Estimates beside the exact values, and how the error of each way of sampling falls.
import type { JSX } from "preact";
import { ErrorCurves } from "../../../charts/error-curves.tsx";
import { classLegend } from "../../../charts/legend.tsx";
import { classColour, Marker } from "../../../charts/palette.tsx";
import { Clipped, Plot, spanOf } from "../../../charts/plot.tsx";
import type { Checkpoint, Convergence } from "../../../engine/protocol.ts";
import { nth } from "../../../games/lists.ts";
import { Figure } from "../../../ui/figure.tsx";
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
  return (
    <Figure
      title="How fast the error falls"
      caption={`The typical distance from the exact values, over ${runs} runs. Both scales are logarithmic.`}
    >
      <ErrorCurves
        title="Rounds"
        efforts={checkpoints.map(({ rounds }) => rounds)}
        now={checkpoints.indexOf(now)}
        height={290}
        curves={WAYS.map(({ key, ...look }) => ({ ...look, errors: checkpoints.map((checkpoint) => checkpoint[key]) }))}
      />
    </Figure>
  );
}
