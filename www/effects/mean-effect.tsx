// A valued row's average effect, by class and on the contours.
import type { JSX } from "preact";
import type { ValueResult } from "../engine/protocol.ts";
import { Figure } from "../ui/figure.tsx";
import { placesFor, signed } from "../ui/format.ts";
import { ClassBars } from "./class-bars.tsx";
import { ContourArrows } from "./contour-arrows.tsx";
import type { Valued } from "./valued.ts";

interface Props {
  /** Such as "row 12". */
  name: string;
  worth: Valued;
  own: number;
  result: ValueResult;
}

export const inPoints = (change: number): number => 100 * change;

export function MeanBars({ name, worth, own, names }: Omit<Props, "result"> & { names: string[] }): JSX.Element | null {
  const byClass = worth.change?.byClass.map(inPoints);
  if (!byClass) return null;
  const places = Math.max(1, placesFor(Math.max(...byClass.map(Math.abs))) - 1);
  return (
    <Figure title={`Effect of ${name} by class`} caption="An average over the many training sets that it could join.">
      <ClassBars
        effects={[{ byClass }]}
        names={names}
        own={own}
        write={(points) => signed(points, places)}
        title="Mean change in accuracy (points)"
      />
    </Figure>
  );
}

export function MeanArrow({ name, worth: { change, raw }, own, result }: Props): JSX.Element | null {
  const from = result.classes[own];
  if (!change || !from) return null;
  return (
    <Figure
      title={`Mean pull of ${name}`}
      caption="Its average effect, drawn from the model trained on everything. Worth rises to the right and upwards."
    >
      <ContourArrows
        from={from}
        fromName="full model"
        moves={[{ ...change, worth: raw ?? 0, name }]}
        base={result.settings.base}
      />
    </Figure>
  );
}
