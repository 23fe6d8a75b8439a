import type { Position, Replay, ReplayStep, Scene } from "../../../engine/protocol.ts";

/** A replay, with the question that it answers. */
export interface Played {
  scene: Scene;
  subject: number;
  round: number;
  replay: Replay;
}

/** A round at one moment: 0 is the environment alone, then comes one for each arrival, then the normalisation. */
export interface Moment extends Played {
  moment: number;
  last: number;
  arrived: ReplayStep[];
  /** The arrival of this moment, if it is one. */
  step?: ReplayStep;
  /** Where the model has stood so far, starting with the environment alone. */
  path: Position[];
}

export function playedTo(played: Played, wanted: number | null): Moment {
  const { start, steps } = played.replay;
  const last = steps.length + 1;
  const moment = Math.min(wanted ?? last, last);
  const arrived = steps.slice(0, moment);
  return {
    ...played,
    moment,
    last,
    arrived,
    step: steps[moment - 1],
    path: [start, ...arrived.map(({ after }) => after)],
  };
}
