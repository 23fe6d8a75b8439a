// A label review in its public shape, shared by the command line, the library and the page's downloads.
import type { EvidencePart, ReviewReport } from "./protocol.ts";
import type { Cell } from "./results.ts";

export interface ReviewedRow {
  row: number;
  label: string | null;
  /** The estimated chance that the label is wrong. */
  suspicion: number | null;
  /** The class that the evidence favours, which may be the given one. */
  suggested: string | null;
  /** 1 is the most suspect. */
  rank: number | null;
  /** Each part's chance for the given label, by the part's name. */
  support: Record<string, number> | null;
}

export interface ReviewResult {
  rows: ReviewedRow[];
  warnings: string[];
  /** Roughly how many of the whole file's labels are wrong; null where the columns do not predict the label. */
  likelyWrong: number | null;
  parts: EvidencePart[];
  seed: number;
}

/** Rows in the file's order; with `only`, just those that have that label. */
export function reviewResult(report: ReviewReport, only?: string): ReviewResult {
  const { classes, parts, warnings, likelyWrong, seed } = report;
  const ranks = new Map(report.queue.map((place, index) => [place, index + 1]));
  const rows = report.rows.map(
    ({ row, class: label, verdict }, place): ReviewedRow => ({
      row,
      label: classes[label ?? -1] ?? null,
      suspicion: verdict?.suspicion ?? null,
      suggested: classes[verdict?.suggested ?? -1] ?? null,
      rank: ranks.get(place) ?? null,
      support: verdict
        ? Object.fromEntries(verdict.evidence.map(({ support }, at) => [parts[at]?.name, support]))
        : null,
    }),
  );
  return { rows: rows.filter(({ label }) => only === undefined || label === only), warnings, likelyWrong, parts, seed };
}

/** A header and a line for each row. */
export function reviewTable({ rows, parts }: ReviewResult): Cell[][] {
  const fields = ["row", "label", "suspicion", "suggested", "rank"] as const;
  const line = (row: ReviewedRow) => [
    ...fields.map((field) => row[field]),
    ...parts.map(({ name }) => row.support?.[name]),
  ];
  return [[...fields, ...parts.map(({ name }) => `support:${name}`)], ...rows.map(line)];
}
