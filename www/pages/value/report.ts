// The report of the table on show: its labels as they were given, the decisions on them, and its sources.
import type { Engine } from "../../engine/engine.ts";
import { messageOf, type Request } from "../../engine/protocol.ts";
import { runStudy } from "../../engine/run.ts";
import { engineReady } from "../../shell/engine.ts";
import { download } from "../../ui/download.ts";
import type { Reported } from "../../words/report.tsx";
import { table, type UsableTable } from "../../workspace/table.ts";
import { currentProject, fileName } from "./exports.ts";
import { firstReview } from "./review/first.ts";
import { budget, sourcing } from "./state.ts";

async function cleaningOf(engine: Engine, table: UsableTable, request: Request): Promise<Reported["cleaning"]> {
  const review = await firstReview(engine, table, request);
  const hasTest = table.files.test || table.reading.heldOut.length > 0;
  const effects = hasTest
    ? await engine.work(new AbortController().signal, "decisionEffects", request, table.dataset)
    : [];
  const outlook = review.likelyWrong === null ? undefined : await engine.ask("decisionOutlook", request, review);
  return { review, decisions: request.decisions, advised: false, outlook, effect: effects.at(-1) };
}

async function sourcesOf(engine: Engine): Promise<Reported["sources"]> {
  const [state, amount] = [sourcing.state.value, budget.value];
  if (!state || state.error) return undefined;
  const { request, dataset } = state.job;
  const isKnown = state.status === "done" && request.decisions.length === 0;
  const report =
    (isKnown && state.report) || (await runStudy<"sources">(engine, { ...request, decisions: [] }, dataset)).report;
  return { report, budget: amount, pay: amount ? await engine.ask("shareBudget", report, amount) : undefined };
}

export async function downloadReport(): Promise<void> {
  const [project, shown, engine] = [currentProject(), table.value, await engineReady];
  if (!project || !shown) return;
  const request = { ...project.request, decisions: project.decisions };
  try {
    const [{ reportHtml }, cleaning, sources] = await Promise.all([
      import("../../words/report.tsx"),
      cleaningOf(engine, shown, request),
      sourcesOf(engine),
    ]);
    const html = reportHtml({ names: shown.names, reading: shown.reading, request, cleaning, sources });
    download(fileName(shown, " report.html"), new Blob([html], { type: "text/html" }));
  } catch (error) {
    alert(`The report could not be made. ${messageOf(error)}`);
  }
}
