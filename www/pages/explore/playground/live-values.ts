// Values that keep up with a drag: a rough estimate at once, then better ones for as long as the points rest.
import { useRef } from "preact/hooks";
import { type Mode, type RankMove, Refusal, type Report, type Scene } from "../../../engine/protocol.ts";
import { type Advance, Run } from "../../../engine/run.ts";
import { engine, requestFor, state } from "../state.ts";
import { type Latest, useLatest } from "../use-latest.ts";

const FIRST: Advance<Report> = { pause: { units: 16, seconds: 0.025 }, batchMs: 5 };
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
  report: Report;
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

const ranksOf = ({ rows }: Report): Uint32Array => Uint32Array.from(rows, ({ worth }) => worth?.rank ?? 0);

/** A method that is exact has nothing to show at a pause, so it runs on to its end. */
async function reportOf(run: Run<"value">, options: Advance<Report>): Promise<Report | undefined> {
  return (await run.advance(options)).report ?? (await run.advance({ ...options, pause: undefined })).report;
}

export function useLiveValues(scene: Scene): Latest<Values> {
  const { preset, model, rival, showRival } = state.value;
  const ranking = useRef<Ranking | undefined>(undefined);
  return useLatest<Values>(
    async (signal, show) => {
      const dataset = await engine.ask("sceneDataset", scene);
      const runOf = (method: string, mode: Mode) =>
        new Run<"value">(
          engine,
          { ...requestFor({ kind: "value" }, { model, method, mode }), stop: { rounds: REFINED_ROUNDS.at(-1) } },
          dataset,
        );
      const both = (mode: Mode) => [runOf("cs", mode), runOf(rival, mode)] as const;
      const [sampled, exact] = [both("rounds"), both("exact")];
      try {
        const first = (await reportOf(sampled[showRival ? 1 : 0], FIRST)) as Report;
        let values: Values = { scene, report: first, ranking: ranking.current };
        show(values);
        const refine = async ([own, other]: typeof sampled, pause?: Advance<Report>["pause"]) => {
          const advance = async (run: typeof own) => reportOf(run, { pause, batchMs: 10, signal });
          // A rival with no exact form keeps its estimate.
          const estimate = (error: unknown) => (error instanceof Refusal ? advance(sampled[1]) : Promise.reject(error));
          const [from, to] = [await advance(own), await advance(other).catch(estimate)];
          if (signal.aborted || !from || !to) return;
          ranking.current = {
            scene,
            preset,
            model,
            rival,
            moves: await engine.ask("rankMoves", ranksOf(from), ranksOf(to)),
            values: [from, to].map(({ rows }) => rows.map(({ worth }) => worth?.value ?? 0)),
          };
          values = { scene, report: showRival ? to : from, ranking: ranking.current };
          show(values);
        };
        if (!(await rested(REST_MS, signal))) return values;
        for (const units of REFINED_ROUNDS)
          if (!signal.aborted) await refine(sampled, { units, seconds: SECONDS_A_REFINEMENT });
        if (scene.train.length <= MOST_EXACT_POINTS && !signal.aborted) await refine(exact);
        return values;
      } finally {
        for (const run of [...sampled, ...exact]) run.close();
      }
    },
    [scene, model, rival, showRival],
  );
}
