// Large tables, made on the spot.

import { readSet } from "./splits.ts";

let state = 1;
/** Lehmer's generator: a hash for each of ten million cells would take minutes. */
export function random(): number {
  state = (state * 48_271) % 2_147_483_647;
  return state / 2_147_483_647;
}

export function table(rows: number, columns: number, cell: (row: number, column: number) => string): Buffer {
  const line = (each: (column: number) => string) =>
    Array.from({ length: columns }, (_, column) => each(column)).join();
  const lines = Array.from({ length: rows }, (_, row) => line((column) => cell(row, column)));
  return Buffer.from([line((column) => (column + 1 < columns ? `x${column}` : "label")), ...lines].join("\n"));
}

export const noise = (rows: number, features: number): Buffer =>
  table(rows, features + 1, (row, column) =>
    column === features ? String(row % 2) : (9 * random() + 0.3 * (row % 2)).toFixed(2),
  );

/** Rows of 20 features, scattered about their classes' centres so widely that some are mistaken. */
export function clusters(rows: number, classes: number): Buffer {
  const features = 20;
  const centres = Array.from({ length: classes * features }, random);
  return table(rows, features + 1, (row, column) => {
    const label = row % classes;
    return column === features ? `c${label}` : ((centres[label * features + column] ?? 0) + random()).toFixed(3);
  });
}

/** The paper's cpu set, repeated with noise. */
export async function longTable(data: string, rows: number): Promise<Buffer> {
  const cpu = (await readSet(data, "cpu")).rows.map(({ cells, label }) => [...cells.split(","), label]);
  const width = cpu[0]?.length ?? 0;
  return table(rows, width, (row, column) => {
    const cell = cpu[row % cpu.length]?.[column] ?? "";
    return column + 1 < width ? (Number(cell) * (0.5 + random())).toPrecision(4) : cell;
  });
}
