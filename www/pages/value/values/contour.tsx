// The value function, with the full model's place on it.

import type { JSX } from "preact";
import { Contours, INSIDE_TITLE, OUTSIDE_TITLE } from "../../../charts/contours.tsx";
import { classLegend } from "../../../charts/legend.tsx";
import { Marker } from "../../../charts/palette.tsx";
import { Plot, type Span } from "../../../charts/plot.tsx";
import type { Valued } from "../../../effects/valued.ts";
import type { Contour } from "../../../engine/protocol.ts";
import { useAnswer } from "../../../shell/engine.ts";
import { Figure } from "../../../ui/figure.tsx";
import { fixed, significant } from "../../../ui/format.ts";
import type { Rows } from "./rows.ts";

const WHOLE: Span = [0, 1];
const side = (width: number): number => Math.min(width, 270);

const useContours = (base: number, inside: Span, outside: Span, count: number): Contour[] =>
  useAnswer((engine) => engine.ask("contours", base, inside, outside, count), [base, ...inside, ...outside]).value ??
  [];

export function ValueFunction({ rows: { result }, row }: { rows: Rows; row: Valued }): JSX.Element {
  const { base } = result.settings;
  const lines = useContours(base, WHOLE, WHOLE, 14);
  const places = result.classes.map(
    ({ name, inside, outside }) => `${name} at ${fixed(inside, 2)} and ${fixed(outside, 2)}`,
  );
  const caption = (
    <>
      Lines of equal v = a<sub>in</sub> · {base === Math.E ? "e" : significant(base, 4)}
      <sup>
        a<sub>out</sub>
      </sup>
      . Each mark is the model trained on every row, seen from one class. Nothing can pass the dashed line.
    </>
  );
  return (
    <Figure title="The value function" caption={caption}>
      <Plot
        label={`Contours of the value function. The full model’s in-class and out-of-class accuracy: ${places.join("; ")}.`}
        x={{ domain: WHOLE, title: INSIDE_TITLE }}
        y={{ domain: WHOLE, title: OUTSIDE_TITLE }}
        legend={classLegend(result.classes.map(({ name }) => name))}
        height={(width) => side(width) - 24}
      >
        {(frame) => (
          <>
            <Contours lines={lines} frame={frame} />
            <line
              class="zero"
              stroke-dasharray="4 4"
              x1={frame.left}
              y1={frame.top}
              x2={frame.right}
              y2={frame.bottom}
            />
            {result.classes.map(({ name, inside, outside }, index) => (
              <g key={name}>
                <Marker index={index} x={frame.x(inside)} y={frame.y(outside)} radius={6} class="outlined" />
                {index === row.index && (
                  <rect class="ring" x={frame.x(inside) - 10} y={frame.y(outside) - 10} width="20" height="20" rx="3" />
                )}
              </g>
            ))}
          </>
        )}
      </Plot>
    </Figure>
  );
}
