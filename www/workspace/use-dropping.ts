import { useEffect, useState } from "preact/hooks";
import { droppedFolder, type Folder } from "./folders.ts";

/** Takes a folder or a file dropped or cells pasted anywhere on the page. True while a file hovers over it. */
export function useDropping(onFile: (file: File) => void, onFolder: (folder: Folder) => void): boolean {
  const [hovering, setHovering] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const hover = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setHovering(event.type === "dragover");
      if (event.type !== "drop") return;
      const [folder, file] = [droppedFolder(event.dataTransfer), event.dataTransfer.files[0]];
      if (folder) onFolder(folder);
      else if (file) onFile(file);
    };
    const paste = ({ target, clipboardData }: ClipboardEvent) => {
      if (target instanceof HTMLInputElement && target.type === "number") return;
      // A spreadsheet also offers a picture of the cells, so text comes first.
      const text = clipboardData?.getData("text/plain") ?? "";
      const file = /[\r\n]/.test(text.trim()) ? new File([text], "Pasted cells") : clipboardData?.files[0];
      if (file) onFile(file);
    };
    for (const type of ["dragover", "dragleave", "drop"] as const) addEventListener(type, hover, { signal });
    document.addEventListener("paste", paste, { signal });
    return () => listening.abort();
  }, [onFile, onFolder]);
  return hovering;
}
