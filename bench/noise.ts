// Ways to plant wrong labels, and the review of a table that has them.
import type { ReviewResult } from "../www/engine/public.d.ts";
import { draw, type Row, type Split, shuffled } from "./splits.ts";
import { CLI, mean, outputOf } from "./support.ts";

export type Noise = (rows: Row[], share: number, key: string) => Row[];

const classesOf = (rows: Row[]): string[] => [...new Set(rows.map(({ label }) => label))].sort();

function flipping(
  rows: Row[],
  candidates: Row[],
  share: number,
  key: string,
  to: (row: Row, index: number) => string,
): Row[] {
  const chosen = new Set(shuffled(candidates, key).slice(0, Math.round(share * rows.length)));
  return rows.map((row, index) => (chosen.has(row) ? { ...row, label: to(row, index) } : row));
}

export const uniformly: Noise = (rows, share, key) => {
  const classes = classesOf(rows);
  return flipping(
    rows,
    rows,
    share,
    key,
    ({ label }, index) =>
      classes.filter((name) => name !== label)[draw(`${key} label ${index}`) % (classes.length - 1)] as string,
  );
};

/** Every second class is mistaken for the one after it, and never the reverse. */
export const oneWay: Noise = (rows, share, key) => {
  const classes = classesOf(rows);
  const candidates = rows.filter(({ label }) => classes.indexOf(label) % 2 === 0);
  return flipping(
    rows,
    candidates,
    share,
    key,
    ({ label }) => classes[(classes.indexOf(label) + 1) % classes.length] as string,
  );
};

export function standardised(rows: Row[]): number[][] {
  const points = rows.map(({ cells }) => cells.split(",").map(Number));
  const scales = (points[0] ?? []).map((_, column) => {
    const centre = mean(points.map((point) => point[column] ?? 0));
    return { centre, spread: Math.sqrt(mean(points.map((point) => ((point[column] ?? 0) - centre) ** 2))) || 1 };
  });
  return points.map((point) => scales.map(({ centre, spread }, column) => ((point[column] ?? 0) - centre) / spread));
}

/** Among the third of the rows that lie most nearly as close to another class's centre as to their own, and to that class. */
export const nearBoundary: Noise = (rows, share, key) => {
  const points = standardised(rows);
  const centres = classesOf(rows).map((label) => {
    const own = points.filter((_, index) => rows[index]?.label === label);
    return { label, at: (own[0] ?? []).map((_, column) => mean(own.map((point) => point[column] ?? 0))) };
  });
  const rivals = rows.map((row, index) => {
    const away = centres
      .map(({ label, at }) => ({ label, by: Math.hypot(...at.map((x, column) => x - (points[index]?.[column] ?? 0))) }))
      .sort((a, b) => a.by - b.by);
    const [own, rival] = [true, false].map((isOwn) => away.find(({ label }) => (label === row.label) === isOwn));
    return { row, label: rival?.label ?? "", margin: Math.abs((rival?.by ?? 0) - (own?.by ?? 0)) };
  });
  const nearest = rivals.toSorted((a, b) => a.margin - b.margin).slice(0, rows.length / 3);
  return flipping(
    rows,
    nearest.map(({ row }) => row),
    share,
    key,
    (_, index) => rivals[index]?.label ?? "",
  );
};

export const reviewOf = async ({ train }: Split, ...flags: string[]): Promise<ReviewResult> =>
  JSON.parse(await outputOf(process.execPath, [CLI, "review", train, ...flags, "--format", "json", "--workers", "1"]));

/** scikit-learn's, for scores that do not tie. */
export function averagePrecision({ rows }: ReviewResult, flipped: boolean[]): number {
  const ranks = rows
    .filter((_, index) => flipped[index])
    .map(({ rank }) => rank ?? Infinity)
    .sort((a, b) => a - b);
  return mean(ranks.map((rank, found) => (found + 1) / rank));
}
