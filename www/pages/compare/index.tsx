import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { ComparisonReport, Plan } from "../../engine/protocol.ts";
import { engineReady } from "../../shell/engine.ts";
import { downloadTable } from "../../ui/download.ts";
import { duration, plural } from "../../ui/format.ts";
import { Notice } from "../../ui/notice.tsx";
import { sizesText, verdictText } from "../../words/values.ts";
import { decisions } from "../../workspace/decisions.ts";
import { openFirstSample } from "../../workspace/opening.ts";
import { RunLine } from "../../workspace/run-line.tsx";
import { titleOf } from "../../workspace/settings-fields.tsx";
import { type Table, table } from "../../workspace/table.ts";
import { TablePicker } from "../../workspace/table-picker.tsx";
import { Warnings } from "../../workspace/warnings.tsx";
import { recalled } from "../value/project/keeping.ts";
import { openAnyFile } from "../value/project/project.ts";
import { BoardFigure } from "./board.tsx";
import { nameOf } from "./entrants.ts";
import { Paper } from "./paper.tsx";
import { Experiment, MainSettings, MoreSettings } from "./settings.tsx";
import { comparison, page, plan } from "./state.ts";
import { Transfer } from "./transfer.tsx";
import "./compare.css";

async function exportCurves(name: string, report: ComparisonReport): Promise<void> {
  downloadTable(`${name}.csv`, (await engineReady).ask("curvesCsv", report));
}

/** Where the rows come from, which a choice made on the Value page can change. */
function rowsInUse({ names, reading }: Table, { experiment }: Plan): string {
  const held = reading.heldOut.length > 0 && `the ${plural(reading.heldOut.length, "row")} held out of the table`;
  const test = names.test ?? held;
  const facts = [
    names.dev && `The dev rows are ${names.dev}.`,
    test && (experiment === "noise" ? `Not used: ${test}.` : `The test rows are ${test}.`),
    decisions.value.size > 0 && "These experiments use the file’s own labels, without your decisions.",
  ];
  return facts.filter(Boolean).join(" ");
}

function Status(): JSX.Element {
  const { job, report, status, share, secondsLeft, error } = comparison.state.value ?? {};
  const plan = job?.request.task.plan;
  const waiting = status === "running" ? "Valuing the rows…" : "There are no results.";
  const headline = report && plan ? `${report.seeds} of ${plural(plan.repeats, "seed")} done.` : waiting;
  const verdicts = report?.boards.filter(({ headline }) => headline).map((board) => verdictText(board, nameOf));
  const facts = plan && [
    report && sizesText(report.sizes, plan.experiment),
    table.value && rowsInUse(table.value, plan),
    report && report.seeds > 1 && "Bands and ± are one standard deviation between seeds.",
  ];
  return (
    <>
      {error && <Notice tone="error">{error}</Notice>}
      <RunLine
        status={status}
        share={share}
        outcome={report && `The comparison has ${status === "done" ? "ended" : "paused"}. ${verdicts?.join(" ")}`}
        onStop={() => comparison.stop()}
        onContinue={() => comparison.resume()}
      >
        <p>
          <b>{headline}</b> {status === "stopped" && "Stopped."}
          {status === "running" && secondsLeft !== undefined && `About ${duration(secondsLeft)} left.`}
        </p>
        <p class="soft small facts">{facts?.filter(Boolean).join(" ")}</p>
      </RunLine>
    </>
  );
}

function Results(): JSX.Element | null {
  const { job, report } = comparison.state.value ?? {};
  if (!job || !report) return null;
  const { task, settings } = job.request;
  const scoreName = titleOf("scores", settings.score).toLowerCase();
  return (
    <>
      {task.plan.experiment === "transfer" ? (
        <Transfer boards={report.boards} scoreName={scoreName} />
      ) : (
        <div class="columns boards">
          {report.boards.map((board) => (
            <BoardFigure key={board.measure} board={board} scoreName={scoreName} />
          ))}
        </div>
      )}
      <Warnings warnings={report.warnings} />
      <div class="row screen-only">
        <button type="button" onClick={() => exportCurves(task.plan.experiment, report)}>
          Download the numbers as CSV
        </button>
      </div>
    </>
  );
}

export default function Compare(): JSX.Element {
  page.usePresence();
  useEffect(() => void recalled.then(openFirstSample), []);
  const chosen = plan.value;
  return (
    <div class="tool stack">
      <header>
        <h1>Which method should you trust?</h1>
        <p>The three experiments of the CS-Shapley paper, on any table. Test rows play no part in the values.</p>
      </header>
      <TablePicker onFile={openAnyFile} folds={chosen && <MoreSettings plan={chosen} />}>
        {chosen && <MainSettings plan={chosen} />}
      </TablePicker>
      {chosen && <Experiment plan={chosen} />}
      <Status />
      <div class="stack results">
        <Results />
      </div>
      {chosen && <Paper experiment={chosen.experiment} />}
    </div>
  );
}
