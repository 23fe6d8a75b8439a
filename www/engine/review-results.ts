// A label review in its public shape, shared by the command line, the library and the page's downloads.
import type { ReviewReport } from "./protocol.ts";
import type { ReviewedRow, ReviewResult } from "./public.d.ts";
import type { Cell } from "./results.ts";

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

export function howManyWrong({ likelyWrong, queue }: ReviewReport): string {
  if (likelyWrong === null) return "The columns do not predict the label well enough to say how many labels are wrong.";
  if (likelyWrong === 0) return "No labels look wrong.";
  const [wrong, all] = [likelyWrong, queue.length].map((count) => count.toLocaleString("en"));
  return `About ${wrong} of the ${all} labels ${likelyWrong === 1 ? "looks" : "look"} wrong.`;
}
