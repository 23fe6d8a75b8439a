// The public API of public.d.ts, on any platform.
import type { Platform } from "./bridge.ts";
import { Engine } from "./engine.ts";
import { Refusal, type Task } from "./protocol.ts";
import type * as Public from "./public.d.ts";
import { runStudy } from "./run.ts";

const bytesOf = (file: Public.TableFile): Uint8Array =>
  typeof file === "string" ? new TextEncoder().encode(file) : file;

function checkCount(name: string, count: unknown, most: number): void {
  if (count === undefined || (Number.isInteger(count) && Number(count) >= 1 && Number(count) <= most)) return;
  throw new Refusal(`${name} must be a whole number from 1 to ${most}, not ${count}.`);
}

async function study(
  engine: Engine,
  task: Task,
  table: Public.TableFile,
  options: Public.ValueOptions,
): Promise<string> {
  const { defaults, mostRounds } = await engine.ask("catalogue");
  const usual = defaults.settings;
  const { method = usual.method, model = usual.model, environment = usual.environment, seed = usual.seed } = options;
  const { dev, label, rounds, signal } = options;
  const [mode, stop] = typeof rounds === "string" ? [rounds, {}] : (["rounds", { rounds }] as const);
  if (mode === "rounds") checkCount("rounds", rounds, mostRounds);
  const data = { options: { label: label?.toString() } };
  const files = { file: bytesOf(table), dev: dev === undefined ? dev : bytesOf(dev) };
  const { dataset, summary } = await engine.read("readTable", files, data);
  if (!dataset) throw new Refusal(summary.problem ?? "");
  const request = { ...defaults, task, data, stop, settings: { ...usual, method, model, environment, seed, mode } };
  return (await runStudy(engine, request, dataset, { signal })).text;
}

export function library(findPlatform: () => Promise<Platform>): typeof Public {
  let platform: Platform | undefined;

  /** Each call has its own workers, so nothing keeps a program alive afterwards. `task` gives JSON. */
  async function withEngine<T>(
    { workers, signal }: Public.ReviewOptions,
    task: (engine: Engine) => Promise<string>,
  ): Promise<T> {
    checkCount("workers", workers, 64);
    signal?.throwIfAborted();
    platform ??= await findPlatform();
    const engine = new Engine(platform, workers);
    const json = await task(engine).finally(() => engine.close());
    signal?.throwIfAborted();
    return JSON.parse(json);
  }

  return {
    game: (worths) =>
      withEngine({}, async (engine) => {
        const lines = [["coalition", "worth"], ...Object.entries(worths)];
        return (
          await engine.ask(
            "gameResult",
            lines.map((cells, line) => [line, cells.map(String)]),
            "json",
          )
        ).text;
      }),
    value: (table, options = {}) => withEngine(options, (engine) => study(engine, { kind: "value" }, table, options)),
    review: (table, { dev, label, seed, ...rest } = {}) =>
      withEngine(rest, (engine) => study(engine, { kind: "review" }, table, { dev, label, seed, signal: rest.signal })),
  };
}
