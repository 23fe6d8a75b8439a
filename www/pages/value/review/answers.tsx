// The answers that a check can have, besides a class that the table has already.
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Check } from "../../../engine/protocol.ts";
import type { Table } from "../../../workspace/table.ts";
import { once } from "./reviewing.ts";
import { useKeys } from "./use-keys.ts";

const LONGEST_NAME = 100;

interface KeyButtonProps {
  shortcut?: string;
  tone?: "primary" | "quiet";
  children: ComponentChildren;
  onClick(): void;
}

export const KeyButton = ({ shortcut, tone, children, onClick }: KeyButtonProps): JSX.Element => (
  <button type="button" class={tone} aria-keyshortcuts={shortcut} onClick={once(onClick)}>
    {shortcut && <kbd data-key={shortcut.toUpperCase()} />}
    {children}
  </button>
);

interface Props {
  table: Table;
  classes: string[];
  onAnswer(answer: Check): void;
}

export function OtherAnswers({ table, classes, onAnswer }: Props): JSX.Element {
  const { numeric } = table.reading.summary;
  const [typed, setTyped] = useState<string>();
  useKeys({ "-": () => onAnswer("noClass"), "?": () => onAnswer("cannotTell") });
  const submit = (event: Event) => {
    event.preventDefault();
    const name = typed?.trim().normalize();
    if (name) onAnswer({ label: classes.find((known) => known.toLowerCase() === name.toLowerCase()) ?? name });
    setTyped(undefined);
  };
  if (typed !== undefined) {
    return (
      <form class="row other-answers screen-only" onSubmit={submit}>
        <input
          ref={(input) => input?.focus()}
          type="text"
          aria-label="The right class"
          placeholder="The right class"
          maxLength={LONGEST_NAME}
          value={typed}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
        <button type="submit">{typed.trim() ? "Relabel" : "Cancel"}</button>
      </form>
    );
  }
  return (
    <div class="row other-answers screen-only">
      <KeyButton shortcut="-" tone="quiet" onClick={() => onAnswer("noClass")}>
        {numeric ? "Wrong, and I do not know the number" : "No class fits"}
      </KeyButton>
      <KeyButton shortcut="?" tone="quiet" onClick={() => onAnswer("cannotTell")}>
        Cannot tell
      </KeyButton>
      {!table.options.bands && !numeric && (
        <button type="button" class="quiet" onClick={() => setTyped("")}>
          A new class…
        </button>
      )}
    </div>
  );
}
