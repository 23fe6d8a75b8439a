// One prediction, explained twice: by the row's columns, and by the training rows.
import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { ExplainResult, Reading, ShapWaterfall, TableSurvey } from "../../../engine/protocol.ts";
import { duration, plural } from "../../../ui/format.ts";
import { Notice } from "../../../ui/notice.tsx";
import { ProgressLine } from "../../../ui/progress.tsx";
import { verdictOn } from "../../../words/verdicts.ts";
import { RunLine } from "../../../workspace/run-line.tsx";
import type { Table } from "../../../workspace/table.ts";
import { Editor, editedCells } from "./editor.tsx";
import { Overview } from "./overview.tsx";
import { TrainingRows } from "./rows.tsx";
import { leading, Shares } from "./shares.tsx";
import { canValueRows, edits, explaining, isEditing, type Question, question, shownClass, survey } from "./state.ts";
import { Chooser, Headline } from "./subject.tsx";
import { useWaterfall } from "./use-waterfall.ts";
import { SharesWalkthrough } from "./walkthrough.tsx";
import { scaleOf, withDevRows } from "./wording.ts";

type Answer = Question & ShapWaterfall & { changes: typeof edits.value };

/** Apart, so that the ticking clock does not draw every chart again. */
const valued = computed(() => explaining.state.value?.result);
const asked = computed(() => question.value && { ...question.value, changes: edits.value });

/** The tab's own work shows its progress beside its results, so this tells only of a file being read. */
export const ExplainStatus = (): JSX.Element => (
  <RunLine onStop={() => explaining.stop()} onContinue={() => explaining.resume()}>
    {null}
  </RunLine>
);

function RowsProgress(): JSX.Element {
  const { result, status = "running", share, seconds, secondsLeft, error } = explaining.state.value ?? {};
  const facts = [
    verdictOn("ranking", result)?.message.replace(/\.$/, "") ?? "Valuing the training rows…",
    result?.settings.rounds && plural(result.settings.rounds, "round"),
    seconds && duration(seconds),
    status === "running" && secondsLeft !== undefined && `about ${duration(secondsLeft)} left`,
  ];
  if (error) return <Notice tone="error">{error}</Notice>;
  return (
    <ProgressLine status={status} share={share} onStop={() => explaining.stop()} onContinue={() => explaining.resume()}>
      <p class="soft small">{facts.filter(Boolean).join(" · ")}</p>
    </ProgressLine>
  );
}

interface SideProps {
  table: Table;
  answer: Answer;
  pending: boolean;
}

function RowsSide({ table, answer, pending }: SideProps): JSX.Element {
  // The last list stays, dimmed, until the next is there, so that the page keeps its shape.
  const last = useRef<{ result: ExplainResult; answer: Answer }>(undefined);
  const fresh = pending || isEditing.value || answer.request !== question.value?.request ? undefined : valued.value;
  if (fresh) last.current = { result: fresh, answer };
  return (
    <section class="card rows-side" aria-labelledby="rows-side-title">
      <h3 id="rows-side-title">By the training rows</h3>
      {canValueRows.value ? (
        <>
          <RowsProgress />
          {last.current && <TrainingRows table={table} {...last.current} stale={!fresh} />}
        </>
      ) : (
        <p>
          Valuing the training rows takes thousands of models, and this kind is too slow to train that often. Choose
          another model to see them.
        </p>
      )}
    </section>
  );
}

interface ColumnsProps extends Omit<SideProps, "table"> {
  reading: Reading;
  found: TableSurvey;
  isWorking: boolean;
  onWorking(): void;
}

function ColumnsSide({ reading, found, answer, pending, isWorking, onWorking }: ColumnsProps): JSX.Element {
  const [place = 0, another] = answer.request.focus.places;
  // Bars and fields keep the order of the row as it was, so that none moves while it is edited.
  const original = useRef<ShapWaterfall>(answer);
  if (answer.changes.length === 0) original.current = answer;
  const edited = answer.changes.map(({ column }) => found.columns[column]?.name ?? "");
  return (
    <Shares
      title={`By ${another === undefined ? "its" : "their"} ${answer.players}`}
      waterfall={answer}
      reading={reading}
      cells={another === undefined ? editedCells(reading, found, place, answer.changes) : undefined}
      names={answer.players === "words" ? undefined : [...new Set([...leading(original.current), ...edited])]}
      stale={pending && edits.value.length === 0}
    >
      {another === undefined && (
        <Editor key={place} original={original.current} place={place} reading={reading} survey={found} />
      )}
      {answer.shares.length >= 3 && (
        <button type="button" class="working-button screen-only" aria-expanded={isWorking} onClick={onWorking}>
          Work it out step by step
        </button>
      )}
    </Shares>
  );
}

function SameNumber({ answer }: { answer: Answer }): JSX.Element {
  const { output, players } = answer;
  const number = <b>{scaleOf(answer).output(output)}</b>;
  return players ? (
    <p class="same-number">
      Both sides end at the same {number}. One shares it among the {players}, and the other among the training rows.
    </p>
  ) : (
    <p class="same-number">
      The training rows share out that {number}. A picture or a vector has no columns for SHAP to share it among.
    </p>
  );
}

function Explanation({ table }: { table: Table }): JSX.Element {
  const reading = useMemo(() => withDevRows(table.reading), [table]);
  // While another model is trained, all that was on show stays.
  const surveyed = useRef<TableSurvey>(undefined);
  surveyed.current = survey.value?.value ?? surveyed.current;
  const { value, pending, ...waterfall } = useWaterfall(asked.value);
  const [found, error] = [surveyed.current, survey.value?.error ?? waterfall.error];
  const answer = error ? undefined : value;
  const [isWorking, setWorking] = useState(false);
  const top = useRef<HTMLElement>(null);
  const explainedClass = answer?.explained[0]?.class;
  useEffect(() => {
    if (explainedClass !== undefined) shownClass.value = explainedClass;
  }, [explainedClass]);
  return (
    <>
      <section class="card stack" ref={top}>
        {found && answer ? (
          <Headline reading={reading} survey={found} answer={answer} isEdited={answer.changes.length > 0} />
        ) : error ? (
          <Notice tone="error">{error}</Notice>
        ) : (
          <p class="flush">{found ? "Training the model…" : "Looking for the model’s mistakes…"}</p>
        )}
        {found && <Chooser reading={reading} survey={found} />}
      </section>
      {found && answer && (
        <>
          {canValueRows.value && <SameNumber answer={answer} />}
          <div class="columns halves two-games">
            {answer.players && (
              <ColumnsSide
                {...{ reading, found, answer, pending, isWorking }}
                onWorking={() => setWorking(!isWorking)}
              />
            )}
            <RowsSide {...{ table, answer, pending }} />
          </div>
          {isWorking && answer.shares.length >= 3 && <SharesWalkthrough answer={answer} />}
          {answer.players && (
            <Overview
              reading={reading}
              survey={found}
              scale={scaleOf(answer)}
              onShow={() => top.current?.scrollIntoView()}
            />
          )}
        </>
      )}
    </>
  );
}

export function ExplainView({ table }: { table: Table }): JSX.Element {
  // Nothing that was shown of one table may outlive it.
  return <Explanation key={useMemo(() => ({}), [table])} table={table} />;
}
