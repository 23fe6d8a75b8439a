// The user's files, read as their flags say.
import { readdir, stat } from "node:fs/promises";
import { join, sep } from "node:path";
import { handedOver } from "../www/engine/bridge.ts";
import { dataOf, EXTRA_FILES } from "../www/engine/choices.ts";
import type { Engine } from "../www/engine/engine.ts";
import { albumOf, type FolderFile, zippedFolder } from "../www/engine/pictures.ts";
import { type Files, type Reading, Refusal } from "../www/engine/protocol.ts";
import type { ReadOptions } from "../www/engine/public.d.ts";
import { readInput, showProgress } from "./context.ts";

export interface ReadFlags extends ReadOptions {
  dev?: string;
  test?: string;
  chances?: string;
  weights?: string;
  sample?: number;
  seed?: number;
}

async function listed(folder: string): Promise<FolderFile[]> {
  const paths = await readdir(folder, { recursive: true });
  const file = async (path: string) => {
    const found = await stat(join(folder, path)).catch(() => undefined);
    return found?.isFile()
      ? [{ path: path.replaceAll(sep, "/"), size: found.size, read: () => readInput(join(folder, path)) }]
      : [];
  };
  return (await Promise.all(paths.map(file))).flat();
}

async function bytesOf(engine: Engine, path: string, flags: ReadFlags): Promise<Uint8Array> {
  const isFolder = (await stat(path).catch(() => undefined))?.isDirectory();
  const bytes = isFolder ? new Uint8Array() : await readInput(path);
  const folder = isFolder ? await listed(path) : await zippedFolder(engine, bytes);
  if (!folder) return bytes;
  const weights = flags.weights === undefined ? undefined : await readInput(flags.weights);
  return albumOf(engine, folder, { weights, onProgress: (done, all) => showProgress(`${done} of ${all} pictures`) });
}

export async function read(
  engine: Engine,
  file: string,
  flags: ReadFlags,
  how: "readTable" | "inspectTable" = "readTable",
): Promise<Reading> {
  const files: Files = { file: await bytesOf(engine, file, flags) };
  for (const part of EXTRA_FILES)
    if (flags[part] !== undefined) files[part] = await bytesOf(engine, flags[part], flags);
  return engine.read(how, handedOver(files), dataOf(flags));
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
