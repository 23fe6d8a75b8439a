// The report of the table on show: its labels as they were given, the decisions on them, and its sources.
import type { Engine } from "../../engine/engine.ts";
import { SERVED_WEIGHTS } from "../../engine/pictures.ts";
import { messageOf, type Request } from "../../engine/protocol.ts";
import { runStudy } from "../../engine/run.ts";
import { engineReady } from "../../shell/engine.ts";
import { download } from "../../ui/download.ts";
import type { Reported } from "../../words/report.tsx";
import { checks } from "../../workspace/decisions.ts";
import { hasTestRows, table, type UsableTable } from "../../workspace/table.ts";
import { currentProject, fileName } from "./exports.ts";
import { reviewWith } from "./review/learning.ts";
import { budget, sourcing } from "./state.ts";

async function cleaningOf(engine: Engine, table: UsableTable, request: Request): Promise<Reported["cleaning"]> {
  const review = await reviewWith({ table, request }, checks.value);
  const effects =
    hasTestRows(table) && table.reading.hasFeatures
      ? await engine.work(new AbortController().signal, "decisionEffects", request, table.dataset)
      : undefined;
  const verdicts = [await engine.ask("judgeDecisions", request, review), ...(effects ? [effects.verdict] : [])];
  return { review, decisions: request.decisions, advised: false, verdicts, effect: effects?.overall };
}

/** The very result that the page shows, so that both pay alike. */
async function sourcesOf(engine: Engine): Promise<Reported["sources"]> {
  const state = sourcing.state.value;
  if (!state || state.error) return undefined;
  const { request, dataset } = state.job;
  const result = (state.status === "done" && state.result) || (await runStudy(engine, request, dataset)).result;
  return engine.ask("shareBudget", result, budget.value);
}

export async function downloadReport(): Promise<void> {
  const project = currentProject();
  const shown = table.value;
  const engine = await engineReady;
  if (!project || !shown) return;
  const request = { ...project.request, decisions: project.decisions };
  try {
    const [{ reportHtml }, cleaning, sources] = await Promise.all([
      import("../../words/report.tsx"),
      cleaningOf(engine, shown, request),
      sourcesOf(engine),
    ]);
    const { file, dev, test, chances, votes } = shown.names;
    const weights = shown.reading.thumbnails.length > 0 && !shown.reading.hasWeakFeatures ? SERVED_WEIGHTS : null;
    // The page's own choice of rounds is for valuing rows, which the report leaves out.
    const options = { ...request.options, ...sourcing.state.value?.job.request.options, rounds: null };
    const checked = checks.value.size > 0 ? fileName(shown, " checks.csv") : null;
    const inputs = { dev, test, chances, votes, checked, weights, budget: budget.value };
    const html = reportHtml({
      file,
      reading: shown.reading,
      options: { ...options, ...inputs },
      cleaning,
      sources,
      sourcesAfter: sourcing.state.value?.job.request.decisions.length,
    });
    download(fileName(shown, " report.html"), new Blob([html], { type: "text/html" }));
  } catch (error) {
    alert(`The report could not be made. ${messageOf(error)}`);
  }
}
