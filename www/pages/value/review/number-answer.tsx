// The right number of a row, as the user types it.
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Check } from "../../../engine/protocol.ts";
import { useKeys } from "./use-keys.ts";

interface Props {
  /** What the field holds at first, and R accepts. With none, R goes to the field. */
  offered?: string | null;
  onAnswer(answer: Check): void;
}

export function NumberAnswer({ offered, onAnswer }: Props): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const accept = () => {
    const number = field.current?.valueAsNumber;
    if (Number.isFinite(number)) onAnswer({ label: String(number) });
    else field.current?.focus();
  };
  const submit = (event: Event) => {
    event.preventDefault();
    accept();
  };
  useKeys({ r: accept });
  return (
    <form class="row number-answer" onSubmit={submit}>
      <input
        ref={field}
        type="number"
        step="any"
        aria-label="The right number"
        placeholder="The right number"
        defaultValue={offered ?? ""}
      />
      <button type="submit" aria-keyshortcuts="r">
        Correct it
      </button>
    </form>
  );
}
