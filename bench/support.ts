// What the parts of the benchmark and the reproduction share.
import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { nodePlatform } from "../cli/platform.ts";
import { datasetOf, read } from "../cli/table.ts";
import { Engine } from "../www/engine/engine.ts";
import type { Options, RequestFor, Task } from "../www/engine/protocol.ts";

/** `npm run` starts in the repository's root. */
export const DIST = resolve("dist");
export const CLI = resolve(DIST, "node/cli.cjs");

export const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;
export const geometricMean = (values: number[]): number => Math.exp(mean(values.map(Math.log)));
export const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
export const rounded = (value: number): string => value.toLocaleString("en", { maximumSignificantDigits: 3 });

/** A Markdown table whose first `words` columns are text and the rest numbers. */
export function markdown(header: string[], rows: (string | number)[][], words = 1): string {
  const line = (cells: (string | number)[]) =>
    `| ${cells.map((cell) => (typeof cell === "number" ? rounded(cell) : cell)).join(" | ")} |`;
  return [line(header), line(header.map((_, column) => (column < words ? "---" : "--:"))), ...rows.map(line)].join(
    "\n",
  );
}

export async function withEngine<T>(workers: number | undefined, task: (engine: Engine) => Promise<T>): Promise<T> {
  const engine = await Engine.start(nodePlatform(DIST), workers);
  return task(engine).finally(() => engine.close());
}

export const datasetFrom = async (
  engine: Engine,
  files: { train: string; dev?: string; test?: string },
): Promise<Uint8Array> => datasetOf(await read(engine, files.train, files));

export const requestOf = <T extends Task>(task: T, options: Options = {}): RequestFor<T> => ({
  task,
  options,
  decisions: [],
});

/** The wasm memory of the worker that holds the most, in MB. */
export const memoryOf = async (engine: Engine): Promise<number> =>
  Math.max(...(await Promise.all(engine.bridges.map((bridge) => bridge.call("memoryBytes"))))) / 2 ** 20;

/** What a program prints, with its numeric libraries held to one core. */
export async function outputOf(program: string, args: string[]): Promise<string> {
  const env = { ...process.env, OMP_NUM_THREADS: "1", OPENBLAS_NUM_THREADS: "1" };
  return (await promisify(execFile)(program, args, { env, maxBuffer: 1e9 })).stdout;
}

export async function secondsOf(task: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await task();
  return (performance.now() - started) / 1000;
}

/** The folder that holds the paper's sets: `folder` itself, or its subfolder `paper`. */
export function dataFolder(folder: string): string {
  const found = [folder, join(folder, "paper")].find((place) => existsSync(join(place, "diabetes.csv")));
  if (!found) throw new Error(`${folder} does not hold the paper's sets. See docs/reproduction.md for the data.`);
  return found;
}

/** The chosen parts, or all of them. */
export function partsOf<T>(parts: Record<string, T>, chosen: string[]): [string, T][] {
  const unknown = chosen.find((name) => !(name in parts));
  if (unknown) throw new Error(`There is no part called “${unknown}”. Choose from ${Object.keys(parts).join(", ")}.`);
  return Object.entries(parts).filter(([name]) => chosen.length === 0 || chosen.includes(name));
}

export function start(main: (args: string[]) => Promise<void>): void {
  main(process.argv.slice(2)).catch((error) => {
    console.error(error.message);
    process.exitCode = 1;
  });
}
