// Every decision so far. Undo does not outlast a project file, and a dropped row leaves the queue: this reaches both.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { decisionText } from "../../../words/verdicts.ts";
import { checks, decisions, withdraw } from "../../../workspace/decisions.ts";

import { once } from "./reviewing.ts";

function List(): JSX.Element {
  const unsure = [...checks.value.keys()].filter((row) => !decisions.value.has(row)).map((row) => [row] as const);
  return (
    <ul>
      {[...unsure, ...decisions.value].toReversed().map(([row, decision]) => (
        <li key={row}>
          <button
            type="button"
            class="quiet link"
            aria-label={`Take back row ${row}`}
            onClick={once(() => withdraw(row))}
          >
            Take back
          </button>
          Row {row}: {decision ? decisionText(decision) : "cannot tell"}
          {checks.value.has(row) && " (checked)"}
        </li>
      ))}
    </ul>
  );
}

export function Decided(): JSX.Element {
  // Thousands of bulk decisions would slow every key press, so they are drawn only on request.
  const [open, setOpen] = useState(false);
  return (
    <details class="fold decision-list screen-only" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>Your decisions, latest first</summary>
      {open && <List />}
    </details>
  );
}
