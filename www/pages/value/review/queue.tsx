import type { ComponentChildren, JSX } from "preact";
import { percent } from "../../../ui/format.ts";
import { decisionText } from "../../../words/verdicts.ts";
import { checks, decisions } from "../../../workspace/decisions.ts";
import { Label } from "../label.tsx";
import { Glimpse, glimpseClass, glimpseTitle } from "../row-cells.tsx";
import { type Column, RowButton, RowTable, tickColumn } from "../row-table.tsx";
import { Bulk } from "./bulk.tsx";
import { isLearning } from "./learning.ts";
import type { Reviewing } from "./reviewing.ts";
import { pin, pinned } from "./state.ts";

function columnsOf({ table, result, names, indexOf }: Reviewing): Column[] {
  const glimpse = glimpseTitle(table.reading);
  const at = (place: number) => result.rows[place];
  const tag = (label?: string | number | null) => (
    <Label reading={table.reading} label={label} index={indexOf(label)} name={names[indexOf(label)]} />
  );
  const suggestion = (place: number) => {
    const { label, suggested } = at(place) ?? {};
    return String(suggested) === label ? <span class="soft">the same</span> : tag(suggested);
  };
  const decided = (place: number) => {
    const row = at(place)?.row ?? 0;
    const decision = decisions.value.get(row);
    if (!decision && checks.value.has(row)) return <span class="badge">unsure</span>;
    return (
      decision && (
        <span class={`badge ${decision.action}`} title={decisionText(decision)}>
          {decision.action}
        </span>
      )
    );
  };
  const figure = glimpse ? "number roomy" : "number";
  const ofModels: Column[] = [
    ...(glimpse === "Text" ? [] : [{ title: "Suggested", cell: suggestion, class: "name roomy" }]),
    { title: "Suspicion", cell: (place) => percent(at(place)?.suspicion ?? 0), class: figure },
    { title: "Advice", cell: (place) => at(place)?.advice, class: "roomy" },
  ];
  // A row with no votes keeps its label.
  const ofVotes: Column[] = [
    {
      title: "Consensus",
      cell: (place) => tag(at(place)?.consensus ?? at(place)?.label),
      class: "name",
    },
    {
      title: "Confidence",
      cell: (place) => percent(at(place)?.confidence ?? 1 - Number(at(place)?.suspicion)),
      class: figure,
    },
  ];
  return [
    { title: "Row", cell: (place) => <RowButton row={at(place)?.row} /> },
    ...(glimpse
      ? [
          {
            title: glimpse,
            cell: (place: number) => <Glimpse reading={table.reading} place={place} />,
            class: glimpseClass(glimpse),
          },
        ]
      : []),
    { title: "Label", cell: (place) => tag(at(place)?.label), class: result.consensus ? "name roomy" : "name" },
    ...(result.consensus ? ofVotes : ofModels),
    { title: "Decision", cell: decided },
  ];
}

export function Queue({ reviewing, filter }: { reviewing: Reviewing; filter: ComponentChildren }): JSX.Element {
  const { table, result, queue, current, ticked, setTicked } = reviewing;
  return (
    <section class="card" aria-labelledby="queue-title">
      <div class="figure-head">
        <h3 id="queue-title">{result.consensus ? "Least sure first" : "Most suspect first"}</h3>
        {filter}
      </div>
      <RowTable
        label="Review queue"
        places={queue}
        current={current}
        order={`${queue.length} ${queue[0]}`}
        onShow={isLearning.value && pinned.value.size === 0 ? undefined : pin}
        columns={[tickColumn(table.reading, ticked, setTicked), ...columnsOf(reviewing)]}
      />
      <Bulk reviewing={reviewing} />
      <p class="footnote screen-only">
        With the keyboard: <kbd>↑</kbd> <kbd>↓</kbd> move in the queue, <kbd>K</kbd> keeps, <kbd>R</kbd> relabels,{" "}
        <kbd>D</kbd> drops, <kbd>U</kbd> undoes and <kbd>Y</kbd> redoes. Each row that you keep or relabel teaches the
        queue. If rows are ticked, the keys decide those, and teach it nothing.
      </p>
    </section>
  );
}
