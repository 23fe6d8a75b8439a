// How far the work has got, and how much to trust it.
import type { JSX } from "preact";
import type { Forecast, Report, Settings } from "../../engine/protocol.ts";
import { catalogue } from "../../shell/engine.ts";
import { duration, fixed, plural } from "../../ui/format.ts";
import { Notice } from "../../ui/notice.tsx";
import { ProgressLine } from "../../ui/progress.tsx";
import { titleOf } from "../../workspace/settings-fields.tsx";
import { resume, stop } from "./sessions.ts";
import { activity, changeSettings, valued } from "./state.ts";

export function recipe({ method, model }: Pick<Settings, "method" | "model">): string {
  const usesModel = catalogue.value?.methods.find(({ name }) => name === method)?.usesModel;
  return titleOf("methods", method) + (usesModel ? ` · ${titleOf("models", model)}` : "");
}

function howSettled({ exact, settled, agreement }: Report): JSX.Element {
  if (exact) return <b>The values are exact.</b>;
  if (agreement === null && settled) return <b>The rows all have the same value, so there is no ranking.</b>;
  if (agreement === null) return <b>It is too early to say how settled the ranking is.</b>;
  const verdict = settled ? "settled" : agreement >= 0.8 ? "nearly settled" : "still rough";
  return (
    <>
      <b>The ranking is {verdict}:</b> a second run of this length would agree with it to about {fixed(agreement, 2)},
      where 1 is the same order.
    </>
  );
}

function Slow({ seconds, faster }: Forecast): JSX.Element {
  return (
    <Notice>
      <p>This choice is slow on this table: it may take about {duration(seconds)}.</p>
      {faster && (
        <div class="row">
          <button type="button" onClick={() => changeSettings({ method: faster.method, model: faster.model })}>
            Use {recipe(faster)} instead: about {duration(faster.seconds)}
          </button>
        </div>
      )}
    </Notice>
  );
}

export function Status(): JSX.Element {
  const { status, reviewing, fresh, share, seconds, secondsLeft, slow, error } = activity.value;
  const { report, subject } = valued.value ?? {};
  const left = status === "running" && secondsLeft !== undefined && `about ${duration(secondsLeft)} left`;
  const facts = [
    report &&
      subject &&
      (fresh
        ? recipe(report.settings)
        : `Showing the earlier result for ${subject.table.names.file}: ${recipe(report.settings)}`),
    report && !report.exact && plural(report.rounds, "round"),
    fresh && seconds !== undefined && duration(seconds),
    reviewing && "checking the labels",
    left,
    status === "stopped" && "stopped",
  ];
  const waiting = status === "running" ? "Valuing the rows…" : "There are no new values.";
  return (
    <>
      {error && <Notice tone="error">{error}</Notice>}
      {slow && status !== "done" && <Slow {...slow} />}
      <ProgressLine status={status} share={share} onStop={stop} onContinue={resume}>
        <p>{fresh && report ? howSettled(report) : <b>{waiting}</b>}</p>
        <p class="soft small facts">{facts.filter(Boolean).join(" · ")}</p>
      </ProgressLine>
    </>
  );
}
