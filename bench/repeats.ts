// Whether a second seed, or the same rows in another order, bears out what a run with no dev file says.
import { existsSync } from "node:fs";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { SCRATCH, shuffled } from "./splits.ts";
import { CLI, markdown, mean, outputOf } from "./support.ts";

/** Nothing was tuned on these seeds. */
const FIRST_SEED = 1000;
const COMPARE_SEEDS = 60;
const METHODS = ["cs", "tmc", "loo", "knn-shapley"];
const SAMPLES = ["iris", "wine", "penguins", "breast_cancer"].map((name) => `www/samples/${name}.csv`);
const WILD = ["ecoli.data", "heart_disease.csv", "vote.arff"];

async function rewritten(file: string, change: (rows: string[]) => string[]): Promise<string> {
  const [header = "", ...rows] = (await readFile(file, "utf8")).trim().split(/\r?\n/);
  await mkdir(SCRATCH, { recursive: true });
  const copy = join(SCRATCH, basename(file));
  await writeFile(copy, [header, ...change(rows)].join("\n"));
  return copy;
}

/** All of it would take hours, at the 25,000 rounds that a method gets here. */
const someDigits = (): Promise<string> =>
  rewritten("www/samples/digits.csv", (rows) => shuffled(rows, "digits").slice(0, 200));

export async function repeats(data: string): Promise<string> {
  const wild = WILD.map((name) => join(data, "../wild", name)).filter(existsSync);
  const lineOf = async (file: string, method: string): Promise<string[]> => {
    const text = await outputOf("cargo", [
      "run",
      "--quiet",
      "--example",
      "repeats",
      "--",
      `${FIRST_SEED}`,
      method,
      file,
    ]);
    return [basename(file).replace(/\.\w+$/, ""), ...text.trim().split("|")];
  };
  const lines = [];
  for (const file of [...SAMPLES, await someDigits(), ...wild]) {
    lines.push(...(await Promise.all(METHODS.map((method) => lineOf(file, method)))));
  }
  const agreement = ["Said / real, 100 rounds", "400 rounds", "Shuffled", "Sorted"];
  const waiting = ["Settled, splits", "Then real: value / relative", "Unusually low"];
  return markdown(["Table", "Method", ...agreement, "Cover, 100", "400", ...waiting], lines, 2);
}

async function scoresOf(file: string, seed: number): Promise<number[]> {
  const flags = `--task removal --methods ${METHODS} --rounds 100 --repeats ${COMPARE_SEEDS} --seed ${seed} --format json`;
  const { results } = JSON.parse(await outputOf(process.execPath, [CLI, "compare", file, ...flags.split(" ")]));
  return results.map(({ score }: { score: number }) => score);
}

/** How far Compare's removal scores move, on average over the methods. */
export async function orders(): Promise<string> {
  const label = (row: string) => row.replace(/.*,/, "");
  const byClass = (rows: string[]) => shuffled(rows, "order").sort((a, b) => label(b).localeCompare(label(a)));
  const lines = [];
  for (const file of SAMPLES) {
    const first = await scoresOf(file, FIRST_SEED);
    const moved = async (other: string, seed = FIRST_SEED) =>
      mean((await scoresOf(other, seed)).map((score, place) => Math.abs(score - (first[place] ?? 0)))).toFixed(3);
    lines.push([
      basename(file, ".csv"),
      await moved(file, FIRST_SEED + COMPARE_SEEDS),
      await moved(await rewritten(file, (rows) => shuffled(rows, "order"))),
      await moved(await rewritten(file, byClass)),
    ]);
  }
  return markdown(["Table", "Other seeds", "Shuffled", "Sorted by class"], lines);
}
