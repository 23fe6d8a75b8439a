// What the stage shows, in a sentence that stays true wherever the points are.
import type { JSX } from "preact";
import { inPoints } from "../../../effects/mean-effect.tsx";
import type { Newcomer } from "../../../engine/protocol.ts";
import { signed } from "../../../ui/format.ts";
import { PAIR_NAMES } from "../pair/search.tsx";

const whole = (change: number): string => signed(inPoints(change), 0);

export const accuracyOf = ({ change }: Newcomer): string => whole(change.accuracy);

const Worth = ({ of: { change } }: { of: Newcomer }): JSX.Element => (
  <b class={change.worth < 0 ? "harmful" : "helpful"}>{signed(change.worth, 3)}</b>
);

function Alone({ newcomer }: { newcomer: Newcomer }): JSX.Element {
  const { inside, outside } = newcomer.change;
  return (
    <>
      With <var>i</var>: own class <b>{whole(inside)}</b>, other <b>{whole(outside)}</b>, so accuracy{" "}
      <b>{accuracyOf(newcomer)}</b> and worth <Worth of={newcomer} />. Equal accuracy need not mean equal worth: a point
      that hurts its own class may be mislabelled, so CS-Shapley counts the own class for more.
    </>
  );
}

export function Verdict({ newcomers }: { newcomers: Newcomer[] }): JSX.Element {
  const [i, j] = newcomers as [Newcomer, Newcomer?];
  if (!j) return <Alone newcomer={i} />;
  const worths = (
    <>
      <var>i</var> is worth <Worth of={i} /> and <var>j</var> <Worth of={j} />
    </>
  );
  if (accuracyOf(i) !== accuracyOf(j)) {
    return (
      <>
        Here {worths}, but their accuracies differ too: {accuracyOf(i)} and {accuracyOf(j)}. Drag until both arrows end
        on one dotted line.
      </>
    );
  }
  if (whole(i.change.inside) === whole(j.change.inside))
    return <>They do the same on each class, so {worths}. Drag one elsewhere.</>;
  const ahead = Number(j.change.inside > i.change.inside);
  const [better, worse] = [ahead, 1 - ahead].map((index) => whole(newcomers[index]?.change.inside ?? 0));
  return (
    <>
      <b>The same accuracy, {accuracyOf(i)}, but not the same worth:</b> {worths}. That is because{" "}
      <var>{PAIR_NAMES[ahead]}</var> does better on class A, their own, {better} against {worse}, and the own class
      counts for more.
    </>
  );
}
