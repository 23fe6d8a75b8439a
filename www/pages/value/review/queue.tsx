import type { ComponentChildren, JSX } from "preact";
import { Tag } from "../../../charts/palette.tsx";
import { count, percent, plural } from "../../../ui/format.ts";
import { decisions, decisionText } from "../../../workspace/decisions.ts";
import { type Column, RowButton, RowTable } from "../row-table.tsx";
import { Relative } from "../values/meaning.tsx";
import { type Action, act, looksWrong, once, type Reviewing } from "./reviewing.ts";

const BULK: [Action, string][] = [
  ["keep", "Keep all"],
  ["other", "Relabel all"],
  ["drop", "Drop all"],
];

function columnsOf({ report, names, rows }: Reviewing): Column[] {
  const at = (place: number) => report.rows[place];
  const tag = (index?: number | null) => <Tag index={index ?? 0} name={names[index ?? 0] ?? ""} />;
  const suggestion = (place: number) => {
    const { class: given, verdict } = at(place) ?? {};
    return verdict?.suggested === given ? <span class="soft">the same</span> : tag(verdict?.suggested);
  };
  const value = (place: number) => {
    const worth = rows?.byPlace.get(place);
    return worth && <Relative worth={worth} />;
  };
  const decided = (place: number) => {
    const decision = decisions.value.get(at(place)?.row ?? 0);
    return (
      decision && (
        <span class={`badge ${decision.action}`} title={decisionText(decision)}>
          {decision.action}
        </span>
      )
    );
  };
  return [
    { title: "Row", cell: (place) => <RowButton row={at(place)?.row} /> },
    { title: "Label", cell: (place) => tag(at(place)?.class), class: "name" },
    { title: "Suggested", cell: suggestion, class: "name roomy" },
    { title: "Suspicion", cell: (place) => percent(at(place)?.verdict?.suspicion ?? 0), class: "number" },
    { title: "Relative", cell: value, class: "number roomy" },
    { title: "Decision", cell: decided },
  ];
}

export function Queue({ reviewing, filter }: { reviewing: Reviewing; filter: ComponentChildren }): JSX.Element {
  const { report, queue, current, ticked, setTicked } = reviewing;
  const toggle = (place: number) =>
    setTicked(ticked.includes(place) ? ticked.filter((other) => other !== place) : [...ticked, place]);
  const tick: Column = {
    title: "Tick",
    head: <span class="unseen">Tick</span>,
    class: "tick screen-only",
    cell: (place) => (
      <input
        type="checkbox"
        aria-label={`Tick row ${report.rows[place]?.row}`}
        checked={ticked.includes(place)}
        onChange={() => toggle(place)}
      />
    ),
  };
  const disputed = queue.filter((place) => {
    const { row = 0, verdict } = report.rows[place] ?? {};
    return verdict && looksWrong(verdict) && !decisions.value.has(row);
  });
  const decideAll = (action: Action) => {
    act(reviewing, ticked, action);
    setTicked([]);
  };
  return (
    <section class="card" aria-labelledby="queue-title">
      <div class="figure-head">
        <h3 id="queue-title">Most suspect first</h3>
        {filter}
      </div>
      <RowTable
        label="Review queue"
        places={queue}
        current={current}
        order={`${queue.length} ${queue[0]}`}
        columns={[tick, ...columnsOf(reviewing)]}
      />
      <div class="row bulk screen-only">
        {ticked.length === 0 ? (
          <button type="button" disabled={disputed.length === 0} onClick={once(() => setTicked(disputed))}>
            {disputed.length > 0
              ? `Tick the ${plural(disputed.length, "undecided row")} above 50%`
              : "No undecided row is above 50%"}
          </button>
        ) : (
          <>
            <b>{count(ticked.length)} ticked</b>
            {BULK.map(([action, label]) => (
              <button key={action} type="button" onClick={once(() => decideAll(action))}>
                {label}
              </button>
            ))}
            <button type="button" class="quiet" onClick={() => setTicked([])}>
              Untick
            </button>
          </>
        )}
      </div>
      <p class="footnote screen-only">
        With the keyboard: <kbd>↑</kbd> <kbd>↓</kbd> move in the queue, <kbd>K</kbd> keeps, <kbd>R</kbd> relabels,{" "}
        <kbd>D</kbd> drops, <kbd>U</kbd> undoes and <kbd>Y</kbd> redoes. If rows are ticked, the keys decide those.
      </p>
    </section>
  );
}
