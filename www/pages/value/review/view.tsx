import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { ReviewResult } from "../../../engine/protocol.ts";
import { count } from "../../../ui/format.ts";
import { allApplied, applyDecisions, canRedo, canUndo, decisions, travel } from "../../../workspace/decisions.ts";
import type { Table } from "../../../workspace/table.ts";
import { ClassFilter } from "../class-filter.tsx";
import { reviewed, type Shown, selected, valued } from "../state.ts";
import { briefNames, rowsOf } from "../values/rows.ts";
import { Case } from "./case.tsx";
import { Decided } from "./decided.tsx";
import { DidItHelp } from "./effect.tsx";
import { Findings, Headline } from "./findings.tsx";
import { RowMap } from "./map.tsx";
import { Queue } from "./queue.tsx";
import { type Action, act } from "./reviewing.ts";
import { Unlabelled } from "./unlabelled.tsx";
import { useKeys, useSelectsLetGo } from "./use-keys.ts";
import { Why } from "./why.tsx";

function Reviewed(shown: Shown<ReviewResult>): JSX.Element {
  const { result } = shown;
  const [only, setOnly] = useState<number>();
  const [ticked, setTicked] = useState<number[]>([]);
  const [wish, setWish] = useState<{ place: number; target: number }>();
  const values = valued.value?.result;
  const rows = useMemo(() => values && rowsOf(values), [values]);
  const ranked = useMemo(() => {
    const places: number[] = [];
    for (const [place, { rank }] of result.rows.entries()) if (rank) places[rank - 1] = place;
    return places;
  }, [result]);
  const indexOf = (label?: string | null) => Math.max(0, result.classes.indexOf(label ?? ""));
  const queue = useMemo(
    () => ranked.filter((place) => only === undefined || result.rows[place]?.label === result.classes[only]),
    [ranked, only],
  );
  const picked = selected.value !== undefined && result.rows[selected.value]?.rank ? selected.value : undefined;
  const current = picked ?? queue[0] ?? ranked[0] ?? 0;
  const reviewing = {
    ...shown,
    names: briefNames(result.classes),
    indexOf,
    ranked,
    rows,
    queue,
    current,
    ticked,
    setTicked,
  };
  const target = wish?.place === current ? wish.target : indexOf(result.rows[current]?.alternative);

  // Work goes on where it was left, so that the next key does not overwrite a decision.
  useLayoutEffect(() => {
    selected.value ??= queue.find((place) => !decisions.value.has(result.rows[place]?.row ?? 0));
    setTicked([]);
  }, [queue]);
  const move = (step: number) => {
    selected.value = queue[queue.indexOf(current) + step] ?? current;
  };
  const onAct = (action: Action) => {
    act(reviewing, [current], action);
    setWish(undefined);
    if (queue.includes(current)) move(1);
  };
  const onKey = (forOne: Action, forTicked: Action) => () => {
    if (ticked.length === 0) return onAct(forOne);
    act(reviewing, ticked, forTicked);
    setTicked([]);
  };
  const narrow = (index?: number) => {
    setOnly(index);
    selected.value = undefined;
  };
  useKeys({
    k: onKey("keep", "keep"),
    r: onKey(target, "other"),
    d: onKey("drop", "drop"),
    arrowdown: () => move(1),
    arrowup: () => move(-1),
  });

  return (
    <>
      <div class="columns halves">
        <Queue
          reviewing={reviewing}
          filter={<ClassFilter classes={reviewing.names} value={only} onChange={narrow} />}
        />
        <Case
          reviewing={reviewing}
          target={target}
          onTarget={(target) => setWish({ place: current, target })}
          onAct={onAct}
        />
      </div>
      <Why reviewing={reviewing} />
      <Findings {...shown} />
      <div class="columns halves">
        <RowMap reviewing={reviewing} />
        <DidItHelp reviewing={reviewing} />
      </div>
    </>
  );
}

/** Decisions can be taken back whether or not there is a queue: they may be the very reason that there is none. */
export function ReviewView({ table }: { table: Table }): JSX.Element {
  const shown = reviewed.value;
  const go = (step: -1 | 1) => () => {
    const row = travel(step);
    if (row !== undefined) selected.value = table.reading.numbers.indexOf(row);
  };
  const valueAgain = () => {
    applyDecisions();
    selected.value = undefined;
  };
  useKeys({ u: go(-1), "ctrl+z": go(-1), y: go(1), "ctrl+y": go(1), "ctrl+shift+z": go(1) });
  useSelectsLetGo();
  return (
    <>
      <div class="toolbar">
        <p class="flush">
          {shown ? <Headline {...shown} /> : <b>The queue appears here once the labels have been checked.</b>}{" "}
          <span class="soft decided">{count(decisions.value.size)} decided.</span>
        </p>
        <div class="row screen-only">
          <button type="button" disabled={!canUndo.value} onClick={go(-1)}>
            Undo
          </button>
          <button type="button" disabled={!canRedo.value} onClick={go(1)}>
            Redo
          </button>
          <button type="button" class="primary" disabled={allApplied.value} onClick={valueAgain}>
            Value again
          </button>
        </div>
      </div>
      {shown && <Reviewed {...shown} />}
      {decisions.value.size > 0 && <Decided />}
      <Unlabelled table={table} />
    </>
  );
}
