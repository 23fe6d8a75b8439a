// What the stage shows, in a sentence that stays true wherever the points are.
import type { JSX } from "preact";
import { inPoints } from "../../../effects/mean-effect.tsx";
import type { Newcomer } from "../../../engine/protocol.ts";
import { signed } from "../../../ui/format.ts";
import { PAIR_NAMES } from "../pair/search.tsx";

const whole = (change: number): string => signed(inPoints(change), 0);

export const accuracyOf = ({ change }: Newcomer): string => whole(change.accuracy);

const Gain = ({ of: { change } }: { of: Newcomer }): JSX.Element => (
  <b class={change.worth < 0 ? "harmful" : "helpful"}>{signed(change.worth, 3)}</b>
);

function Alone({ newcomer }: { newcomer: Newcomer }): JSX.Element {
  const { inside, outside } = newcomer.change;
  return (
    <>
      Point <var>i</var> changes its own class by <b>{whole(inside)}</b> and the other by <b>{whole(outside)}</b>. That
      adds <b>{accuracyOf(newcomer)}</b> to accuracy, and <Gain of={newcomer} /> to the class-wise score.{" "}
      {inPoints(inside) < -0.5 && <b>It hurts its own class, which is a reason to check its label.</b>}
    </>
  );
}

export function Verdict({ newcomers }: { newcomers: Newcomer[] }): JSX.Element {
  const [i, j] = newcomers as [Newcomer, Newcomer?];
  if (!j) return <Alone newcomer={i} />;
  const gains = (
    <>
      <var>i</var> adds <Gain of={i} /> to the class-wise score, and <var>j</var> adds <Gain of={j} />
    </>
  );
  if (accuracyOf(i) !== accuracyOf(j)) {
    return (
      <>
        Here {gains}. They differ in accuracy too: {accuracyOf(i)} and {accuracyOf(j)}. To tie that, drag until both
        arrows end on one dotted line.
      </>
    );
  }
  if (whole(i.change.inside) === whole(j.change.inside))
    return <>They do the same to each class, so {gains}. Drag one elsewhere.</>;
  const ahead = Number(j.change.inside > i.change.inside);
  const [better, worse] = [ahead, 1 - ahead].map((index) => whole(newcomers[index]?.change.inside ?? 0));
  return (
    <>
      <b>Both add {accuracyOf(i)} to accuracy,</b> but {gains}. That is because <var>{PAIR_NAMES[ahead]}</var> does more
      for their own class: {better} against {worse}.
    </>
  );
}
