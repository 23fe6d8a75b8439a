// What practice and homework have in common.
import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import type { Mark } from "../../../engine/protocol.ts";
import { gamesReady } from "../../../shell/games.ts";
import { NumberField } from "../../../ui/controls.tsx";
import { LARGEST_SEED, LONGEST_ANSWER, state } from "../state.ts";

export const markText = (mark?: Mark): string =>
  mark?.kind === "right" ? "✓ Right" : mark?.kind === "wrong" ? `✗ ${mark.hint}` : "";

interface CellProps {
  label: string;
  value: string;
  mark?: Mark;
  onChange(text: string): void;
}

/** Half an answer is not a wrong one, so the mark waits for Enter or for the focus to leave. */
export function AnswerCell({ label, value, mark, onChange }: CellProps): JSX.Element {
  const id = useId();
  const [typing, setTyping] = useState(false);
  const shown = typing ? undefined : mark;
  return (
    <span class="cell marked">
      <input
        aria-label={label}
        aria-invalid={shown?.kind === "wrong"}
        aria-describedby={id}
        autocomplete="off"
        maxLength={LONGEST_ANSWER}
        value={value}
        onInput={({ currentTarget }) => {
          setTyping(true);
          onChange(currentTarget.value);
        }}
        onKeyDown={({ key }) => key === "Enter" && setTyping(false)}
        onBlur={() => setTyping(false)}
      />
      <small id={id} aria-live="polite" class={shown?.kind === "wrong" ? "harmful" : "helpful"}>
        {markText(shown)}
      </small>
    </span>
  );
}

interface SeedProps {
  noun: string;
  /** What a teacher may reveal. */
  solution: string;
  seed: number;
  revealed: boolean;
  onStart(seed: number): void;
  onReveal(revealed: boolean): void;
}

export function SeedChoice({ noun, solution, seed, revealed, onStart, onReveal }: SeedProps): JSX.Element {
  return (
    <div class="row seeds screen-only">
      <NumberField label={`${noun} number`} value={seed} min={0} max={LARGEST_SEED} onChange={onStart} />
      <button type="button" onClick={async () => onStart(await (await gamesReady).ask("freshSeed"))}>
        New {noun.toLowerCase()}
      </button>
      {!state.value.forStudents && (
        <button type="button" aria-expanded={revealed} onClick={() => onReveal(!revealed)}>
          {revealed ? "Hide" : "Show"} the {solution}
        </button>
      )}
    </div>
  );
}
