// The user's files, read as their flags say.
import { readdir, stat } from "node:fs/promises";
import { join, sep } from "node:path";
import { handedOver } from "../www/engine/bridge.ts";
import type { Engine } from "../www/engine/engine.ts";
import { EXTRA_FILES } from "../www/engine/options.ts";
import { albumOf, type FolderFile, packedFolder } from "../www/engine/pictures.ts";
import { type Files, type Options, type Reading, Refusal } from "../www/engine/protocol.ts";
import { readInput, showProgress } from "./context.ts";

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

async function bytesOf(engine: Engine, path: string, options: Options): Promise<Uint8Array> {
  const isFolder = (await stat(path).catch(() => undefined))?.isDirectory();
  const bytes = isFolder ? new Uint8Array() : await readInput(path);
  const folder = isFolder ? await listed(path) : await packedFolder(engine, bytes);
  if (!folder) return bytes;
  const weights = options.weights ? await readInput(options.weights) : undefined;
  return albumOf(engine, folder, { weights, onProgress: (done, all) => showProgress(`${done} of ${all} pictures`) });
}

export async function read(
  engine: Engine,
  file: string,
  options: Options,
  how: "readTable" | "inspectTable" = "readTable",
): Promise<Reading> {
  const files: Files = { file: await bytesOf(engine, file, options) };
  for (const part of EXTRA_FILES)
    if (typeof options[part] === "string") files[part] = await bytesOf(engine, options[part], options);
  return engine.read(how, handedOver(files), options, []);
}

export function labelNote({ summary }: Reading): string {
  const label = summary.columns[summary.label];
  return `Label: “${label?.name}” (${label?.reason}).`;
}

/** The dataset, or the reason why there is none. */
export function datasetOf({ dataset, summary }: Reading): Uint8Array {
  if (dataset) return dataset;
  throw Refusal.of(summary.problem);
}
