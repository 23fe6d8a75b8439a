// A valued row's average effect, by class and on the contours.
import type { ComponentChildren, JSX } from "preact";
import { Arrow } from "../charts/arrow.tsx";
import { signColour } from "../charts/palette.tsx";
import type { ValueResult } from "../engine/protocol.ts";
import { Figure } from "../ui/figure.tsx";
import { placesFor, signed } from "../ui/format.ts";
import { ChangePlane } from "./change-plane.tsx";
import { ClassBars } from "./class-bars.tsx";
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
    <Figure
      title={worth.third ? `Effect of ${name} on low, middle and high targets` : `Effect of ${name} by class`}
      caption="An average over the many training sets that it could join."
    >
      <ClassBars
        effects={[{ byClass }]}
        names={names}
        own={worth.third ? undefined : own}
        write={(points) => signed(points, places)}
        title={`Mean change in ${worth.third ? "score" : "accuracy"} (points)`}
      />
    </Figure>
  );
}

interface ArrowProps {
  name: string;
  change: { inside: number; outside: number };
  /** Its sign colours the arrow. */
  value: number;
  at: { inside: number; outside: number };
  base: number;
  tools?: ComponentChildren;
}

export function EffectArrow({ name, change, value, tools, ...plane }: ArrowProps): JSX.Element {
  const [x, y] = [inPoints(change.inside), inPoints(change.outside)];
  // It grows in steps, so that it does not tremble while an estimate settles.
  const reach = 1.5 ** Math.ceil(Math.log(1.25 * Math.max(Math.abs(x), Math.abs(y), 0.001)) / Math.log(1.5));
  return (
    <Figure
      title={`Mean effect of ${name}`}
      tools={tools}
      caption="The arrow is its mean contribution. Along a line the class-wise score is the same, and it rises to the right."
    >
      <ChangePlane
        {...plane}
        label={`On average ${name} changes the in-class score by ${signed(x, 2)} points and the rest by ${signed(y, 2)}.`}
        across={[-reach, reach]}
        up={[-reach, reach]}
      >
        {(frame) => (
          <Arrow from={[frame.x(0), frame.y(0)]} to={[frame.x(x), frame.y(y)]} colour={signColour(value)} width={3.5} />
        )}
      </ChangePlane>
    </Figure>
  );
}

export function MeanArrow({ name, worth: { change, raw }, own, result }: Props): JSX.Element | null {
  const at = result.classes[own];
  return change && at ? (
    <EffectArrow name={name} change={change} value={raw ?? 0} at={at} base={result.settings.base} />
  ) : null;
}
