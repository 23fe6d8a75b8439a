import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { CompareResult } from "../../engine/protocol.ts";
import { SAMPLES } from "../../samples/index.ts";
import { engineReady } from "../../shell/engine.ts";
import { screenOf } from "../../shell/router.ts";
import { downloadTable } from "../../ui/download.ts";
import { duration, plural } from "../../ui/format.ts";
import { Notice } from "../../ui/notice.tsx";
import { inFull, verdictOn, verdictsOn } from "../../words/verdicts.ts";
import { decisions } from "../../workspace/decisions.ts";
import { openUnlessOpen } from "../../workspace/opening.ts";
import { RunLine } from "../../workspace/run-line.tsx";
import { scoreOf, titleOf } from "../../workspace/settings-fields.tsx";
import { type Table, table } from "../../workspace/table.ts";
import { TablePicker } from "../../workspace/table-picker.tsx";
import { Warnings } from "../../workspace/warnings.tsx";
import { recalled } from "../value/project/keeping.ts";
import { openAnyFile } from "../value/project/project.ts";
import { BoardFigure } from "./board.tsx";
import { Command } from "./command.tsx";
import { Paper } from "./paper.tsx";
import { Experiment, MainSettings, MoreSettings } from "./settings.tsx";
import { changeChoices, choices, comparison, EXAMPLE, page } from "./state.ts";
import { Transfer } from "./transfer.tsx";
import "./compare.css";

const MORE_SEEDS = 5;

async function exportCurves(name: string, result: CompareResult): Promise<void> {
  downloadTable(`${name}.csv`, (await engineReady).ask("curvesCsv", result));
}

/** Where the rows come from, which a choice made on the Value page can change. */
function rowsInUse({ names, reading }: Table): string {
  const held = reading.heldOut.length > 0 && `the ${plural(reading.heldOut.length, "row")} held out of the table`;
  const test = names.test ?? held;
  const facts = [
    names.dev && `The dev rows (the validation set) are ${names.dev}.`,
    test && (choices.value.task === "noise" ? `Not used: ${test}.` : `The test rows are ${test}.`),
    decisions.value.size > 0 && "These experiments use the file’s own labels, without your decisions.",
  ];
  return facts.filter(Boolean).join(" ");
}

function Status(): JSX.Element {
  const { result, status, share, secondsLeft, error } = comparison.state.value ?? {};
  const waiting = status === "running" ? "Valuing the rows…" : "There are no results.";
  const headline = result ? `${result.seeds} of ${plural(choices.value.repeats, "seed")} done.` : waiting;
  const verdicts = verdictsOn("lead", result).map(inFull);
  const facts = [
    inFull(verdictOn("rows", result)),
    table.value && rowsInUse(table.value),
    result && result.seeds > 1 && "Bands and ± are one standard deviation between seeds.",
  ];
  return (
    <>
      {error && <Notice tone="error">{error}</Notice>}
      <RunLine
        status={status}
        share={share}
        outcome={result && `The comparison has ${status === "done" ? "ended" : "paused"}. ${verdicts.join(" ")}`}
        onStop={() => comparison.stop()}
        onContinue={() => comparison.resume()}
      >
        <p>
          <b>{headline}</b> {status === "stopped" && "Stopped."}
          {status === "done" && choices.value.task !== "transfer" && result?.boards[0]?.verdict?.message}
          {status === "running" && secondsLeft !== undefined && `About ${duration(secondsLeft)} left.`}
        </p>
        <p class="soft small facts">{facts.filter(Boolean).join(" ")}</p>
      </RunLine>
      {status === "done" && result?.seeds === 1 && (
        <div class="row screen-only">
          <button type="button" class="primary" onClick={() => changeChoices({ repeats: MORE_SEEDS })}>
            Run {MORE_SEEDS} seeds, to see whether the lead is luck
          </button>
        </div>
      )}
    </>
  );
}

function Results(): JSX.Element | null {
  const result = comparison.state.value?.result;
  if (!result) return null;
  const { task, score } = choices.value;
  const scoreName = titleOf("scores", scoreOf({ score })).toLowerCase();
  return (
    <>
      {task === "transfer" ? (
        <Transfer boards={result.boards} scoreName={scoreName} />
      ) : (
        <div class="columns boards">
          {result.boards.map((board) => (
            <BoardFigure key={board.measure} board={board} scoreName={scoreName} />
          ))}
        </div>
      )}
      <Warnings notices={result.notices} onSetting={changeChoices} />
      <div class="row screen-only">
        <button type="button" onClick={() => exportCurves(`${task}`, result)}>
          Download the numbers as CSV
        </button>
      </div>
    </>
  );
}

export default function Compare(): JSX.Element {
  page.usePresence();
  useEffect(() => void recalled.then(() => openUnlessOpen(SAMPLES.find(({ name }) => name === EXAMPLE.sample))), []);
  const chosen = choices.value;
  return (
    <div class="tool stack">
      <header>
        <h1>Which method should you trust?</h1>
        <p>
          Run the CS-Shapley paper’s three experiments on any table. The winner depends on the table and the classifier:
          see <a href={screenOf("explore", { step: "evidence" })}>where each method won for us</a>.
        </p>
      </header>
      <TablePicker onFile={openAnyFile} folds={<MoreSettings chosen={chosen} />}>
        <MainSettings chosen={chosen} />
      </TablePicker>
      <Experiment chosen={chosen} />
      <Status />
      <div class="stack results">
        <Results />
      </div>
      {table.value && <Command table={table.value} chosen={chosen} />}
      <Paper experiment={chosen.task ?? "removal"} />
    </div>
  );
}
