// Places to type a number or a name.
import type { JSX } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { Tag } from "../../charts/palette.tsx";
import { messageOf } from "../../engine/protocol.ts";
import { gamesReady } from "../../shell/games.ts";
import { edition, LONGEST_NAME } from "./state.ts";

interface CellProps {
  label: string;
  value: string;
  onChange(text: string): void;
}

/** Passes on only what the core can read. Anything else is marked, and the number from before that edit is used. */
export function NumberCell({ label, value, onChange }: CellProps): JSX.Element {
  const id = useId();
  const [typed, setTyped] = useState<{ text: string; edition: number; fault?: string }>();
  const draft = typed?.edition === edition.value ? typed : undefined;
  // On the way to 7/0 there is a 7, which the reader never meant.
  const settled = useRef(value);
  const settle = () => {
    settled.current = value;
  };
  const take = async (text: string) => {
    if (!draft) settle();
    const [next, fallback] = [{ text, edition: edition.peek() }, settled.current];
    setTyped({ ...next, fault: draft?.fault });
    const fault = await (await gamesReady).ask("checkNumber", text).then(() => undefined, messageOf);
    setTyped((latest) => (latest?.text === text ? { ...next, fault } : latest));
    if (next.edition === edition.peek()) onChange(fault ? fallback : text);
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
        onFocus={settle}
        onKeyDown={({ key }) => key === "Enter" && settle()}
        onBeforeInput={({ currentTarget: input }) =>
          input.selectionStart === 0 && input.selectionEnd === input.value.length && settle()
        }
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

/** The next row takes this one's place, so the second click of a double click must not count. */
export function RemoveButton(props: { label: string; disabled: boolean; onRemove(): void }): JSX.Element {
  const { label, disabled, onRemove } = props;
  return (
    <button
      type="button"
      class="quiet screen-only"
      aria-label={label}
      disabled={disabled}
      onClick={({ detail }) => detail < 2 && onRemove()}
    >
      ×
    </button>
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
