import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { ComparisonReport } from "../../engine/protocol.ts";
import { sizesText } from "../../engine/sentences.ts";
import { engineReady } from "../../shell/engine.ts";
import { downloadCsv } from "../../ui/download.ts";
import { duration, plural } from "../../ui/format.ts";
import { Notice } from "../../ui/notice.tsx";
import { ProgressLine } from "../../ui/progress.tsx";
import { decisions } from "../../workspace/decisions.ts";
import { openFirstSample, table } from "../../workspace/table.ts";
import { TablePicker } from "../../workspace/table-picker.tsx";
import { Warnings } from "../../workspace/warnings.tsx";
import { recalled } from "../value/project/keeping.ts";
import { openAnyFile } from "../value/project/project.ts";
import { BoardFigure } from "./board.tsx";
import { Experiment, MainSettings, MoreSettings } from "./settings.tsx";
import { activity, followPlan, plan, resume, shown, stop } from "./state.ts";
import { Transfer } from "./transfer.tsx";
import "./compare.css";

async function exportCurves(name: string, report: ComparisonReport): Promise<void> {
  downloadCsv(`${name}.csv`, (await engineReady).ask("curvesCsv", report));
}

function Status({ fresh }: { fresh: boolean }): JSX.Element {
  const { status, share, secondsLeft } = activity.value;
  const { comparison, plan } = shown.value ?? {};
  const seeds = comparison && plan && `${comparison.seeds} of ${plural(plan.repeats, "seed")} done.`;
  const bands = comparison && comparison.seeds > 1 && "Bands and ± are one standard deviation between seeds.";
  const earlier = shown.value && `Showing the earlier result for ${shown.value.table.names.file}.`;
  return (
    <ProgressLine status={status} share={share} onStop={stop} onContinue={resume}>
      <p>
        <b>{fresh ? seeds : status === "running" ? "Valuing the rows…" : "There are no new results."}</b>{" "}
        {status === "stopped" && "Stopped."}
        {secondsLeft !== undefined && `About ${duration(secondsLeft)} left.`}
      </p>
      <p class="soft small">
        {fresh && comparison && plan ? `${sizesText(comparison.sizes, plan.experiment)} ${bands || ""}` : earlier}
      </p>
    </ProgressLine>
  );
}

export default function Compare(): JSX.Element {
  useEffect(() => {
    recalled.then(openFirstSample);
    return followPlan();
  }, []);
  const [chosen, comparison] = [plan.value, shown.value?.comparison];
  const fresh = shown.value !== undefined && shown.value.table === table.value && shown.value.plan === chosen;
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
      {decisions.value.size > 0 && (
        <Notice>These experiments use the file’s own labels, without your decisions.</Notice>
      )}
      {activity.value.error && <Notice tone="error">{activity.value.error}</Notice>}
      <Status fresh={fresh} />
      {comparison && (
        <div class={fresh ? "stack" : "stack outdated"}>
          {shown.value?.plan.experiment === "transfer" ? (
            <Transfer {...comparison} />
          ) : (
            <div class="columns boards">
              {comparison.boards.map((board) => (
                <BoardFigure key={board.measure} board={board} />
              ))}
            </div>
          )}
          <Warnings warnings={comparison.warnings} />
          <div class="row screen-only">
            <button type="button" onClick={() => exportCurves(shown.value?.plan.experiment ?? "", comparison)}>
              Download the numbers as CSV
            </button>
          </div>
        </div>
      )}
    </div>
  );
}
