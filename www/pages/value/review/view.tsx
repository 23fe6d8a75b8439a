import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Check, ReviewResult } from "../../../engine/protocol.ts";
import { count } from "../../../ui/format.ts";
import { Notice } from "../../../ui/notice.tsx";
import {
  allApplied,
  applyDecisions,
  canRedo,
  canUndo,
  checks,
  decisions,
  travel,
} from "../../../workspace/decisions.ts";
import type { Table } from "../../../workspace/table.ts";
import { ClassFilter } from "../class-filter.tsx";
import { reviewed, type Shown, selected, valued } from "../state.ts";
import { briefNames, rowsOf } from "../values/rows.ts";
import { Case } from "./case.tsx";
import { Headline, Learnt, RangeBar, SpotCheckButton } from "./count.tsx";
import { Decided } from "./decided.tsx";
import { DidItHelp } from "./effect.tsx";
import { Findings } from "./findings.tsx";
import { isLearning, learningError } from "./learning.ts";
import { RowMap } from "./map.tsx";
import { Queue } from "./queue.tsx";
import { type Action, checkRows, decideAll, decideOne, inOrderOf, type Reviewing } from "./reviewing.ts";
import { SittingView } from "./sitting.tsx";
import { aroundPinned, narrowQueue, only, pinned, sitting } from "./state.ts";
import { Unlabelled } from "./unlabelled.tsx";
import { useKeys, useSelectsLetGo } from "./use-keys.ts";
import { UsesOfChecks } from "./uses.tsx";
import { Annotators } from "./votes.tsx";
import { Why } from "./why.tsx";
import "./review.css";

function useReviewing(shown: Shown<ReviewResult>): Reviewing {
  const { result } = shown;
  const [ticked, setTicked] = useState<number[]>([]);
  const values = valued.value?.result;
  const rows = useMemo(() => values && rowsOf(values), [values]);
  const ranked = useMemo(() => inOrderOf("rank", result), [result]);
  const queue = useMemo(() => {
    const label = result.classes[only.value ?? -1];
    const places = ranked.filter((place) => label === undefined || result.rows[place]?.label === label);
    const isDone = (place: number) => [decisions, checks].some(({ value }) => value.has(result.rows[place]?.row ?? 0));
    return aroundPinned([...places.filter((place) => !isDone(place)), ...places.filter(isDone)]);
  }, [ranked, only.value, pinned.value, decisions.value]);
  useLayoutEffect(() => setTicked([]), [shown.table, only.value]);
  const picked = selected.value !== undefined && result.rows[selected.value]?.rank ? selected.value : undefined;
  // Work goes on where it was left, so that the next key does not overwrite a decision.
  const firstOpen = queue.find((place) => !decisions.value.has(result.rows[place]?.row ?? 0));
  return {
    ...shown,
    names: briefNames(result.classes),
    indexOf: (label) => Math.max(0, result.classes.indexOf(String(label))),
    ranked,
    rows,
    queue,
    current: picked ?? firstOpen ?? queue[0] ?? ranked[0] ?? 0,
    ticked,
    setTicked,
  };
}

function Queued({ reviewing }: { reviewing: Reviewing }): JSX.Element {
  const { table, result, queue, current, ticked, setTicked, indexOf } = reviewing;
  const { numeric } = table.reading.summary;
  const [wish, setWish] = useState<{ place: number; target: number }>();
  // R must give the label that the user saw, even if the review changes its mind just before the key.
  const offered = useMemo(() => indexOf(result.rows[current]?.alternative), [current]);
  const target = wish?.place === current ? wish.target : offered;
  const move = (step: number) => {
    selected.value = queue[queue.indexOf(current) + step] ?? current;
  };
  const moveOn = () => {
    setWish(undefined);
    move(Number(queue.includes(current)));
  };
  const onAct = (action: Action) => {
    decideOne(reviewing, current, action);
    moveOn();
  };
  const onAnswer = (answer: Check) => {
    checkRows(table.reading, [[current, answer]]);
    moveOn();
  };
  const onKey = (forOne: Action, forTicked: Action) => () => {
    if (ticked.length === 0) return onAct(forOne);
    decideAll(reviewing, ticked, forTicked);
    setTicked([]);
  };
  useKeys({
    k: onKey("keep", "keep"),
    // The field for a number has its own use for this key.
    ...(!numeric && { r: onKey(target, "other") }),
    d: onKey("drop", "drop"),
    arrowdown: () => move(1),
    arrowup: () => move(-1),
  });
  return (
    <>
      <div class="columns halves">
        <Queue
          reviewing={reviewing}
          filter={!numeric && <ClassFilter classes={reviewing.names} value={only.value} onChange={narrowQueue} />}
        />
        <div class="stack beside-queue">
          <Case
            reviewing={reviewing}
            target={target}
            onTarget={(target) => setWish({ place: current, target })}
            onAct={onAct}
            onAnswer={onAnswer}
          />
          {!table.reading.hasFeatures && <Why reviewing={reviewing} />}
          <Learnt result={result} />
        </div>
      </div>
      {table.reading.hasFeatures && <Why reviewing={reviewing} />}
      <Annotators result={result} />
      <Findings {...reviewing} />
      <UsesOfChecks {...reviewing} />
      {table.reading.hasFeatures && (
        <div class="columns halves">
          <RowMap reviewing={reviewing} />
          <DidItHelp reviewing={reviewing} />
        </div>
      )}
    </>
  );
}

function Reviewed(shown: Shown<ReviewResult>): JSX.Element {
  const reviewing = useReviewing(shown);
  return sitting.value ? <SittingView reviewing={reviewing} {...sitting.value} /> : <Queued reviewing={reviewing} />;
}

/** Decisions can be taken back whether or not there is a queue. */
export function ReviewView({ table }: { table: Table }): JSX.Element {
  const shown = reviewed.value;
  const go = (step: -1 | 1) => () => {
    const row = travel(step);
    if (row !== undefined) selected.value = table.reading.numbers.indexOf(row);
  };
  useKeys({ u: go(-1), "ctrl+z": go(-1), y: go(1), "ctrl+y": go(1), "ctrl+shift+z": go(1) });
  useSelectsLetGo();
  return (
    <>
      {!shown && <p class="finding">The queue appears here once the models have judged the labels.</p>}
      {shown && !sitting.value && <Headline result={shown.result} />}
      <div class="toolbar counting" aria-busy={isLearning.value}>
        {shown && !sitting.value && <SpotCheckButton result={shown.result} />}
        {shown && !sitting.value && shown.result.checks.spot.rows > 0 && <RangeBar result={shown.result} />}
        <div class="row screen-only">
          <span class="soft small decided">
            {count(checks.value.size)} checked, {count(decisions.value.size)} decided.
          </span>
          <button type="button" disabled={!canUndo.value} onClick={go(-1)}>
            Undo
          </button>
          <button type="button" disabled={!canRedo.value} onClick={go(1)}>
            Redo
          </button>
          {table.reading.hasFeatures && (
            <button type="button" disabled={allApplied.value} onClick={applyDecisions}>
              Value again
            </button>
          )}
        </div>
      </div>
      {learningError.value && <Notice tone="error">{learningError.value}</Notice>}
      {shown && <Reviewed {...shown} />}
      {decisions.value.size + checks.value.size > 0 && <Decided />}
      {table.reading.hasFeatures && <Unlabelled table={table} />}
    </>
  );
}
