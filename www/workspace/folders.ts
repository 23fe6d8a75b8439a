// The files of a folder that was dropped or chosen.
import type { FolderFile } from "../engine/pictures.ts";

export interface Folder {
  name: string;
  list(): Promise<FolderFile[]>;
}

const within = (path: string, file: File): FolderFile => ({
  path,
  size: file.size,
  read: async () => new Uint8Array(await file.arrayBuffer()),
});

async function filesIn(entry: FileSystemEntry, path: string): Promise<FolderFile[]> {
  if (entry.isFile)
    return [within(path, await new Promise<File>((...ends) => (entry as FileSystemFileEntry).file(...ends)))];
  const [reader, files] = [(entry as FileSystemDirectoryEntry).createReader(), [] as FolderFile[][]];
  // A reader gives its entries a hundred at a time.
  for (;;) {
    const some = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    if (some.length === 0) return files.flat();
    files.push(
      ...(await Promise.all(some.map((inner) => filesIn(inner, path ? `${path}/${inner.name}` : inner.name)))),
    );
  }
}

/** Several folders that are dropped together are the classes. */
export function droppedFolder({ items }: DataTransfer): Folder | undefined {
  const folders = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []).filter(({ isDirectory }) => isDirectory);
  const [first, several] = [folders[0], folders.length > 1];
  const list = async () =>
    (await Promise.all(folders.map((folder) => filesIn(folder, several ? folder.name : "")))).flat();
  return first && { name: several ? "Pictures" : first.name, list };
}

export const chosenFolder = (files: File[]): Folder => ({
  name: files[0]?.webkitRelativePath.split("/")[0] ?? "",
  list: async () => files.map((file) => within(file.webkitRelativePath.replace(/^[^/]*\//, ""), file)),
});
