// The eight worths of a game of three, to edit or to read.
import type { ComponentChildren, JSX } from "preact";
import type { Quantity } from "../../../engine/protocol.ts";
import { Amount } from "../../../games/amounts.tsx";
import { BY_SIZE, EVERYONE, inWords, Members } from "../../../games/coalitions.tsx";
import { nth } from "../../../games/lists.ts";
import { NumberCell } from "../cells.tsx";

/** Singles and pairs fill a row each when nobody comes last. */
const LAYOUT = [...BY_SIZE.slice(1), 0];

function Grid({ names, cell }: { names: string[]; cell(coalition: number): ComponentChildren }): JSX.Element {
  return (
    <div class="cells">
      {LAYOUT.map((coalition) => (
        <div key={coalition} class={coalition === EVERYONE ? "double" : undefined}>
          <Members coalition={coalition} names={names} />
          {cell(coalition)}
        </div>
      ))}
    </div>
  );
}

interface EditorProps {
  /** Starts each cell's label. */
  noun: string;
  names: string[];
  worths: string[];
  onChange(coalition: number, text: string): void;
}

export function WorthEditor({ noun, names, worths, onChange }: EditorProps): JSX.Element {
  const cell = (coalition: number) => (
    <NumberCell
      label={`${noun} of ${inWords(coalition, names)}`}
      value={nth(worths, coalition)}
      onChange={(text) => onChange(coalition, text)}
    />
  );
  return <Grid names={names} cell={cell} />;
}

export function Worths({ names, worths }: { names: string[]; worths: Quantity[] }): JSX.Element {
  const cell = (coalition: number) => (
    <span class="given">
      <Amount of={nth(worths, coalition)} />
    </span>
  );
  return <Grid names={names} cell={cell} />;
}
