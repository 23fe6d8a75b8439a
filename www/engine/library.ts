// The public API of public.d.ts, on any platform.
import type { Platform } from "./bridge.ts";
import { dataOf } from "./choices.ts";
import { Engine } from "./engine.ts";
import { type AnyOptions, checkWhole, filesOf, planOf, requestOf } from "./library-options.ts";
import { type Catalogue, Refusal, type Task } from "./protocol.ts";
import type * as Public from "./public.d.ts";
import { runStudy } from "./run.ts";

async function study(
  engine: Engine,
  table: Public.TableFile,
  options: AnyOptions,
  task: (catalogue: Catalogue) => Task,
): Promise<string> {
  const catalogue = await engine.ask("catalogue");
  const request = requestOf(task(catalogue), options, catalogue);
  const { dataset, summary } = await engine.read("readTable", await filesOf(engine, table, options), request.data);
  if (!dataset) throw new Refusal(summary.problem ?? "");
  const tell = options.onProgress;
  const onProgress =
    tell && (({ share, seconds, secondsLeft }: Public.Progress) => tell({ share, seconds, secondsLeft }));
  return (await runStudy(engine, request, dataset, { signal: options.signal, onProgress })).text;
}

export function library(findPlatform: () => Platform): typeof Public {
  let platform: Platform | undefined;

  /** Each call has its own workers, so nothing keeps a program alive afterwards. `task` gives JSON. */
  async function withEngine<T>(
    { workers, signal }: Public.StudyOptions,
    task: (engine: Engine) => Promise<string>,
  ): Promise<T> {
    checkWhole("workers", workers, 1, 64);
    signal?.throwIfAborted();
    platform ??= findPlatform();
    const engine = await Engine.start(platform, workers);
    signal?.throwIfAborted();
    const close = () => engine.close();
    signal?.addEventListener("abort", close);
    try {
      return JSON.parse(await task(engine).finally(() => signal?.throwIfAborted()));
    } finally {
      signal?.removeEventListener("abort", close);
      close();
    }
  }

  const perform = <T>(table: Public.TableFile, options: AnyOptions | undefined, task: (catalogue: Catalogue) => Task) =>
    withEngine<T>(options ?? {}, (engine) => study(engine, table, options ?? {}, task));

  return {
    game: (worths) =>
      withEngine({}, async (engine) => {
        const lines = [["coalition", "worth"], ...Object.entries(worths)];
        return (
          await engine.games.ask(
            "gameResult",
            lines.map((cells, line) => [line, cells.map(String)]),
            "json",
          )
        ).text;
      }),
    inspect: (table, options = {}) =>
      withEngine(options, async (engine) => {
        const { summary } = await engine.read("inspectTable", await filesOf(engine, table, options), dataOf(options));
        return (await engine.read("inspectResult", summary, "json")).text;
      }),
    value: (table, options) => perform(table, options, () => ({ kind: "value" })),
    // One object of options may be passed to every function, so this leaves out what it has no use for.
    review: (table, options) =>
      perform(table, { ...options, rounds: undefined, splits: undefined }, () => ({
        kind: "review",
        class: options?.class,
      })),
    sources: (table, options) => perform(table, options, () => ({ kind: "sources", budget: options?.budget })),
    growth: (table, options) => perform(table, options, () => ({ kind: "growth" })),
    compare: (table, options) =>
      perform(table, options, (catalogue) => ({ kind: "compare", plan: planOf(options ?? {}, catalogue) })),
  };
}
