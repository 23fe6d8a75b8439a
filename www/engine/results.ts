// Results in their public shape, shared by the command line, the library and the page's downloads.
import type { GameTable, Report } from "./protocol.ts";
import type { GameResult, ValueResult, ValueRow } from "./public.d.ts";

export type Cell = string | number | null | undefined;

export const asText = (rows: Cell[][]): string[][] => rows.map((row) => row.map((cell) => String(cell ?? "")));

export function valueResult(report: Report): ValueResult {
  const names = report.classes.map(({ name }) => name);
  const rows = report.rows.map(({ row, class: label, worth }): ValueRow => {
    const plain = {
      row,
      label: names[label ?? -1] ?? null,
      value: worth?.value ?? null,
      stderr: worth?.stderr ?? null,
    };
    if (!report.classwise) return plain;
    const change = worth?.change;
    return {
      ...plain,
      raw: worth?.raw ?? null,
      deltaIn: change?.inside ?? null,
      deltaOut: change?.outside ?? null,
      deltaByClass: change ? Object.fromEntries(change.byClass.map((delta, index) => [names[index], delta])) : null,
    };
  });
  const { warnings, settings, rounds, agreement } = report;
  return { rows, warnings, settings: { ...settings, rounds }, agreement };
}

/** A header and a line for each row. */
export function valueTable(report: Report): Cell[][] {
  const names = report.classwise ? report.classes.map(({ name }) => name) : [];
  const fields: (keyof Omit<ValueRow, "deltaByClass">)[] = ["row", "label", "value", "stderr"];
  if (report.classwise) fields.push("raw", "deltaIn", "deltaOut");
  const line = (row: ValueRow) => [
    ...fields.map((field) => row[field]),
    ...names.map((name) => row.deltaByClass?.[name]),
  ];
  return [[...fields, ...names.map((name) => `delta:${name}`)], ...valueResult(report).rows.map(line)];
}

export const gameResult = ({ players }: GameTable): GameResult => ({
  players: players.map(({ name, value }) => ({ name, value: value.float, exact: value.exact })),
});
