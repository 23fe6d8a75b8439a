// What learning curves allow us to say. They never reach past one more doubling.
import type { GrowthReport, LearningCurve } from "../engine/protocol.ts";
import { count, signed } from "../ui/format.ts";

/** A gain of under a point is not worth doubling a table for. */
const SLIGHT = 0.01;
/** The least that shows as more than 0.0 points. */
const SHOWS = 0.0005;

export function gainText({ gain }: LearningCurve): string {
  const [mean, low, high] = [gain.mean, gain.low, gain.high].map((share) => signed(100 * share, 1));
  return `${mean} points (95% interval ${low} to ${high})`;
}

/** A verdict, and its grounds. */
export function wouldMoreHelp({ overall }: GrowthReport): [string, string] {
  const { gain, sizes } = overall;
  const doubling = `Going from half of the ${count(sizes.at(-1) ?? 0)} training rows to all of them gave ${gainText(overall)}.`;
  const grounds = `${doubling} Doubling them again usually gives less than that.`;
  if (gain.high < SLIGHT) return ["More rows of the same kind would hardly help.", grounds];
  if (gain.low >= SHOWS)
    return [gain.mean < SLIGHT ? "More rows would help a little." : "More rows would probably help.", grounds];
  return ["It is not clear that more rows would help.", grounds];
}

export function whichClass({ byClass, classes }: GrowthReport): string {
  const named = byClass.map((curve, index) => ({ curve, name: classes[index] }));
  const helping = named
    .filter(({ curve }) => curve.gain.low >= SHOWS)
    .sort((a, b) => b.curve.gain.mean - a.curve.gain.mean);
  const [best] = helping;
  if (!best) return "No one class clearly gained from more rows of its own.";
  const others =
    helping.length > 1
      ? ` So did ${helping
          .slice(1)
          .map(({ name }) => `“${name}”`)
          .join(", ")}.`
      : "";
  return `The second half of the rows of “${best.name}” helped, by ${gainText(best.curve)}.${others}`;
}
