// What practice and homework have in common.
import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import type { Mark } from "../../../engine/protocol.ts";
import { gamesReady } from "../../../shell/games.ts";
import { NumberField } from "../../../ui/controls.tsx";
import { LARGEST_SEED, LONGEST_ANSWER, NO_ANSWERS, state, update } from "../state.ts";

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

const start = (seed: number): void => update({ seed, answers: NO_ANSWERS, revealed: false }, "push");

/** `solution` is what a teacher may reveal. */
export function SeedChoice({ noun, solution }: { noun: string; solution: string }): JSX.Element {
  const { seed, revealed, forStudents } = state.value;
  return (
    <div class="row seeds screen-only">
      <NumberField label={`${noun} number`} value={seed} min={0} max={LARGEST_SEED} onChange={start} />
      <button type="button" onClick={async () => start(await (await gamesReady).ask("freshSeed"))}>
        New {noun.toLowerCase()}
      </button>
      {!forStudents && (
        <button type="button" aria-expanded={revealed} onClick={() => update({ revealed: !revealed }, "push")}>
          {revealed ? "Hide" : "Show"} the {solution}
        </button>
      )}
    </div>
  );
}
