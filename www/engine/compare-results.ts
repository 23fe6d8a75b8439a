// A comparison in its public shape, and in words.
import type { Board, Comparison, Entrant } from "./compare.ts";
import type { Sizes } from "./protocol.ts";
import type { Cell } from "./results.ts";

interface CompareRow extends Entrant {
  /** The classifier that is retrained; null for noise. */
  target: string | null;
  score: number;
  spread: number | null;
  x: number[];
  curve: number[];
}

export const compareRows = (boards: Board[]): CompareRow[] =>
  boards.flatMap(({ entrants, standings, target = null }) =>
    standings.map(({ score, spread, x, curve }, index) => ({
      ...(entrants[index] as Entrant),
      target,
      score,
      spread,
      x,
      curve,
    })),
  );

const FIELDS = ["method", "model", "target", "score", "spread"] as const;

export const scoreTable = (boards: Board[]): Cell[][] => [
  [...FIELDS],
  ...compareRows(boards).map((row) => FIELDS.map((field) => row[field])),
];

/** A line for each point of each curve. */
export const curveTable = (boards: Board[]): Cell[][] => [
  ["measure", ...FIELDS, "x", "y"],
  ...boards.flatMap((board) =>
    compareRows([board]).flatMap((row) =>
      row.x.map((x, point) => [board.measure, ...FIELDS.map((field) => row[field]), x, row.curve[point]]),
    ),
  ),
];

export function sizesText({ train, dev, test }: Sizes, { plan }: Comparison): string {
  const scoring = dev > 0 ? `${dev} dev rows` : "two halves that score each other";
  return `${train} training rows, valued on ${scoring}${plan.task === "noise" ? "" : `, with ${test} test rows`}.`;
}

export function verdictText({ verdict, entrants }: Board, nameOf: (entrant: Entrant) => string): string {
  if (!verdict) return "";
  const [winner, runnerUp] = [verdict.winner, verdict.runnerUp].map((place) => nameOf(entrants[place] as Entrant));
  if (verdict.lead === 0) return `${winner} and ${runnerUp} tie.`;
  const lead = `${winner} leads ${runnerUp} by ${verdict.lead.toPrecision(2)}`;
  if (verdict.clear === null) return `${lead}. One seed cannot tell whether that is luck.`;
  return verdict.clear
    ? `${lead}, which is beyond the spread between seeds.`
    : `${lead}, but that is within the spread between seeds: too close to call.`;
}
