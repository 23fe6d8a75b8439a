// The ways in which a table comes to the workspace: as a file, a folder of pictures or a sample.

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
  workspace,
} from "./table.ts";
import { findWeights, weights } from "./weights.ts";

export type ExtraFile = (typeof EXTRA_FILES)[number];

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

const openNamed = (name: string, find: (signal: AbortSignal) => Promise<Uint8Array>): Promise<void> =>
  openTable(name, async (signal) => ({ files: { file: await find(signal) }, options: {}, names: { file: name } }));

export const openFile = (file: File): Promise<void> =>
  file.name.endsWith(".safetensors") ? giveWeights(file) : openNamed(file.name, (signal) => bytesOfFile(file, signal));

export const openFolder = ({ name, list }: Folder): Promise<void> =>
  openNamed(name, async (signal) => described(await list(), signal));

/** Describes the open pictures again, if the page still has them. */
export function giveWeights(file: File): Promise<void> {
  return openTable(file.name, async (signal) => {
    const [old, bytes] = [previewed(), await plainBytes(file)];
    if (!old || !pictureFolders.has(old.files.file))
      throw new Refusal("Open the folder of pictures first, and then give the weights.");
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
export async function openFirstSample(): Promise<void> {
  if (previewed() || isReading.value) return;
  const { problem } = workspace.value;
  await openSample(SAMPLES[0]);
  if (problem && !workspace.value.problem) reportProblem(problem.text, problem.retry);
}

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
