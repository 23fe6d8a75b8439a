// The public API of public.d.ts, on any platform.
import type { Platform } from "./bridge.ts";
import { Engine } from "./engine.ts";
import { USUAL_ROUNDS, USUAL_SECONDS } from "./limits.ts";
import { Refusal, type Settings } from "./protocol.ts";
import type * as Public from "./public.d.ts";
import { gameResult, valueResult } from "./results.ts";
import { reviewResult } from "./review-results.ts";
import { runJob } from "./run.ts";

const bytesOf = (file: Public.TableFile): Uint8Array =>
  typeof file === "string" ? new TextEncoder().encode(file) : file;

function checkCount(name: string, count: unknown, most: number): void {
  if (count === undefined || (Number.isInteger(count) && Number(count) >= 1 && Number(count) <= most)) return;
  throw new Refusal(`${name} must be a whole number from 1 to ${most}, not ${count}.`);
}

async function read(
  engine: Engine,
  table: Public.TableFile,
  { dev, label }: Public.ReviewOptions,
): Promise<Uint8Array> {
  const source = {
    file: bytesOf(table),
    dev: dev === undefined ? dev : bytesOf(dev),
    options: { label: label?.toString() },
  };
  const { dataset, summary } = await engine.read("readTable", source);
  if (!dataset) throw new Refusal(summary.problem ?? "");
  return dataset;
}

export function library(findPlatform: () => Promise<Platform>): typeof Public {
  let platform: Platform | undefined;

  /** Each call has its own workers, so nothing keeps a program alive afterwards. */
  async function withEngine<T>(
    { workers, signal }: Public.ReviewOptions,
    task: (engine: Engine) => Promise<T>,
  ): Promise<T> {
    checkCount("workers", workers, 64);
    signal?.throwIfAborted();
    platform ??= await findPlatform();
    const engine = new Engine(platform, workers);
    const result = await task(engine).finally(() => engine.close());
    signal?.throwIfAborted();
    return result;
  }

  return {
    game: (worths) =>
      withEngine({}, async (engine) => {
        const lines = Object.entries(worths).map(([members, worth], index): [number, string[]] => [
          index + 1,
          [members, String(worth)],
        ]);
        return gameResult(await engine.ask("solveGameTable", [[0, ["coalition", "worth"]], ...lines], 0));
      }),

    value: (table, options = {}) =>
      withEngine(options, async (engine) => {
        const { defaults } = await engine.ask("catalogue");
        const { method = defaults.method, model = defaults.model, environment = defaults.environment } = options;
        const { seed = defaults.seed, rounds = USUAL_ROUNDS, signal } = options;
        const mode = typeof rounds === "string" ? rounds : "rounds";
        if (mode === "rounds") checkCount("rounds", rounds, 1e7);
        const settings: Settings = { ...defaults, method, model, environment, seed, mode };
        const limits = typeof rounds === "number" ? { rounds } : { seconds: USUAL_SECONDS };
        const dataset = await read(engine, table, options);
        return valueResult(
          (await runJob(engine, { kind: "valuation", settings }, dataset, { ...limits, signal })).report,
        );
      }),

    review: (table, options = {}) =>
      withEngine(options, async (engine) => {
        const { seed = 0, signal } = options;
        const dataset = await read(engine, table, options);
        return reviewResult((await runJob(engine, { kind: "review", seed }, dataset, { signal })).report);
      }),
  };
}
