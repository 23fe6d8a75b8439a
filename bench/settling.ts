// The time until two seeds agree on a ranking, beside the last release.
import type { ValueResult } from "../www/engine/public.d.ts";

import { buildRelease, RELEASE, RELEASED_CLI } from "./release.ts";
import { type Split, splitOf } from "./splits.ts";
import { CLI, markdown, mean, outputOf, rounded } from "./support.ts";

const SEED_PAIRS = [
  [5001, 5002],
  [5003, 5004],
];
const FIRST_LIMIT = 8;
const MOST_TRIES = 4;
/** A short run says little of how long a far longer one must be. */
const MOST_GROWTH = 16;
/** Each with the agreement to reach. */
const TABLES: [string, number, string, number][] = [
  ["cpu", 500, "logistic", 0.95],
  ["cpu", 5000, "logistic", 0.94],
  ["mnist10", 1000, "logistic", 0.93],
  ["cpu", 500, "boosting", 0.5],
];

function spearman(a: number[], b: number[]): number {
  const ranks = (values: number[]) => {
    const places = new Map(values.toSorted((x, y) => x - y).map((value, place) => [value, place]));
    return values.map((value) => places.get(value) ?? 0);
  };
  const [x, y, count] = [ranks(a), ranks(b), a.length];
  return 1 - (6 * mean(x.map((rank, row) => (rank - (y[row] ?? 0)) ** 2))) / (count * count - 1);
}

/** Seeds run two at a time, with one worker each, until they settle or the time is up. Each is compared with every other. */
async function race(program: string, { train, dev }: Split, model: string, limit: number) {
  const run = async (seed: number) => {
    const flags = `--model ${model} --seed ${seed} --time-limit ${limit} --until-stable --workers 1 --format json`;
    const started = performance.now();
    const { rows }: ValueResult = JSON.parse(
      await outputOf(process.execPath, [program, "value", train, "--dev", dev, ...flags.split(" ")]),
    );
    return {
      values: rows.map(({ value }) => value ?? 0),
      seconds: (performance.now() - started) / 1000,
    };
  };
  const runs: Awaited<ReturnType<typeof run>>[] = [];
  for (const seeds of SEED_PAIRS) runs.push(...(await Promise.all(seeds.map(run))));
  return {
    agreement: mean(
      runs.flatMap((one, place) => runs.slice(0, place).map((other) => spearman(one.values, other.values))),
    ),
    seconds: mean(runs.map(({ seconds }) => seconds)),
  };
}

const odds = (agreement: number): number => Math.max(agreement, 0.01) / (1 - agreement);

/** The odds of agreement grow about in step with time, which gives the next limit, and the last stretch. */
async function secondsFor(goal: number, program: string, split: Split, model: string) {
  for (let [tries, limit] = [1, FIRST_LIMIT]; ; tries++) {
    const { agreement, seconds } = await race(program, split, model, limit);
    const scale = odds(goal) / odds(agreement);
    console.error(`${program}: ${agreement.toFixed(3)} after ${rounded(seconds)} s`);
    const cannotGoFurther = scale > 1 && seconds < limit;
    if (tries === MOST_TRIES || cannotGoFurther || (scale > 2 / 3 && scale < 3 / 2)) {
      return scale * seconds;
    }
    limit = Math.ceil(Math.min(scale, MOST_GROWTH) * seconds);
  }
}

export async function settling(data: string): Promise<string> {
  await buildRelease();
  const lines = [];
  for (const [set, rows, model, goal] of TABLES) {
    const split = await splitOf(data, set, rows);
    const released = await secondsFor(goal, RELEASED_CLI, split, model);
    const ours = await secondsFor(goal, CLI, split, model);
    lines.push([
      `${set}, ${rounded(rows)} rows`,
      model,
      goal.toFixed(2),
      ours,
      released,
      `${(released / ours).toFixed(1)}×`,
    ]);
  }
  return markdown(["Table", "Model", "Two seeds agree at", "Ours, s", `${RELEASE}, s`, "Faster"], lines, 2);
}
