// Places to type a number or a name.
import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { Tag } from "../../charts/palette.tsx";
import { messageOf } from "../../engine/protocol.ts";
import { engineReady } from "../../shell/engine.ts";
import { edition, LONGEST_NAME } from "./state.ts";

interface CellProps {
  label: string;
  value: string;
  onChange(text: string): void;
}

/** Passes on only what the core can read. Anything else is marked, and the last good number stays in use. */
export function NumberCell({ label, value, onChange }: CellProps): JSX.Element {
  const id = useId();
  const [typed, setTyped] = useState<{ text: string; edition: number; fault?: string }>();
  const draft = typed?.edition === edition.value ? typed : undefined;
  const take = async (text: string) => {
    const next = { text, edition: edition.peek() };
    setTyped({ ...next, fault: draft?.fault });
    const fault = await (await engineReady).ask("checkNumber", text).then(() => undefined, messageOf);
    setTyped((latest) => (latest?.text === text ? { ...next, fault } : latest));
    if (!fault) onChange(text);
  };
  return (
    <span class="cell">
      <input
        aria-label={label}
        aria-invalid={Boolean(draft?.fault)}
        aria-describedby={draft?.fault && id}
        autocomplete="off"
        spellcheck={false}
        value={draft?.text ?? value}
        onInput={({ currentTarget }) => take(currentTarget.value)}
      />
      {draft?.fault && (
        <small id={id} class="fault" role="status">
          <span class="why">{draft.fault} </span>Still using {value}.
        </small>
      )}
    </span>
  );
}

interface NamesProps {
  noun: string;
  names: string[];
  onChange(index: number, name: string): void;
}

export function NameCells({ noun, names, onChange }: NamesProps): JSX.Element {
  return (
    <div class="cells">
      {names.map((name, index) => (
        <label key={index}>
          <Tag index={index} name={`${noun} ${index + 1}`} />
          <input
            value={name}
            maxLength={LONGEST_NAME}
            autocomplete="off"
            onInput={({ currentTarget }) => onChange(index, currentTarget.value)}
          />
        </label>
      ))}
    </div>
  );
}
