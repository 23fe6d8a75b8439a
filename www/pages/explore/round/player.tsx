import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Slider } from "../../../ui/controls.tsx";
import { menu, type State, state, update } from "../state.ts";
import type { Moment } from "./moment.ts";

/** The first arrivals change the most, so they get longer. */
const pauseAfter = (moment: number): number => (moment < 4 ? 1600 : 650);

export function Player({ now: { moment, last } }: { now: Moment }): JSX.Element {
  const { round } = state.value;
  const [playing, setPlaying] = useState(false);
  const at = (moment: number): Partial<State> => ({ moment: moment < last ? moment : null });
  const [ended, following] = [moment === last, (round % menu.mostRounds) + 1];
  useEffect(() => {
    if (ended) setPlaying(false);
    if (ended || !playing) return;
    const timer = setTimeout(() => update(at(moment + 1)), pauseAfter(moment));
    return () => clearTimeout(timer);
  }, [playing, moment, last]);
  const play = () => {
    if (ended) update(at(0));
    setPlaying(!playing);
  };
  const go = (change: Partial<State>) => {
    setPlaying(false);
    update(change);
  };
  const far = round < menu.mostRounds ? menu.mostRounds : 1;
  return (
    <div class="row player">
      <button type="button" class="primary" onClick={play}>
        {playing ? "Pause" : "Play"}
      </button>
      <button type="button" onClick={() => go(at(ended ? 0 : moment + 1))}>
        Step
      </button>
      <Slider
        label={`Round ${round}`}
        min={0}
        max={last}
        value={moment}
        shown={ended ? "normalisation" : moment ? `arrival ${moment} of ${last - 1}` : "environment"}
        onChange={(moment) => go(at(moment))}
      />
      <button type="button" onClick={() => update({ round: following, moment: ended ? null : 0 })}>
        Next round
      </button>
      <button type="button" onClick={() => go({ round: far, moment: null })}>
        Go to round {far}
      </button>
    </div>
  );
}
