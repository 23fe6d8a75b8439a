// Stratified training and dev files cut from the paper's sets, so that every contender reads the same rows.
import { createHash } from "node:crypto";
import { mkdir, mkdtemp, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";

export const SCRATCH = "build/splits";

export type Row = { cells: string; label: string };
export type Split = { folder: string; train: string; dev: string };

export const SETS = ["diabetes", "cpu", "phoneme", "cifar10", "fmnist", "mnist2", "mnist10", "covertype"];

export const paperSize = (set: string): number => (set === "diabetes" ? 128 : 500);

/** A number that depends on the key alone, so that splits are the same on every machine. */
export const draw = (key: string): number => createHash("sha256").update(key).digest().readUInt32BE();

export function shuffled<T>(items: T[], key: string): T[] {
  const drawn = items.map((item, index) => ({ item, order: draw(`${key} ${index}`) }));
  return drawn.sort((a, b) => a.order - b.order).map(({ item }) => item);
}

export async function readSet(data: string, set: string): Promise<{ header: string; rows: Row[] }> {
  const text = await readFile(join(data, `${set}.csv`), "utf8");
  // No cell of these sets holds a separator.
  const [header = "", ...lines] = text.replaceAll('"', "").replaceAll(";", ",").trim().split(/\r?\n/);
  return {
    header,
    rows: lines.map((line) => ({ cells: line.replace(/,[^,]*$/, ""), label: line.replace(/.*,/, "") })),
  };
}

/** Training and dev rows of `size` each. Where the set is too small for that, rows appear in both. */
export function halves(rows: Row[], size: number, key: string): [Row[], Row[]] {
  const deck = shuffled(rows, key).sort((a, b) => a.label.localeCompare(b.label));
  const taken = Array.from(
    { length: 2 * size },
    (_, step) => deck[Math.floor((step * deck.length) / (2 * size))] as Row,
  );
  const half = (side: number) => taken.filter((_, step) => step % 2 === side);
  return [shuffled(half(0), `${key} train`), shuffled(half(1), `${key} dev`)];
}

export async function writeSplit(header: string, train: Row[], dev: Row[]): Promise<Split> {
  await mkdir(SCRATCH, { recursive: true });
  const folder = await mkdtemp(join(SCRATCH, "split-"));
  const write = async (name: string, part: Row[]): Promise<string> => {
    await writeFile(join(folder, name), [header, ...part.map(({ cells, label }) => `${cells},${label}`)].join("\n"));
    return join(folder, name);
  };
  return { folder, train: await write("train.csv", train), dev: await write("dev.csv", dev) };
}

export async function splitOf(data: string, set: string, size = paperSize(set)): Promise<Split> {
  const { header, rows } = await readSet(data, set);
  return writeSplit(header, ...halves(rows, size, set));
}
