// How to read a table, from the flags of a command or the options of a library call, which have the same names.
import type { DataChoices, Role } from "./protocol.ts";
import type { Column, ReadOptions } from "./public.d.ts";

/** The files beside the table itself. */
export const EXTRA_FILES = ["dev", "test", "chances"] as const;

export function dataOf(given: ReadOptions & { sample?: number; seed?: number }): DataChoices {
  const { label, sheet, headerRow, decimal, sample, seed = 0 } = given;
  const chosen: [Role, Column | Column[] | undefined][] = [
    ["number", given.number],
    ["category", given.category],
    ["text", given.text],
    ["vector", given.vector],
    ["ignored", given.ignore],
    ["group", given.group],
    ["id", given.id],
    ["source", given.source],
  ];
  const roles = chosen.flatMap(([role, columns = []]) =>
    [columns].flat().map((column) => ({ column: String(column), role })),
  );
  const literal = [given.literal ?? []].flat().map(String);
  return {
    options: {
      label: label?.toString(),
      sheet: sheet?.toString(),
      headerRow,
      decimal,
      roles,
      literal,
      bands: given.bands,
      encoding: given.encoding?.toString(),
    },
    sample: sample ? { rows: sample, seed } : undefined,
  };
}
