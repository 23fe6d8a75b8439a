// How far the work has got, and how much to trust it.
import { batch } from "@preact/signals";
import type { JSX } from "preact";
import { catalogue, defaults } from "../../engine/options.ts";
import type { Options } from "../../engine/protocol.ts";
import type { Controller } from "../../runs/controller.ts";
import { count, duration, plural } from "../../ui/format.ts";
import { Notice } from "../../ui/notice.tsx";
import { QUICKEST_METHOD } from "../../words/pace.ts";
import { verdictOn } from "../../words/verdicts.ts";
import { RunLine } from "../../workspace/run-line.tsx";
import { scoreOf, titleOf } from "../../workspace/settings-fields.tsx";
import { changeOptions, isNumeric, isVotesAlone } from "../../workspace/table.ts";
import { changeChoices, choices, isReviewing, review, slow, valuation } from "./state.ts";

const MEASURING_SECONDS = 5;
const SLOW_SECONDS = 45;
const VOTES_ALONE = {
  message: "This table has votes and no features.",
  grounds: "That is enough for a consensus. To value rows or annotators, add columns that describe each row.",
};

export function recipe(options: Options): string {
  const { method, model } = { ...defaults, ...options };
  const score = scoreOf(options);
  const { usesModel, usesDev } = catalogue.methods.find(({ name }) => name === method) ?? {};
  const isUsual = ["accuracy", "mae"].includes(score);
  const parts = [usesModel && titleOf("models", model), usesDev && !isUsual && titleOf("scores", score)];
  return [titleOf("methods", method), ...parts].filter(Boolean).join(" · ");
}

function Slow({ how }: { how: string }): JSX.Element {
  const rows = slow.value?.quickRows;
  return (
    <Notice>
      <div class="row slow">
        <p class="flush">This choice is slow on this table: {how}.</p>
        {!isNumeric.value && (
          <button type="button" onClick={() => changeChoices({ method: QUICKEST_METHOD })}>
            Use {titleOf("methods", QUICKEST_METHOD)}, which trains no model
          </button>
        )}
        {rows && (
          <button type="button" onClick={() => changeOptions({ sample: rows })}>
            Use a sample of {count(rows)} rows
          </button>
        )}
      </div>
    </Notice>
  );
}

type Work = Controller<"sources"> | Controller<"growth"> | Controller<"classifiers"> | Controller<"prune">;

interface SoleProps {
  controller: Work;
  doing: string;
  /** Of the verdict to show. */
  topic: string;
  /** True if the tab itself gives the grounds. */
  isBrief?: boolean;
}

export function SoleStatus({ controller, doing, topic, isBrief }: SoleProps): JSX.Element {
  const { result, job, status, share, seconds, secondsLeft, error } = controller.state.value ?? {};
  const {
    message: verdict = status === "running"
      ? doing
      : status === "stopped"
        ? "This waits for you to press Continue."
        : "There is no result.",
    grounds,
  } = verdictOn(topic, result) ?? {};
  const facts = [
    `${titleOf("models", choices.value.model)} · ${titleOf("scores", scoreOf(choices.value))}`,
    job?.request.decisions.length && `after ${plural(job.request.decisions.length, "decision")}`,
    seconds && duration(seconds),
    status === "running" && secondsLeft !== undefined && `about ${duration(secondsLeft)} left`,
    status === "stopped" && "stopped",
  ];
  return (
    <>
      {error && <Notice tone="error">{error}</Notice>}
      <RunLine
        status={status}
        share={share}
        outcome={verdict}
        onStop={() => controller.stop()}
        onContinue={() => controller.resume()}
      >
        <p>
          <b>{verdict}</b> {!isBrief && grounds}
        </p>
        <p class="soft small facts">{facts.filter(Boolean).join(" · ")}</p>
      </RunLine>
    </>
  );
}

/** `later` is the work that follows the review. With it the line is brief, to leave room for the findings. */
export function RowsStatus({ later = [] }: { later?: Work[] }): JSX.Element {
  const values = valuation.state.value;
  const labels = review.state.value;
  const { result, job, seconds = 0 } = values ?? {};
  const isOver = values?.status === "done" && labels?.status === "done";
  const next = isOver ? later.map(({ state }) => state.value).find((state) => state?.status !== "done") : undefined;
  const status =
    next?.status ??
    (["running", "stopped", "done"] as const).find((any) => any === values?.status || any === labels?.status);
  const { share, secondsLeft } = next ?? (isReviewing.value ? labels : values) ?? {};
  const { decisions = [], options: settings } = job?.request ?? {};
  const facts = [
    settings && recipe(settings),
    decisions.length > 0 && `after ${plural(decisions.length, "decision")}`,
    result?.settings.rounds && plural(result.settings.rounds, "round"),
    result?.settings.splits && plural(result.settings.splits, "split"),
    seconds > 0 && duration(seconds),
    isReviewing.value && "checking the labels",
    next?.status === "running" && "testing what to do",
    status === "running" && secondsLeft !== undefined && `about ${duration(secondsLeft)} left`,
    status === "stopped" && "stopped",
  ];
  const waiting = values?.status === "running" ? "Valuing the rows…" : "There are no values.";
  const { message: verdict = waiting, grounds } = isVotesAlone.value
    ? VOTES_ALONE
    : (verdictOn("ranking", result) ?? {});
  const isSlow =
    values?.status === "running" &&
    settings?.method !== QUICKEST_METHOD &&
    seconds > MEASURING_SECONDS &&
    (values.secondsNeeded ?? Infinity) > SLOW_SECONDS;
  const error = values?.error ?? labels?.error;
  const both = (action: "stop" | "resume") => () =>
    batch(() => [valuation, review, ...later].map((work) => work[action]()));
  return (
    <>
      {error && <Notice tone="error">{error}</Notice>}
      <RunLine
        status={status}
        share={share}
        outcome={result && `Valuing has ${status === "done" ? "ended" : "paused"}.`}
        onStop={both("stop")}
        onContinue={both("resume")}
      >
        <p>
          <b>{verdict}</b> {later.length === 0 && grounds}
        </p>
        <p class="soft small facts">{facts.filter(Boolean).join(" · ")}</p>
      </RunLine>
      {isSlow && (
        <Slow
          how={
            values.secondsNeeded
              ? `it may take another ${duration(values.secondsNeeded)} to settle`
              : "its first step has not ended yet"
          }
        />
      )}
      {slow.value && values?.status === "stopped" && !result && (
        <Slow
          how={`on two cores it would take roughly ${duration(slow.value.seconds)} to settle, so it waits for you to press Continue`}
        />
      )}
    </>
  );
}
