// The library's options, checked and put as the core wants them.
import { dataOf, EXTRA_FILES } from "./choices.ts";
import type { Engine } from "./engine.ts";
import { albumOf, zippedFolder } from "./pictures.ts";
import { type Catalogue, type Files, type Plan, Refusal, type Request, type Task } from "./protocol.ts";
import type * as Public from "./public.d.ts";

export type AnyOptions = Public.ValueOptions &
  Public.ReviewOptions &
  Partial<Public.CompareOptions> & { budget?: number };

/** Callers without types can pass anything, and the core's own complaints about that are not meant for them. */
function check(name: string, value: unknown, fits: boolean, wanted: string): void {
  const given =
    typeof value === "string" ? `“${value.slice(0, 40)}”` : typeof value === "object" ? "that" : String(value);
  if (!fits && value !== undefined) throw new Refusal(`${name} must be ${wanted}, not ${given}.`);
}

export function checkWhole(name: string, value: unknown, least: number, most: number): void {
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

export async function filesOf(engine: Engine, table: Public.TableFile, options: AnyOptions): Promise<Files> {
  checkWhole("headerRow", options.headerRow, 0, 1e6);
  checkWhole("bands", options.bands, 2, 50);
  checkChoice("decimal", options.decimal, ["point", "comma"]);
  const weights = options.weights && bytesOf("weights", options.weights);
  const fileOf = async (name: string, file: Public.TableFile) => {
    const bytes = bytesOf(name, file);
    const folder = await zippedFolder(engine, bytes);
    return folder ? albumOf(engine, folder, { weights }) : bytes;
  };
  const files: Files = { file: await fileOf("The table", table) };
  for (const part of EXTRA_FILES) if (options[part] !== undefined) files[part] = await fileOf(part, options[part]);
  return files;
}

export function requestOf(
  task: Task,
  options: AnyOptions,
  { defaults, mostRounds, mostRows, mostSplits }: Catalogue,
): Request {
  const { rounds, maxRounds, timeLimit } = options;
  const mode = typeof rounds === "string" ? rounds : maxRounds === undefined ? "rounds" : "until-stable";
  if (typeof rounds === "string") checkChoice("rounds", rounds, ["exact", "until-stable"]);
  else checkWhole("rounds", rounds, 1, mostRounds);
  checkWhole("maxRounds", maxRounds, 1, mostRounds);
  checkWhole("splits", options.splits, 1, mostSplits);
  checkWhole("seed", options.seed, 0, 2 ** 32 - 1);
  checkWhole("sample", options.sample, 2, mostRows);
  checkChoice("environment", options.environment, ["canonical", "by-size"]);
  for (const name of ["base", "truncation", "alpha", "beta", "timeLimit", "budget", "noise"] as const)
    check(name, options[name], Number.isFinite(options[name]), "a number");
  for (const name of ["method", "model", "score"] as const)
    check(name, options[name], typeof options[name] === "string", "a name");
  const given = Object.entries(options).filter(([name, value]) => name in defaults.settings && value !== undefined);
  const settings = { ...defaults.settings, ...Object.fromEntries(given), mode } as const;
  const stop = { rounds: typeof rounds === "number" ? rounds : undefined, maxRounds, timeLimit };
  return { ...defaults, task, data: dataOf(options), settings, stop };
}

export function planOf(options: Partial<Public.CompareOptions>, { usualPlan: usual, mostRows }: Catalogue): Plan {
  const {
    task,
    methods = usual.methods,
    target = usual.targets,
    repeats = usual.repeats,
    noise = usual.noise,
    trainRows,
  } = options;
  checkChoice("task", task ?? "", ["removal", "noise", "transfer"]);
  checkWhole("repeats", repeats, 1, 100);
  checkWhole("trainRows", trainRows, 1, mostRows);
  const names = (list: string[]) => [list].flat().map(String);
  return {
    experiment: task ?? usual.experiment,
    methods: names(methods),
    targets: names(target),
    repeats,
    noise,
    trainRows,
    lowestFirst: Boolean(options.lowestFirst),
  };
}
