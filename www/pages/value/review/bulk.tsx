// Deciding many rows at once: those that the user has ticked, or those that the advice would change.
import type { JSX } from "preact";
import { count } from "../../../ui/format.ts";
import { type Action, decideAll, once, type Reviewing } from "./reviewing.ts";
import { AdviceButton } from "./trial.tsx";

const ACTIONS: [Action, string][] = [
  ["keep", "Keep all"],
  ["other", "Relabel all"],
  ["drop", "Drop all"],
];

export function Bulk({ reviewing }: { reviewing: Reviewing }): JSX.Element {
  const { ticked, setTicked } = reviewing;
  const deciding = (action: Action) =>
    once(() => {
      decideAll(reviewing, ticked, action);
      setTicked([]);
    });
  return (
    <div class="row bulk screen-only">
      {ticked.length === 0 ? (
        <AdviceButton reviewing={reviewing} />
      ) : (
        <>
          <b class="small" aria-live="polite">
            {count(ticked.length)} ticked.
          </b>
          {ACTIONS.map(([action, label]) => (
            <button key={action} type="button" onClick={deciding(action)}>
              {label}
            </button>
          ))}
          <button type="button" class="quiet" onClick={() => setTicked([])}>
            Untick
          </button>
        </>
      )}
    </div>
  );
}
