// What is happening in the round, in words and the round's own numbers.
import type { JSX } from "preact";
import { fixed, plural, signed } from "../../../ui/format.ts";
import { Inside } from "../lesson.tsx";
import { className } from "../state.ts";
import type { Moment } from "./moment.ts";

function Words({ now: { scene, subject, round, replay, moment, step, path } }: { now: Moment }): JSX.Element {
  const name = className(subject);
  if (moment === 0) {
    const others = scene.train.filter((point) => point.class !== subject).length;
    return (
      <>
        <b>The environment is drawn:</b> {replay.environment.length} of the {plural(others, "point")} outside class{" "}
        {name}. The model has never seen class {name}, so <Inside /> is 0, and so is the score.
      </>
    );
  }
  if (step) {
    return (
      <>
        <b>Point {step.row + 1} arrives.</b> The score goes from {fixed(path.at(-2)?.worth ?? 0, 3)} to{" "}
        {fixed(step.after.worth, 3)}, a marginal contribution of{" "}
        <b class={step.marginal < 0 ? "harmful" : "helpful"}>{signed(step.marginal, 3)}</b>. Its running mean{" "}
        {step.earlierMean === null ? "starts at" : `goes from ${signed(step.earlierMean, 3)} to`} {signed(step.mean, 3)}
        .
      </>
    );
  }
  const { sum, target, correct, devRows, scale } = replay.normalisation;
  return (
    <>
      <b>Normalisation.</b> After {plural(round, "round")} the means add up to {fixed(sum, 3)}. Trained on every point,
      the model has <Inside /> = {correct}/{devRows} = {fixed(target, 3)}.{" "}
      {scale > 0
        ? `So each mean is multiplied by ${fixed(scale, 3)}, which makes the values add up to exactly that.`
        : "With a zero there, no scaling is possible: the values are 0, and only the means rank the points."}
    </>
  );
}

export const Narration = ({ now }: { now: Moment }): JSX.Element => (
  <p class="narration" role="status">
    <Words now={now} />
  </p>
);
