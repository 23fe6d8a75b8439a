// Advice is followed in bulk only after the user has checked a few random rows of it.
import type { JSX } from "preact";
import type { AdviceTrial, Decision } from "../../../engine/protocol.ts";
import { useAnswer } from "../../../shell/engine.ts";
import { count, plural } from "../../../ui/format.ts";
import { checks, decide, decisions } from "../../../workspace/decisions.ts";
import { isLearning } from "./learning.ts";
import { advisedDecision, inOrderOf, once, type Reviewing } from "./reviewing.ts";
import { backToQueue, type Sitting, sitting } from "./state.ts";

const TRIAL_ROWS = 10;

/** What is advised for those of the rows that the user has neither decided nor checked. */
function openAdvice({ result }: Reviewing, places: Iterable<number>): Map<number, Decision> {
  const advised = new Map<number, Decision>();
  for (const place of places) {
    const [row, decision] = [result.rows[place]?.row ?? 0, advisedDecision(result, place)];
    if (decision && !decisions.value.has(row) && !checks.value.has(row)) advised.set(place, decision);
  }
  return advised;
}

export function AdviceButton({ reviewing }: { reviewing: Reviewing }): JSX.Element {
  const advised = openAdvice(reviewing, reviewing.queue);
  const start = () => {
    // The far end of the random order, so that the spot checks at its start stay a fair sample.
    const random = inOrderOf("spot", reviewing.result).filter((place) => advised.has(place));
    sitting.value = { places: random.slice(-TRIAL_ROWS), advised };
  };
  return (
    <button type="button" disabled={advised.size === 0} onClick={once(start)}>
      {advised.size > 0 ? `Follow the advice on ${plural(advised.size, "row")}…` : "No other row is advised to change"}
    </button>
  );
}

function byClass({ table, result, names, ranked }: Reviewing, changes: [number, Decision][]): string {
  const drops = changes.filter(([, { action }]) => action === "drop").length;
  if (table.reading.summary.numeric)
    return `it corrects ${plural(changes.length - drops, "slip")} and drops ${plural(drops, "row")}`;
  const lines = result.classes.map((label, index) => {
    const size = ranked.filter((place) => result.rows[place]?.label === label).length;
    const out = changes.filter(([place]) => result.rows[place]?.label === label).length;
    const into = changes.filter(([, decision]) => decision.action === "relabel" && decision.label === label).length;
    return (
      out + into > 0 && `${names[index]} loses ${count(out)} of its ${plural(size, "row")} and gains ${count(into)}`
    );
  });
  return lines.filter(Boolean).join("; ");
}

function Survivors({ reviewing, advised }: Omit<Required<Sitting>, "places"> & { reviewing: Reviewing }): JSX.Element {
  const { rows } = reviewing.result;
  const isAsTried = ([place, decision]: [number, Decision]) =>
    JSON.stringify(decision) === JSON.stringify(advised.get(place));
  const changes = [...openAdvice(reviewing, advised.keys())].filter(isAsTried);
  const follow = () => {
    decide(changes.map(([place, decision]) => [rows[place]?.row ?? 0, decision]));
    backToQueue();
  };
  if (isLearning.value) return <p class="finding">Learning from your checks…</p>;
  if (changes.length === 0) return <p class="finding">After your checks, none of the other rows is left to change.</p>;
  return (
    <>
      <p class="finding">
        After learning from your checks, it still stands for {plural(changes.length, "other row")}. If you follow it,{" "}
        {byClass(reviewing, changes)}.
      </p>
      <div class="row">
        <button type="button" class="primary" onClick={once(follow)}>
          Change {plural(changes.length, "row")}
        </button>
      </div>
    </>
  );
}

export function TrialOutcome({
  reviewing,
  places,
  advised,
}: Required<Sitting> & { reviewing: Reviewing }): JSX.Element {
  const tried: AdviceTrial = places.flatMap((place) => {
    const { row = 0, label } = reviewing.result.rows[place] ?? {};
    const [decision, answer] = [advised.get(place), checks.value.get(row)];
    return decision && answer ? [[decision, label ?? "", answer]] : [];
  });
  const { value: verdict } = useAnswer((engine) => engine.ask("judgeTrial", tried), [checks.value]);
  return (
    <>
      <p class="finding" aria-live="polite">
        <b>{verdict?.message}</b> {verdict?.grounds}
      </p>
      {verdict?.code === "survives" && <Survivors reviewing={reviewing} advised={advised} />}
    </>
  );
}
