// Changes in a class's own part of the score and in the rest, over the contours of the class-wise score.
import type { ComponentChildren, JSX } from "preact";
import { Contours } from "../charts/contours.tsx";
import type { LegendEntry } from "../charts/legend.tsx";
import { type Frame, Plot, type Span } from "../charts/plot.tsx";
import { useAnswer } from "../shell/engine.ts";

interface Props {
  label: string;
  /** The model round which the contours are drawn. */
  at: { inside: number; outside: number };
  base: number;
  /** In points. The axes show changes, since a mean change added to one model's score may be no score at all. */
  across: Span;
  up: Span;
  legend?: LegendEntry[];
  height?: number;
  children(frame: Frame): ComponentChildren;
}

const BANDS = 12;

export function ChangePlane({ at, base, across, up, children, ...plot }: Props): JSX.Element {
  const scores = ([low, high]: Span, centre: number): Span => [centre + low / 100, centre + high / 100];
  const [inside, outside] = [scores(across, at.inside), scores(up, at.outside)];
  const { value: lines = [] } = useAnswer(
    async (engine) =>
      (await engine.ask("contours", base, inside, outside, BANDS)).map(({ level, points }) => ({
        level,
        points: points.map(([x, y]): Span => [100 * (x - at.inside), 100 * (y - at.outside)]),
      })),
    [base, ...inside, ...outside],
  );
  return (
    <Plot
      {...plot}
      x={{ domain: across, title: "In-class change (points)" }}
      y={{ domain: up, title: "Out-of-class change (points)" }}
    >
      {(frame) => (
        <>
          <Contours lines={lines} frame={frame} unlabelled />
          {children(frame)}
        </>
      )}
    </Plot>
  );
}
