// Deciding many rows at once, after saying what that will do to each class.
import type { JSX } from "preact";
import { count, plural } from "../../../ui/format.ts";
import { decisions } from "../../../workspace/decisions.ts";
import { type Action, act, advisedAction, once, type Reviewing } from "./reviewing.ts";

const OVERRIDES: [Action, string][] = [
  ["keep", "Keep all"],
  ["other", "Relabel all"],
  ["drop", "Drop all"],
];

function byClass(reviewing: Reviewing, places: number[]): string {
  const { result, names, ranked } = reviewing;
  const lines = names.map((name, index) => {
    const own = (place: number) => result.rows[place]?.label === result.classes[index];
    const arrives = (place: number) =>
      advisedAction(reviewing, place) === "other" && result.rows[place]?.alternative === result.classes[index];
    const size = ranked.filter(own).length;
    const out = places.filter(own).length;
    const into = places.filter(arrives).length;
    return out + into > 0 && `${name} loses ${count(out)} of its ${plural(size, "row")} and gains ${count(into)}`;
  });
  return lines.filter(Boolean).join("; ");
}

export function Bulk({ reviewing }: { reviewing: Reviewing }): JSX.Element {
  const { result, queue, ticked, setTicked } = reviewing;
  const isAdvised = (place: number) => advisedAction(reviewing, place) !== undefined;
  if (ticked.length === 0) {
    const open = queue.filter((place) => isAdvised(place) && !decisions.value.has(result.rows[place]?.row ?? 0));
    return (
      <div class="row bulk screen-only">
        <button type="button" disabled={open.length === 0} onClick={once(() => setTicked(open))}>
          {open.length > 0
            ? `Tick the ${plural(open.length, "row")} to relabel or drop`
            : "No undecided row is advised to change"}
        </button>
      </div>
    );
  }
  const advised = ticked.filter(isAdvised);
  const deciding = (places: number[], action: Parameters<typeof act>[2]) =>
    once(() => {
      act(reviewing, places, action);
      setTicked([]);
    });
  return (
    <div class="row bulk screen-only">
      <p class="small flush" aria-live="polite">
        <b>{count(ticked.length)} ticked.</b>{" "}
        {advised.length > 0 && `If you follow the advice, ${byClass(reviewing, advised)}.`}{" "}
        {advised.length < ticked.length &&
          `The advice leaves ${count(ticked.length - advised.length)} of them as they are.`}
      </p>
      <button
        type="button"
        class="primary"
        disabled={advised.length === 0}
        onClick={deciding(advised, (place) => advisedAction(reviewing, place) ?? "keep")}
      >
        Follow the advice
      </button>
      {OVERRIDES.map(([action, label]) => (
        <button key={action} type="button" onClick={deciding(ticked, action)}>
          {label}
        </button>
      ))}
      <button type="button" class="quiet" onClick={() => setTicked([])}>
        Untick
      </button>
    </div>
  );
}
