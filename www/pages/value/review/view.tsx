import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { ReviewReport } from "../../../engine/protocol.ts";
import { howManyWrong } from "../../../engine/sentences.ts";
import { count } from "../../../ui/format.ts";
import { applied, canUndo, decisions, undo } from "../../../workspace/decisions.ts";
import { ClassFilter } from "../class-filter.tsx";
import { type Result, selected, valued } from "../state.ts";
import { briefNames, rowsOf } from "../values/rows.ts";
import { Case } from "./case.tsx";
import { DidItHelp } from "./effect.tsx";
import { RowMap } from "./map.tsx";
import { Queue } from "./queue.tsx";
import { type Action, act } from "./reviewing.ts";
import { Why } from "./why.tsx";

export function ReviewView({ subject, request, report }: Result<ReviewReport>): JSX.Element {
  const [only, setOnly] = useState<number>();
  const values = valued.value?.subject === subject ? valued.value.report : undefined;
  const rows = useMemo(() => values && rowsOf(values), [values]);
  const queue = useMemo(
    () => report.queue.filter((place) => only === undefined || report.rows[place]?.class === only),
    [report, only],
  );
  const picked = selected.value !== undefined && report.rows[selected.value]?.verdict ? selected.value : undefined;
  const names = briefNames(report.classes);
  const reviewing = {
    subject,
    request,
    report,
    names,
    rows,
    queue,
    current: picked ?? queue[0] ?? report.queue[0] ?? 0,
  };
  const [wish, setWish] = useState<{ place: number; target: number }>();
  const target =
    wish?.place === reviewing.current ? wish.target : (report.rows[reviewing.current]?.verdict?.alternative ?? 0);

  // Work goes on where it was left, so that the next key does not overwrite a decision.
  useLayoutEffect(() => {
    selected.value ??= queue.find((place) => !decisions.value.has(report.rows[place]?.row ?? 0));
  }, [queue]);
  const onAct = (action: Action) => {
    act(reviewing, [reviewing.current], action);
    setWish(undefined);
    const position = queue.indexOf(reviewing.current);
    if (position >= 0) selected.value = queue[position + 1] ?? reviewing.current;
  };
  const takeBack = () => {
    const row = undo();
    if (row !== undefined) selected.value = report.rows.findIndex((candidate) => candidate.row === row);
  };
  const narrow = (index?: number) => {
    setOnly(index);
    selected.value = undefined;
  };
  const valueAgain = () => {
    [applied.value, selected.value] = [decisions.value, undefined];
  };
  useLayoutEffect(() => {
    const keys: Record<string, Action> = { k: "keep", r: target, d: "drop" };
    const onKey = (event: KeyboardEvent) => {
      const [key, modified] = [event.key.toLowerCase(), event.ctrlKey || event.metaKey || event.altKey];
      // A held key would decide rows unseen, and Ctrl+Shift+Z means redo.
      if (event.repeat || (event.target as Element).closest("select, .picker")) return;
      if (modified ? key === "z" && !event.shiftKey : key === "u") takeBack();
      else if (!modified && keys[key] !== undefined) onAct(keys[key]);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });

  return (
    <>
      <div class="toolbar">
        <p class="flush">
          <b>
            {subject.applied === applied.value
              ? howManyWrong(report)
              : "This is the earlier queue, until the labels are checked again."}
          </b>{" "}
          <span class="soft decided">{count(decisions.value.size)} decided.</span>
        </p>
        <div class="row screen-only">
          <button type="button" disabled={!canUndo.value} onClick={takeBack}>
            Undo
          </button>
          <button type="button" class="primary" disabled={applied.value === decisions.value} onClick={valueAgain}>
            Value again
          </button>
        </div>
      </div>
      <div class="columns halves">
        <Queue reviewing={reviewing} filter={<ClassFilter classes={names} value={only} onChange={narrow} />} />
        <Case
          reviewing={reviewing}
          target={target}
          onTarget={(target) => setWish({ place: reviewing.current, target })}
          onAct={onAct}
        />
      </div>
      <Why reviewing={reviewing} />
      <div class="columns halves">
        <RowMap reviewing={reviewing} />
        <DidItHelp reviewing={reviewing} />
      </div>
    </>
  );
}
