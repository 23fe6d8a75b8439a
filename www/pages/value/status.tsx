// How far the work has got, and how much to trust it.
import { batch } from "@preact/signals";
import type { JSX } from "preact";
import type { Kind, ReportFor, Settings } from "../../engine/protocol.ts";
import type { Controller } from "../../runs/controller.ts";
import { catalogue } from "../../shell/engine.ts";
import { count, duration, plural } from "../../ui/format.ts";
import { Notice } from "../../ui/notice.tsx";
import { wouldMoreHelp } from "../../words/growth.ts";
import { whatIsShared } from "../../words/sources.ts";
import { howSettled, QUICKEST_METHOD } from "../../words/values.ts";
import { RunLine } from "../../workspace/run-line.tsx";
import { titleOf } from "../../workspace/settings-fields.tsx";
import { reread } from "../../workspace/table.ts";
import { changeSettings, growing, isReviewing, quickSample, review, sourcing, valuation, view } from "./state.ts";

const MEASURING_SECONDS = 5;
const SLOW_SECONDS = 45;

export function recipe({ method, model, score }: Settings): string {
  const { usesModel, usesDev } = catalogue.value?.methods.find(({ name }) => name === method) ?? {};
  const isUsual = score === catalogue.value?.defaults.settings.score;
  const parts = [usesModel && titleOf("models", model), usesDev && !isUsual && titleOf("scores", score)];
  return [titleOf("methods", method), ...parts].filter(Boolean).join(" · ");
}

function Slow({ how }: { how: string }): JSX.Element {
  const rows = quickSample.value;
  return (
    <Notice>
      <p>This choice is slow on this table: {how}.</p>
      <div class="row">
        <button type="button" onClick={() => changeSettings({ method: QUICKEST_METHOD })}>
          Use {titleOf("methods", QUICKEST_METHOD)}, which trains no model
        </button>
        {rows && (
          <button type="button" onClick={() => reread({ sample: { rows, seed: 0 } })}>
            Use a sample of {count(rows)} rows
          </button>
        )}
      </div>
    </Notice>
  );
}

interface SoleProps<K extends Kind> {
  controller: Controller<K>;
  doing: string;
  /** A verdict, and its grounds. */
  say(report: ReportFor<K>): string[];
}

function SoleStatus<K extends Kind>({ controller, doing, say }: SoleProps<K>): JSX.Element {
  const { report, job, status, share, seconds, secondsLeft, error } = controller.state.value ?? {};
  const [verdict, grounds] = report ? say(report) : [status === "running" ? doing : "There is no result."];
  const facts = [
    job && `${titleOf("models", job.request.settings.model)} · ${titleOf("scores", job.request.settings.score)}`,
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
          <b>{verdict}</b> {grounds}
        </p>
        <p class="soft small facts">{facts.filter(Boolean).join(" · ")}</p>
      </RunLine>
    </>
  );
}

export function Status(): JSX.Element {
  if (view.value === "sources")
    return <SoleStatus controller={sourcing} doing="Valuing the sources…" say={whatIsShared} />;
  if (view.value === "growth")
    return <SoleStatus controller={growing} doing="Drawing the learning curves…" say={wouldMoreHelp} />;
  return <RowsStatus />;
}

function RowsStatus(): JSX.Element {
  const [values, labels] = [valuation.state.value, review.state.value];
  const { report, job, seconds = 0 } = values ?? {};
  const status = (["running", "stopped", "done"] as const).find(
    (any) => any === values?.status || any === labels?.status,
  );
  const { share, secondsLeft } = (isReviewing.value ? labels : values) ?? {};
  const { decisions = [], settings } = job?.request ?? {};
  const facts = [
    settings && recipe(settings),
    decisions.length > 0 && `after ${plural(decisions.length, "decision")}`,
    report?.rounds && plural(report.rounds, "round"),
    report?.settings.splits && plural(report.settings.splits, "split"),
    seconds > 0 && duration(seconds),
    isReviewing.value && "checking the labels",
    status === "running" && secondsLeft !== undefined && `about ${duration(secondsLeft)} left`,
    status === "stopped" && "stopped",
  ];
  const [verdict, grounds] = report
    ? howSettled(report)
    : [values?.status === "running" ? "Valuing the rows…" : "There are no values."];
  const isSlow =
    values?.status === "running" &&
    settings?.method !== QUICKEST_METHOD &&
    seconds > MEASURING_SECONDS &&
    (values.secondsLeft ?? Infinity) > SLOW_SECONDS;
  const error = values?.error ?? labels?.error;
  const both = (action: "stop" | "resume") => () => batch(() => [valuation[action](), review[action]()]);
  return (
    <>
      {error && <Notice tone="error">{error}</Notice>}
      <RunLine
        status={status}
        share={share}
        outcome={report && `Valuing has ${status === "done" ? "ended" : "paused"}.`}
        onStop={both("stop")}
        onContinue={both("resume")}
      >
        <p>
          <b>{verdict}</b> {grounds}
        </p>
        <p class="soft small facts">{facts.filter(Boolean).join(" · ")}</p>
      </RunLine>
      {isSlow && (
        <Slow
          how={
            values.secondsLeft
              ? `it may take another ${duration(values.secondsLeft)}`
              : "its first step has not ended yet"
          }
        />
      )}
      {quickSample.value && values?.status === "stopped" && !report && (
        <Slow how="it would take many minutes, so it waits for you to press Continue" />
      )}
    </>
  );
}
