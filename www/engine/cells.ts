// A reading's rows, as their file has them.
import type { Reading } from "./protocol.ts";

/** `place` counts among the rows that were read. */
export const cellsOf = ({ lines }: Reading, place: number): string[] => lines[place]?.split("\x1f") ?? [];

/** A row's cell in the id column, or its picture's path. */
export const idOf = (reading: Reading, place: number): string | undefined =>
  cellsOf(reading, place)[reading.summary.columns.findLastIndex(({ role }) => role === "id" || role === "picture")];

/** A row's label in its file: its class's name, or its number. */
export const givenLabel = ({ summary, labels, targets }: Reading, place: number): string | undefined =>
  summary.numeric ? targets[place]?.toString() : summary.classes[labels[place] ?? -1]?.name;
