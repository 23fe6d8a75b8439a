// Large tables, made on the spot.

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
