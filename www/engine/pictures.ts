// A folder or a zip of pictures becomes one file of features and thumbnails, which then reads like any table.
import { Bridge } from "./bridge.ts";
import type { Engine } from "./engine.ts";
import type { Described, Listed, PicturesApi } from "./protocol.ts";

/** Where the page looks for weights that its own server has. */
export const SERVED_WEIGHTS = "model.safetensors";

/** A file of a folder, which is read only when its turn comes. */
export interface FolderFile extends Listed {
  read(): Promise<Uint8Array>;
}

interface Options {
  weights?: Uint8Array;
  signal?: AbortSignal;
  onProgress?(done: number, all: number): void;
}

/** Nothing, unless the bytes are a zip or a Parquet file that holds pictures. */
export async function packedFolder(engine: Engine, bytes: Uint8Array): Promise<FolderFile[] | undefined> {
  if (!["PK\x03\x04", "PAR1"].includes(String.fromCharCode(...bytes.subarray(0, 4)))) return undefined;
  const found = await engine.read("unpackPictures", bytes);
  return found.length > 0
    ? found.map(({ path, bytes }) => ({ path, size: bytes.length, read: async () => bytes }))
    : undefined;
}

export async function albumOf(
  engine: Engine,
  folder: FolderFile[],
  { weights, signal, onProgress }: Options,
): Promise<Uint8Array> {
  const chosen = await engine.read(
    "choosePictures",
    folder.map(({ path, size }) => ({ path, size })),
  );
  const at = (places: number[]) => places.map((place) => folder[place] as FolderFile);
  const files = at(chosen.pictures);
  const start = { kind: "pictures", module: await engine.platform.load("pictures") } as const;
  const over = new AbortController();
  const halt = AbortSignal.any([over.signal, engine.closing.signal, ...(signal ? [signal] : [])]);
  halt.throwIfAborted();
  const described: (Described | undefined)[] = [];
  let [taken, done] = [0, 0];
  const bridges = Array.from(
    { length: Math.min(engine.pool.size, files.length) },
    () => new Bridge<PicturesApi>(engine.platform, start),
  );
  halt.addEventListener("abort", () => {
    for (const bridge of bridges) bridge.end();
  });
  const work = async (bridge: Bridge<PicturesApi>) => {
    if (weights) await bridge.call("useWeights", weights);
    while (taken < files.length) {
      const place = taken++;
      const { path, read } = files[place] as FolderFile;
      described[place] = await bridge.call("describePicture", path, await read().catch(() => new Uint8Array()));
      onProgress?.(++done, files.length);
    }
  };
  await Promise.all(bridges.map(work)).finally(() => over.abort());
  const unreadable = [...files.filter((_, place) => !described[place]), ...at(chosen.oversized)];
  const album = {
    pictures: described.flatMap((picture) => picture ?? []),
    learnt: Boolean(weights),
    unreadable: unreadable.map(({ path }) => path),
  };
  return engine.read("saveAlbum", album, await withBytes(at(chosen.tables)));
}

export async function withBytes(files: FolderFile[]): Promise<{ path: string; bytes: Uint8Array }[]> {
  const all = [];
  for (const { path, read } of files) all.push({ path, bytes: await read() });
  return all;
}
