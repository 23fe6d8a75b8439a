// Values that keep up with a drag: a rough estimate at once, then better ones for as long as the points rest.
import { useRef } from "preact/hooks";
import { type Options, type RankMove, Refusal, type Scene, type ValueResult } from "../../../engine/protocol.ts";
import { type Advance, Run } from "../../../engine/run.ts";
import { engine, requestFor, state } from "../state.ts";
import { type Latest, useLatest } from "../use-latest.ts";

const FIRST: Advance<ValueResult> = { pauseUnits: 16, pauseSeconds: 0.025, batchSeconds: 0.005 };
const REFINED_ROUNDS = [120, 480, 1920];
const SECONDS_A_REFINEMENT = 2;
/** Every subset of this many points can be fitted in a moment. */
export const MOST_EXACT_POINTS = 13;
/** A pause shorter than this is part of a drag, and no reason to refine. */
const REST_MS = 60;

export interface Ranking {
  scene: Scene;
  preset: string;
  model: string;
  rival: string;
  /** From CS-Shapley's ranks to the rival's. */
  moves: RankMove[];
  /** CS-Shapley's, and the rival's. */
  values: number[][];
}

export interface Values {
  scene: Scene;
  result: ValueResult;
  /** May be of an earlier scene, since only the method on show is estimated during a drag. */
  ranking?: Ranking;
}

/** False if the points move first. */
export function rested(milliseconds: number, signal: AbortSignal): Promise<boolean> {
  return new Promise((resolve) => {
    if (signal.aborted) resolve(false);
    signal.addEventListener("abort", () => resolve(false));
    setTimeout(resolve, milliseconds, true);
  });
}

const ranksOf = ({ rows }: ValueResult): Uint32Array => Uint32Array.from(rows, ({ rank }) => rank ?? 0);

/** A method that is exact has nothing to show at a pause, so it runs on to its end. */
async function resultOf(run: Run<"value">, options: Advance<ValueResult>): Promise<ValueResult | undefined> {
  return (
    (await run.advance(options)).result ??
    (await run.advance({ ...options, pauseUnits: undefined, pauseSeconds: undefined })).result
  );
}

export function useLiveValues(scene: Scene): Latest<Values> {
  const { preset, model, rival, showRival } = state.value;
  const ranking = useRef<Ranking | undefined>(undefined);
  return useLatest<Values>(
    async (signal, show) => {
      const dataset = await engine.ask("sceneDataset", scene);
      const runOf = (method: string, length: Options) =>
        new Run(engine, requestFor("value", { model, method, ...length }), dataset);
      const both = (length: Options) => [runOf("cs", length), runOf(rival, length)] as const;
      const sampled = both({ rounds: REFINED_ROUNDS.at(-1) });
      const exact = both({ exact: true });
      try {
        const first = (await resultOf(sampled[showRival ? 1 : 0], FIRST)) as ValueResult;
        let values: Values = { scene, result: first, ranking: ranking.current };
        show(values);
        const refine = async ([own, other]: typeof sampled, pauseUnits?: number) => {
          const advance = async (run: typeof own) =>
            resultOf(run, { pauseUnits, pauseSeconds: pauseUnits && SECONDS_A_REFINEMENT, batchSeconds: 0.01, signal });
          // A rival with no exact form keeps its estimate.
          const estimate = (error: unknown) => (error instanceof Refusal ? advance(sampled[1]) : Promise.reject(error));
          const from = await advance(own);
          const to = await advance(other).catch(estimate);
          if (signal.aborted || !from || !to) return;
          ranking.current = {
            scene,
            preset,
            model,
            rival,
            moves: await engine.ask("rankMoves", ranksOf(from), ranksOf(to)),
            values: [from, to].map(({ rows }) => rows.map(({ value }) => value ?? 0)),
          };
          values = { scene, result: showRival ? to : from, ranking: ranking.current };
          show(values);
        };
        if (!(await rested(REST_MS, signal))) return values;
        for (const units of REFINED_ROUNDS) if (!signal.aborted) await refine(sampled, units);
        if (scene.train.length <= MOST_EXACT_POINTS && !signal.aborted) await refine(exact);
        return values;
      } finally {
        for (const run of [...sampled, ...exact]) run.close();
      }
    },
    [scene, model, rival, showRival],
  );
}
