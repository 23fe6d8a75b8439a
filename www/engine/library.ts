// The public API of public.d.ts, on any platform.
import type { Platform } from "./bridge.ts";
import { dataOf, EXTRA_FILES } from "./choices.ts";
import { Engine } from "./engine.ts";
import { albumOf, zippedFolder } from "./pictures.ts";
import { type Files, Refusal, type Task } from "./protocol.ts";
import type * as Public from "./public.d.ts";
import { runStudy } from "./run.ts";

/** Callers without types can pass anything, and the core's own complaints about that are not meant for them. */
function check(name: string, value: unknown, fits: boolean, wanted: string): void {
  const given =
    typeof value === "string" ? `“${value.slice(0, 40)}”` : typeof value === "object" ? "that" : String(value);
  if (!fits && value !== undefined) throw new Refusal(`${name} must be ${wanted}, not ${given}.`);
}

function checkWhole(name: string, value: unknown, least: number, most: number): void {
  const fits = Number.isInteger(value) && Number(value) >= least && Number(value) <= most;
  check(name, value, fits, `a whole number from ${least} to ${most}`);
}

function checkChoice(name: string, value: unknown, choices: string[]): void {
  check(name, value, choices.includes(value as string), `one of ${choices.join(", ")}`);
}

function bytesOf(name: string, file: Public.TableFile): Uint8Array {
  check(name, file ?? null, typeof file === "string" || ArrayBuffer.isView(file), "text or a Uint8Array");
  return typeof file === "string" ? new TextEncoder().encode(file) : file;
}

async function study(
  engine: Engine,
  task: Task,
  table: Public.TableFile,
  options: Public.ValueOptions & Public.ReviewOptions,
): Promise<string> {
  const { defaults, mostRounds, mostRows, mostSplits } = await engine.ask("catalogue");
  const usual = defaults.settings;
  const { method = usual.method, model = usual.model, score = usual.score, environment = usual.environment } = options;
  const { rounds, splits, seed = usual.seed, signal } = options;
  const [mode, stop] = typeof rounds === "string" ? [rounds, {}] : (["rounds", { rounds }] as const);
  if (mode === "rounds") checkWhole("rounds", rounds, 1, mostRounds);
  else checkChoice("rounds", rounds, ["exact", "until-stable"]);
  checkWhole("splits", splits, 1, mostSplits);
  checkWhole("seed", seed, 0, 2 ** 32 - 1);
  checkWhole("sample", options.sample, 2, mostRows);
  checkWhole("headerRow", options.headerRow, 0, 1e6);
  checkWhole("bands", options.bands, 2, 50);
  checkChoice("decimal", options.decimal, ["point", "comma"]);
  checkChoice("environment", environment, ["canonical", "by-size"]);
  const names = { method: String(method), model: String(model), score: String(score) };
  const data = dataOf(options);
  const weights = options.weights && bytesOf("weights", options.weights);
  const fileOf = async (name: string, file: Public.TableFile) => {
    const folder = await zippedFolder(engine, bytesOf(name, file));
    return folder ? albumOf(engine, folder, { weights }) : bytesOf(name, file);
  };
  const files: Files = { file: await fileOf("The table", table) };
  for (const part of EXTRA_FILES) if (options[part] !== undefined) files[part] = await fileOf(part, options[part]);
  const { dataset, summary } = await engine.read("readTable", files, data);
  if (!dataset) throw new Refusal(summary.problem ?? "");
  const settings = { ...usual, ...names, environment, seed, mode, splits: splits ?? null };
  return (await runStudy(engine, { ...defaults, task, data, stop, settings }, dataset, { signal })).text;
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
    value: (table, options = {}) => withEngine(options, (engine) => study(engine, { kind: "value" }, table, options)),
    // One object of options may be passed to every function, so each leaves out what it has no use for.
    review: (table, options = {}) =>
      withEngine(options, (engine) =>
        study(engine, { kind: "review" }, table, { ...options, rounds: undefined, splits: undefined }),
      ),
    sources: (table, options) =>
      withEngine(options ?? {}, (engine) => {
        check("budget", options?.budget, Number.isFinite(options?.budget), "a number");
        return study(engine, { kind: "sources", budget: options?.budget }, table, options ?? {});
      }),
    growth: (table, options = {}) => withEngine(options, (engine) => study(engine, { kind: "growth" }, table, options)),
  };
}
