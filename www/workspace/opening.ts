// The ways in which a table comes to the workspace: as a file, a folder of pictures or a sample.

import { cellsOf } from "../engine/cells.ts";
import { checkFileSize } from "../engine/limits.ts";
import { EXTRA_FILES } from "../engine/options.ts";
import { albumOf, type FolderFile, packedFolder } from "../engine/pictures.ts";
import { Refusal } from "../engine/protocol.ts";
import { bytesOf, SAMPLES, type Sample } from "../samples/index.ts";
import { engineReady } from "../shell/engine.ts";
import type { Folder } from "./folders.ts";
import {
  isReading,
  latestOrigin,
  openTable,
  pictureFolders,
  previewed,
  reportProblem,
  reportReading,
  type Table,
  workspace,
} from "./table.ts";
import { findWeights, weights } from "./weights.ts";

/** The page takes a file of checks in as checks, and does not keep it. */
export type ExtraFile = Exclude<(typeof EXTRA_FILES)[number], "checked">;

async function plainBytes(file: File): Promise<Uint8Array> {
  checkFileSize("The file", file.size);
  return new Uint8Array(await file.arrayBuffer());
}

async function described(folder: FolderFile[], signal: AbortSignal, given?: Uint8Array): Promise<Uint8Array> {
  const options = { weights: given ?? (await findWeights()), signal, onProgress: reportReading };
  const album = await albumOf(await engineReady, folder, options);
  pictureFolders.set(album, folder);
  return album;
}

async function bytesOfFile(file: File, signal: AbortSignal): Promise<Uint8Array> {
  const bytes = await plainBytes(file);
  const folder = await packedFolder(await engineReady, bytes);
  return folder ? described(folder, signal) : bytes;
}

/** A project holds no pictures. If `file` was made from their folder, the project takes it back, with all its work. */
function rejoined(file: Uint8Array): Table | undefined {
  const [old, folder] = [previewed(), pictureFolders.get(file)];
  if (!old || !folder || old.reading.thumbnails.length === 0 || pictureFolders.has(old.files.file)) return undefined;
  const paths = new Set(folder.map(({ path }) => path));
  if (!old.reading.lines.every((_, place) => paths.has(cellsOf(old.reading, place)[0] ?? ""))) return undefined;
  pictureFolders.set(old.files.file, folder);
  return old;
}

const openNamed = (name: string, find: (signal: AbortSignal) => Promise<Uint8Array>): Promise<void> =>
  openTable(name, async (signal) => {
    const file = await find(signal);
    const { files, options = {}, names = { file: name } } = rejoined(file) ?? {};
    return { files: { ...files, file }, options, names };
  });

export const openFile = (file: File): Promise<void> =>
  file.name.endsWith(".safetensors") ? giveWeights(file) : openNamed(file.name, (signal) => bytesOfFile(file, signal));

export const openFolder = ({ name, list }: Folder): Promise<void> =>
  openNamed(name, async (signal) => described(await list(), signal));

/** Describes the open pictures again, if the page still has them. */
export function giveWeights(file: File): Promise<void> {
  return openTable(file.name, async (signal) => {
    const [old, bytes] = [previewed(), await plainBytes(file)];
    if (!old || !pictureFolders.has(old.files.file))
      throw new Refusal("Open the folder or zip of pictures first, and then give the weights. A project’s work stays.");
    const files = { ...old.files };
    for (const part of ["file", ...EXTRA_FILES] as const) {
      const folder = pictureFolders.get(files[part] ?? bytes);
      if (folder) files[part] = await described(folder, signal, bytes);
    }
    weights.value = { bytes, kept: false };
    return { files, options: old.options, names: old.names };
  });
}

export const openSample = (sample: Sample): Promise<void> =>
  openTable(sample.title, async () => ({
    files: { file: await bytesOf(sample.text), dev: sample.dev && (await bytesOf(sample.dev)) },
    options: sample.options ?? {},
    names: { file: sample.title, dev: sample.dev && "trusted rows", bundled: sample.name },
  }));

/** No page opens empty. */
export async function openUnlessOpen(sample: Sample = SAMPLES[0]): Promise<void> {
  if (previewed() || isReading.value) return;
  const { problem } = workspace.value;
  await openSample(sample);
  if (problem && !workspace.value.problem) reportProblem(problem.text, problem.retry);
}

export const openFirstSample = (): Promise<void> => openUnlessOpen();

/** Adds, replaces or removes one. */
export async function attach(part: ExtraFile, file?: File): Promise<void> {
  const old = latestOrigin();
  if (!old) return;
  await openTable(file?.name ?? old.names.file, async (signal) => ({
    options: old.options,
    files: { ...old.files, [part]: file && (await bytesOfFile(file, signal)) },
    names: { ...old.names, [part]: file?.name },
  }));
}
