// What the Value page shows. It outlives the page, so leaving and coming back loses nothing.
import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import type { GrowthReport, Report, Request, ReviewReport, Settings, SourcesReport } from "../../engine/protocol.ts";
import { Controller } from "../../runs/controller.ts";
import { presence } from "../../runs/presence.ts";
import { catalogue } from "../../shell/engine.ts";
import { quickRows } from "../../words/values.ts";
import { applied } from "../../workspace/decisions.ts";
import { isReading, table, type UsableTable } from "../../workspace/table.ts";

const PATIENCE_SECONDS = 60;
/** Values get this long to themselves before the labels are checked. */
const HEAD_START_SECONDS = 2;

type Studied = "value" | "review" | "sources" | "growth";

export type Choices = Pick<Request, "settings" | "stop">;

/** A report, with all that it was made from. */
export interface Result<Kind> {
  table: UsableTable;
  request: Request;
  report: Kind;
}

const changes = signal<Partial<Choices>>({});

export const choices = computed((): Choices | undefined => {
  if (!catalogue.value) return undefined;
  const { defaults, usualRounds } = catalogue.value;
  const stop = { rounds: usualRounds, patience: PATIENCE_SECONDS };
  return { settings: { ...defaults.settings, mode: "until-stable" }, stop, ...changes.value };
});

export function changeChoices(change: Partial<Choices>): void {
  changes.value = { ...changes.value, ...change };
}

export function changeSettings(change: Partial<Settings>): void {
  if (choices.value) changeChoices({ settings: { ...choices.value.settings, ...change } });
}

export const view = signal<"values" | "review" | "sources" | "growth">("values");
export const budget = signal<number>();
/** Places among the table's rows. */
export const selected = signal<number>();
export const hovered = signal<number>();

effect(() => {
  if (table.value) [selected.value, hovered.value] = [undefined, undefined];
});

export const sourceColumn = computed(
  () => table.value?.reading.summary.columns.find(({ role }) => role === "source")?.name,
);

effect(() => {
  if (sourceColumn.value) view.value = "sources";
  else if (view.peek() === "sources") view.value = "values";
});

export const page = presence();
/** Only the work of the view on show runs, so that Stop stops it all. */
const mayRun = (...views: (typeof view.value)[]): boolean =>
  page.isPresent() && !isReading.value && views.includes(view.value);

/** The two take turns, since a long round of values would keep the review's short units waiting. */
const reviewHasTurn = (): boolean => {
  const { status, seconds = 0 } = valuation.state.value ?? {};
  const valuesCanWait = status !== "running" || seconds > HEAD_START_SECONDS || view.value === "review";
  return review.state.value?.status === "running" && valuesCanWait;
};

function jobFor<K extends Studied>(kind: K, chosen?: Choices) {
  if (!table.value || !chosen) return undefined;
  const { data, dataset } = table.value;
  return { dataset, request: { task: { kind }, data, decisions: [...applied.value], ...chosen } };
}

export const valuation: Controller<"value"> = new Controller({
  job: () => jobFor("value", choices.value),
  mayRun: () => mayRun("values", "review") && !reviewHasTurn(),
  isBehind: (report, shown) =>
    report.rounds < shown.rounds || Number(report.settings.splits) < Number(shown.settings.splits),
});

/** The size of a sample that would be quick, if the table is too long for the choices. */
export const quickSample = computed(() => {
  const [offered, chosen] = [catalogue.value, choices.value];
  return offered && chosen && table.value && quickRows(offered, chosen.settings, table.value.reading);
});

// A slow run waits for Continue. The job is apart, so that continuing does not stop it again.
const valuationJob = computed(() => valuation.state.value?.job);
effect(() => {
  if (valuationJob.value && quickSample.value) valuation.stop();
});

export const review: Controller<"review"> = new Controller({
  job() {
    const [usual, seed] = [catalogue.value?.defaults.settings, choices.value?.settings.seed ?? 0];
    return jobFor("review", usual && { settings: { ...usual, seed }, stop: {} });
  },
  mayRun: () => mayRun("values", "review") && reviewHasTurn(),
});

/** The choices that matter where the rows are not the players. */
function modelChoices(): Choices | undefined {
  if (!catalogue.value || !choices.value) return undefined;
  const { model, score, seed, splits } = choices.value.settings;
  return {
    settings: {
      ...catalogue.value.defaults.settings,
      model,
      score,
      seed,
      splits: table.value?.files.dev ? null : splits,
    },
    stop: {},
  };
}

export const sourcing: Controller<"sources"> = new Controller({
  job: () => (sourceColumn.value ? jobFor("sources", modelChoices()) : undefined),
  mayRun: () => mayRun("sources"),
});

export const growing: Controller<"growth"> = new Controller({
  job: () => jobFor("growth", modelChoices()),
  mayRun: () => mayRun("growth"),
});

export const isReviewing = computed(reviewHasTurn);

function resultOf<K extends Studied>({ state }: Controller<K>) {
  // Apart, so that the ticking clock does not draw every chart again.
  const [request, report] = [computed(() => state.value?.job.request), computed(() => state.value?.report)];
  return computed(
    () =>
      table.value &&
      request.value &&
      report.value && { table: table.value, request: request.value, report: report.value },
  );
}

export const valued: ReadonlySignal<Result<Report> | undefined> = resultOf(valuation);
export const reviewed: ReadonlySignal<Result<ReviewReport> | undefined> = resultOf(review);
export const sourced: ReadonlySignal<Result<SourcesReport> | undefined> = resultOf(sourcing);
export const grown: ReadonlySignal<Result<GrowthReport> | undefined> = resultOf(growing);
