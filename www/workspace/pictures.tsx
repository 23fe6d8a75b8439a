// The controls that only pictures need.
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Checkbox } from "../ui/controls.tsx";
import { FileButton } from "../ui/file-button.tsx";
import { chosenFolder } from "./folders.ts";
import { giveWeights, openFolder } from "./opening.ts";
import { pictureFolders, type Table } from "./table.ts";
import { keepWeights, WEIGHTS_LINK, weights } from "./weights.ts";

export function FolderButton(): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const take = (chooser: HTMLInputElement) => {
    const files = [...(chooser.files ?? [])];
    chooser.value = "";
    if (files.length > 0) openFolder(chosenFolder(files));
  };
  return (
    <>
      <button type="button" class="quiet folder" onClick={() => input.current?.click()}>
        Open a folder of pictures…
      </button>
      <input
        ref={input}
        type="file"
        hidden
        aria-label="Folder of pictures"
        {...{ webkitdirectory: true }}
        onChange={({ currentTarget }) => take(currentTarget)}
      />
    </>
  );
}

export function Weights({ table: { reading, files } }: { table: Table }): JSX.Element | null {
  if (reading.hasWeakFeatures) {
    return (
      <div class="row question">
        <p class="flush">
          For far better features, download{" "}
          <a href={WEIGHTS_LINK} target="_blank" rel="noreferrer">
            ResNet-18’s weights
          </a>{" "}
          (47 MB) and give them to the page. Your pictures stay on this machine.
        </p>
        {pictureFolders.has(files.file) ? (
          <FileButton label="Give the weights file…" onFile={giveWeights} />
        ) : (
          <p class="flush">
            A project does not hold the pictures, so open their folder or zip again first. Your work stays.
          </p>
        )}
      </div>
    );
  }
  if (reading.thumbnails.length === 0 || !weights.value) return null;
  return (
    <div class="row">
      <Checkbox label="Keep ResNet-18’s weights in this browser" value={weights.value.kept} onChange={keepWeights} />
      {weights.value.storing && <span class="soft small">Storing…</span>}
    </div>
  );
}
