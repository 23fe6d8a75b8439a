// A result's valued rows, in the form that charts draw them.
import type { ValueResult, ValueRow } from "../engine/protocol.ts";

export interface Valued extends ValueRow {
  value: number;
  relative: number;
  rank: number;
  ties: number;
  /** Its place among the result's rows, and its class's place among the result's classes. */
  place: number;
  index: number;
  change?: { byClass: number[]; inside: number; outside: number };
}

/** One for each of the result's rows; missing for a row that has no value. */
export function valuedRows({ rows, classes }: ValueResult): (Valued | undefined)[] {
  const indices = new Map<string | null, number>(classes.map(({ name }, index) => [name, index]));
  return rows.map((row, place) => {
    const { value, deltaByClass, deltaIn, deltaOut } = row;
    const byClass = deltaByClass && classes.map(({ name }) => deltaByClass[name] ?? 0);
    const change = byClass ? { byClass, inside: deltaIn ?? 0, outside: deltaOut ?? 0 } : undefined;
    return value === null
      ? undefined
      : ({ ...row, place, index: indices.get(row.third ?? row.label) ?? 0, change } as Valued);
  });
}

/** Whether each class played a game of its own. */
export const isClasswise = ({ rows }: ValueResult): boolean => rows.some(({ raw }) => raw !== null);

export const isExact = ({ verdicts }: ValueResult): boolean => verdicts.some(({ code }) => code === "exact");
