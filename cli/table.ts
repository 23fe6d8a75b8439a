// The user's files, read as their flags say.
import type { Engine } from "../www/engine/engine.ts";
import { type DataChoices, type Decimal, type Reading, Refusal, type Role } from "../www/engine/protocol.ts";
import { readInput } from "./context.ts";

export interface ReadFlags {
  label?: string;
  sheet?: string;
  headerRow?: number;
  decimal?: Decimal;
  ignore?: string[];
  number?: string[];
  category?: string[];
  group?: string;
  dev?: string;
  test?: string;
  sample?: number;
  seed?: number;
}

export function dataOf(flags: ReadFlags): DataChoices {
  const { label, sheet, headerRow } = flags;
  const choices = (columns: string[] | undefined, role: Role) => (columns ?? []).map((column) => ({ column, role }));
  const roles = [
    ...choices(flags.number, "number"),
    ...choices(flags.category, "category"),
    ...choices(flags.ignore, "ignored"),
    ...choices(flags.group === undefined ? [] : [flags.group], "group"),
  ];
  return {
    options: { label, sheet, headerRow, decimal: flags.decimal, roles },
    sample: flags.sample ? { rows: flags.sample, seed: flags.seed ?? 0 } : undefined,
  };
}

export async function read(engine: Engine, file: string, flags: ReadFlags): Promise<Reading> {
  const optional = (path?: string) => (path === undefined ? undefined : readInput(path));
  const files = { file: await readInput(file), dev: await optional(flags.dev), test: await optional(flags.test) };
  return engine.read("readTable", files, dataOf(flags));
}

export function labelNote({ summary }: Reading): string {
  const label = summary.columns[summary.label];
  return `Label: “${label?.name}” (${label?.reason}).`;
}

/** The dataset, or the reason why there is none. */
export function datasetOf({ dataset, summary, tooManyRows }: Reading): Uint8Array {
  if (dataset) return dataset;
  throw new Refusal(`${summary.problem}${tooManyRows ? " Add --sample ROWS to take one." : ""}`);
}
