// The time to an accurate ranking beside the last release, where accuracy is the Spearman correlation with a long run.
import type { ValueResult } from "../www/engine/public.d.ts";

import { buildRelease, RELEASE, RELEASED_CLI } from "./release.ts";
import { splitOf } from "./splits.ts";
import { CLI, markdown, mean, outputOf, rounded } from "./support.ts";

/** Nothing was tuned on these. */
const SEEDS = [5001, 5002];
const LONG_SEED = 5000;
const FIRST_SECONDS = 1;
const ENDLESS = ["--rounds", "1000000"];

interface Race {
  name: string;
  table: string[];
  /** How long the release runs. Each gives an accuracy to reach. */
  limits: number[];
  /** Enough to settle, so that no value of the long run is drawn towards others. */
  longRounds: number;
}

interface Point {
  seconds: number;
  accuracy: number;
}

async function races(data: string): Promise<Race[]> {
  const sample = (name: string, ...flags: string[]) => [`www/samples/${name}.csv`, ...flags];
  const cpu = async (rows: number, ...flags: string[]) => {
    const { train, dev } = await splitOf(data, "cpu", rows);
    return [train, "--dev", dev, ...flags];
  };
  return [
    { name: "digits", table: sample("digits"), limits: [10, 45], longRounds: 8000 },
    { name: "questions", table: sample("questions", "--label", "label"), limits: [10, 45], longRounds: 12_000 },
    {
      name: "cpu, 500 rows, boosting",
      table: await cpu(500, "--model", "boosting"),
      limits: [3, 10, 45],
      longRounds: 4000,
    },
    { name: "fashion, two classes", table: sample("fashion"), limits: [4], longRounds: 20_000 },
    { name: "cpu, 5,000 rows, two classes", table: await cpu(5000), limits: [4], longRounds: 4000 },
  ];
}

function spearman(a: number[], b: number[]): number {
  const ranks = (values: number[]) => {
    const places = new Map(values.toSorted((x, y) => x - y).map((value, place) => [value, place]));
    return values.map((value) => places.get(value) ?? 0);
  };
  const [x, y, count] = [ranks(a), ranks(b), a.length];
  return 1 - (6 * mean(x.map((rank, row) => (rank - (y[row] ?? 0)) ** 2))) / (count * count - 1);
}

async function valuesOf(program: string, flags: string[], seed: number): Promise<number[]> {
  const args = [program, "value", ...flags, "--seed", `${seed}`, "--format", "json"];
  const { rows, isShrunk }: ValueResult = JSON.parse(await outputOf(process.execPath, args));
  if (seed === LONG_SEED && isShrunk) throw new Error(`The long run of ${flags[0]} has not settled.`);
  return rows.map(({ value }) => value ?? 0);
}

/** The time is that of the whole command, on every core. */
async function pointOf(program: string, flags: string[], limit: number, truth: number[]): Promise<Point> {
  const [started, accuracies] = [performance.now(), [] as number[]];
  for (const seed of SEEDS) {
    accuracies.push(spearman(await valuesOf(program, [...flags, "--time-limit", `${limit}`], seed), truth));
  }
  const point = { seconds: (performance.now() - started) / 1000 / SEEDS.length, accuracy: mean(accuracies) };
  console.error(`${program} ${flags[0]}: ${point.accuracy.toFixed(3)} after ${rounded(point.seconds)} s`);
  return point;
}

/** Between the two runs on either side, where the logarithms of time and of error are taken to lie on a line. */
function secondsTo(accuracy: number, curve: Point[]): number {
  const place = curve.findIndex((point) => point.accuracy >= accuracy);
  const [before, after] = [curve[place - 1], curve[place]];
  if (!before || !after) return after?.seconds ?? Number.NaN;
  const share =
    Math.log((1 - accuracy) / (1 - before.accuracy)) / Math.log((1 - after.accuracy) / (1 - before.accuracy));
  return before.seconds * (after.seconds / before.seconds) ** share;
}

async function race({ name, table, limits, longRounds }: Race): Promise<(string | number)[][]> {
  const truth = await valuesOf(CLI, [...table, "--rounds", `${longRounds}`], LONG_SEED);
  const goals = [];
  for (const limit of limits) goals.push(await pointOf(RELEASED_CLI, [...table, "--until-stable"], limit, truth));
  const [best, longest] = [Math.max(...goals.map(({ accuracy }) => accuracy)), 4 * Math.max(...limits)];
  const curve: Point[] = [];
  for (let limit = FIRST_SECONDS; limit <= longest && (curve.at(-1)?.accuracy ?? 0) < best; limit *= 2) {
    curve.push(await pointOf(CLI, [...table, ...ENDLESS], limit, truth));
  }
  return goals.map(({ accuracy, seconds }) => {
    const ours = secondsTo(accuracy, curve);
    return [name, accuracy.toFixed(2), seconds, ours, `${(seconds / ours).toFixed(1)}×`];
  });
}

export async function settling(data: string): Promise<string> {
  await buildRelease();
  const lines = [];
  for (const each of await races(data)) lines.push(...(await race(each)));
  return markdown(["Table", "Accuracy", `${RELEASE}, s`, "Ours, s", "Faster"], lines);
}
