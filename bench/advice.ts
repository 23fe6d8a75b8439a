// What comes of following the review's advice, on tables whose true labels are known.
import type { ReviewResult } from "../www/engine/public.d.ts";
import { averagePrecision, reviewOf, uniformly } from "./noise.ts";
import { draw, halves, paperSize, type Row, readSet, SETS, shuffled, writeSplit } from "./splits.ts";
import { markdown, mean } from "./support.ts";

/** Nothing was tuned on these. */
const SEEDS = [2011, 2012, 2013];
const TELCO = "../wild/Telco-Customer-Churn";
const UNEVEN = {
  "../hard/mammography": [],
  "../hard/oil-spill": [],
  "../wild/bank-additional": ["--ignore", "duration"],
};

const nameOf = (set: string): string => set.replace(/.*\//, "");
const percent = (share: number, digits = 0): string => `${(100 * share).toFixed(digits)}%`;
const overSeeds = <T>(set: string, trial: (key: string) => Promise<T>): Promise<T[]> =>
  Promise.all(SEEDS.map((seed) => trial(`${set} ${seed}`)));
const meanOf = <K extends string>(trials: Record<K, number>[], key: K): number =>
  mean(trials.map((trial) => trial[key]));

/** Each row's label after following the advice; null if it is dropped. */
const followed = ({ rows }: ReviewResult): (string | number | null)[] =>
  rows.map(({ advice, label, suggested }) => (advice === "drop" ? null : advice === "relabel" ? suggested : label));

async function outlook(data: string, set: string): Promise<string[]> {
  const { header, rows } = await readSet(data, set);
  const trials = await overSeeds(set, async (key) => {
    const [clean] = halves(rows, paperSize(set) * 2, key);
    const noisy = uniformly(clean, 0.2, key);
    const result = await reviewOf(await writeSplit(header, noisy, []));
    const stillWrong = followed(result).map((label, index) => label !== null && label !== clean[index]?.label);
    const mended = noisy.flatMap((row, index) => (row === clean[index] ? [] : Number(!stillWrong[index])));
    const [said, left] = [result.outlook.wrongLeft, stillWrong.filter(Boolean).length];
    return {
      said,
      left,
      fixed: mean(mended),
      close: Number(Math.abs(said - left) <= Math.max(10, 0.3 * left)),
    };
  });
  return [
    nameOf(set),
    percent(meanOf(trials, "fixed")),
    meanOf(trials, "said").toFixed(0),
    meanOf(trials, "left").toFixed(0),
    `${trials.filter(({ close }) => close).length} of ${trials.length}`,
  ];
}

async function rareClass(data: string, set: string, flags: string[], share: number): Promise<string[]> {
  const { header, rows } = await readSet(data, set);
  const size = (label: string) => rows.filter((row) => row.label === label).length;
  const [rare] = [...new Set(rows.map(({ label }) => label))].sort((a, b) => size(a) - size(b));
  const trials = await overSeeds(set, async (key) => {
    const [clean, test] = halves(rows, rows.length >> 1, key);
    const noisy = uniformly(clean, share, key);
    const split = await writeSplit(header, noisy, test);
    const result = await reviewOf(split, "--test", split.dev, "--score", "balanced", ...flags);
    const right = followed(result).filter((_, index) => noisy[index] === clean[index] && clean[index]?.label === rare);
    return {
      changed: mean(right.map((label) => Number(label !== rare))),
      gain: (result.effect?.after ?? 0) - (result.effect?.before ?? 0),
    };
  });
  return [
    nameOf(set),
    percent(share),
    percent(Math.max(...trials.map(({ changed }) => changed)), 1),
    Math.min(...trials.map(({ gain }) => gain)).toFixed(3),
  ];
}

function normal(key: string): number {
  const [u = 1, v = 0] = [0, 1].map((part) => (draw(`${key} ${part}`) + 1) / 2 ** 32);
  return Math.sqrt(-2 * Math.log(u)) * Math.cos(2 * Math.PI * v);
}

async function overlapping(columns: number, apart: number): Promise<string[]> {
  const each = <T>(cell: (column: number) => T) => Array.from({ length: columns }, (_, column) => cell(column)).join();
  const trials = await overSeeds(`${columns} ${apart}`, async (key) => {
    const row = (_: unknown, index: number): Row => ({
      cells: each((column) => normal(`${key} ${index} ${column}`) + (column ? 0 : apart * (index % 2))),
      label: String(index % 2),
    });
    const result = await reviewOf(
      await writeSplit(`${each((column) => `x${column}`)},label`, Array.from({ length: 5000 }, row), []),
    );
    return [
      result.likelyWrong ?? 0,
      result.rows.filter(({ advice }) => advice === "relabel" || advice === "drop").length,
    ];
  });
  return [
    String(columns),
    String(apart),
    ...[0, 1].map((part) => String(Math.max(...trials.map((trial) => trial[part] ?? 0)))),
  ];
}

async function twins(data: string, set: string): Promise<string[]> {
  const { header, rows } = await readSet(data, set);
  const trials = await overSeeds(set, async (key) => {
    const [clean] = halves(rows, paperSize(set), key);
    const noisy = uniformly(clean, 0.1, key).map((row, index) => ({ ...row, flipped: row !== clean[index] }));
    const jittered = noisy.map((row, index) => ({
      ...row,
      cells: row.cells
        .split(",")
        .map((cell, column) => Number(cell) * (1 + 0.01 * normal(`${key} ${index} ${column}`)))
        .join(),
    }));
    const measured = async (table: typeof noisy): Promise<[number, number]> => {
      const result = await reviewOf(await writeSplit(header, table, []));
      return [
        averagePrecision(
          result,
          table.map(({ flipped }) => flipped),
        ),
        (result.likelyWrong ?? 0) / table.length,
      ];
    };
    const [[plain, plainShare], [doubled, doubledShare]] = [
      await measured(noisy),
      await measured(shuffled([...noisy, ...jittered], key)),
    ];
    return { plain, plainShare, doubled, doubledShare };
  });
  return [
    set,
    ...(["plain", "doubled"] as const).map((key) => meanOf(trials, key).toFixed(3)),
    ...(["plainShare", "doubledShare"] as const).map((key) => percent(meanOf(trials, key), 1)),
  ];
}

async function inTurn<T>(cases: T[], line: (item: T) => Promise<string[]>): Promise<string[][]> {
  const lines = [];
  for (const item of cases) lines.push(await line(item));
  return lines;
}

export async function advice(data: string): Promise<string> {
  const uneven = Object.entries(UNEVEN).flatMap(([set, flags]) => [0, 0.05].map((share) => ({ set, flags, share })));
  const clouds: [number, number][] = [
    [2, 2],
    [10, 1.5],
    [10, 3],
  ];
  return [
    markdown(
      ["Set", "Wrong labels fixed", "Left wrong, said", "Really", "Within 30% or 10 rows"],
      await inTurn([...SETS, TELCO], (set) => outlook(data, set)),
    ),
    markdown(
      ["Set", "Labels flipped", "Right rare labels changed", "Change in balanced accuracy"],
      await inTurn(uneven, ({ set, flags, share }) => rareClass(data, set, flags, share)),
    ),
    markdown(
      ["Columns", "Centres apart", "Labels that look wrong", "Rows advised away"],
      await inTurn(clouds, (cloud) => overlapping(...cloud)),
      0,
    ),
    markdown(
      ["Set", "Average precision", "With copies", "Estimated share", "With copies"],
      await inTurn(SETS, (set) => twins(data, set)),
    ),
  ].join("\n\n");
}
