// The user's files, read as their flags say.
import { dataOf, EXTRA_FILES } from "../www/engine/choices.ts";
import type { Engine } from "../www/engine/engine.ts";
import { type Files, type Reading, Refusal } from "../www/engine/protocol.ts";
import type { ReadOptions } from "../www/engine/public.d.ts";
import { readInput } from "./context.ts";

export interface ReadFlags extends ReadOptions {
  dev?: string;
  test?: string;
  chances?: string;
  sample?: number;
  seed?: number;
}

export async function read(engine: Engine, file: string, flags: ReadFlags): Promise<Reading> {
  const files: Files = { file: await readInput(file) };
  for (const part of EXTRA_FILES) if (flags[part] !== undefined) files[part] = await readInput(flags[part]);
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
