// What the Value page shows. It outlives the page, so leaving and coming back loses nothing.
import { batch, computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { defaults } from "../../engine/options.ts";
import type { Options, Request, ResultOf, Task } from "../../engine/protocol.ts";
import { Controller } from "../../runs/controller.ts";
import { presence } from "../../runs/presence.ts";
import { slowness } from "../../words/pace.ts";
import { applied, appliedChecks } from "../../workspace/decisions.ts";
import { type Choices, suited } from "../../workspace/settings-fields.tsx";
import {
  hasDevRows,
  hasVotes,
  isNumeric,
  isReading,
  isVotesAlone,
  table,
  type UsableTable,
} from "../../workspace/table.ts";
import { reviewNotes } from "./review/notes.ts";

/** Values get this long to themselves before the labels are checked. */
const HEAD_START_SECONDS = 2;

/** A result, with all that it was made from. */
export interface Shown<Kind> {
  table: UsableTable;
  request: Request;
  result: Kind;
}

/** As the user left them. Some may not work for the open table, and return with one that they do work for. */
const wishes = signal<Choices>(defaults);
export const choices = computed(() => suited(wishes.value));

export function changeChoices(change: Options): void {
  wishes.value = { ...wishes.value, ...change };
}

export type View = "findings" | "model" | "matrix" | "review" | "explain" | "prune" | "values" | "sources" | "growth";
/** The tabs that show the values of rows, or the review that runs beside them. */
const OF_ROWS: View[] = ["findings", "matrix", "review", "values"];
export const view = signal<View>("findings");
export const budget = signal<number>();
/** Places among the table's rows. */
export const selected = signal<number>();
export const hovered = signal<number>();

/** Opens a tab, on one row if a place is given. */
export function show(next: View, place?: number): void {
  batch(() => {
    [view.value, selected.value] = [next, place];
  });
  // A button far down one tab may lead to another, which is read from its top.
  document.querySelector(".tabs")?.scrollIntoView({ block: "nearest" });
}

effect(() => {
  if (table.value) [selected.value, hovered.value] = [undefined, undefined];
});

export const sourceColumn = computed(
  () => table.value?.reading.summary.columns.find(({ role }) => role === "source")?.name,
);

/** With no column of sources, annotators take their place. */
export const hasSources = computed(() => (Boolean(sourceColumn.value) || hasVotes.value) && !isVotesAlone.value);

effect(() => {
  if (!isVotesAlone.value && sourceColumn.value) view.value = "sources";
  else if (hasVotes.value) view.value = "review";
  else if (view.peek() === "sources") view.value = "findings";
});

effect(() => {
  if (isNumeric.value && view.peek() === "matrix") view.value = "findings";
});

export const page = presence();
/** Only the work of the view on show runs, so that Stop stops it all. */
export const mayRun = (...views: View[]): boolean => page.isPresent() && !isReading.value && views.includes(view.value);

/** The two take turns, since a long round of values would keep the review's short units waiting. */
const reviewHasTurn = (): boolean => {
  const { status, seconds = 0 } = valuation.state.value ?? {};
  const valuesCanWait = status !== "running" || seconds > HEAD_START_SECONDS || view.value === "review";
  return review.state.value?.status === "running" && valuesCanWait;
};

export function jobFor<K extends Task>(task: K, chosen: Options) {
  if (!table.value) return undefined;
  const { options, spared, dataset } = table.value;
  // A review is of the labels as they were given. Values take the checks as decisions, unless they need them as dev rows.
  const decisions = task === "review" ? [] : [...applied.value];
  const checks = task === "value" && options.checkedDev ? [...appliedChecks.value] : [];
  return { dataset, request: { task, options: { ...chosen, ...options }, spared, decisions, checks } };
}

export const valuation: Controller<"value"> = new Controller({
  job: () => (isVotesAlone.value ? undefined : jobFor("value", choices.value)),
  mayRun: () => mayRun(...OF_ROWS) && !reviewHasTurn(),
  isBehind: (result, shown) =>
    result.settings.rounds < shown.settings.rounds || Number(result.settings.splits) < Number(shown.settings.splits),
});

/** Missing unless the table is too long for the choices. */
export const slow = computed(() =>
  table.value?.reading.hasFeatures ? slowness(choices.value, table.value.reading) : undefined,
);

// A slow run waits for Continue. The job is apart, so that continuing does not stop it again.
const valuationJob = computed(() => valuation.state.value?.job);
effect(() => {
  if (valuationJob.value && slow.value) valuation.stop();
});

export const review: Controller<"review"> = new Controller({
  job: () => jobFor("review", { seed: choices.value.seed }),
  mayRun: () => mayRun(...OF_ROWS) && reviewHasTurn(),
  notes: reviewNotes,
});

/** The choices that matter where the rows are not the players. */
function modelChoices(): Options {
  const { model, score, seed, splits } = choices.value;
  return { model, score, seed, splits: hasDevRows(table.value) ? null : splits };
}

export const sourcing: Controller<"sources"> = new Controller({
  job: () => (hasSources.value ? jobFor("sources", modelChoices()) : undefined),
  mayRun: () => mayRun("sources"),
});

export const growing: Controller<"growth"> = new Controller({
  job: () => jobFor("growth", modelChoices()),
  mayRun: () => mayRun("growth"),
});

export const isReviewing = computed(reviewHasTurn);

export function shownBy<K extends Task>({ state }: Controller<K>): ReadonlySignal<Shown<ResultOf<K>> | undefined> {
  // Apart, so that the ticking clock does not draw every chart again.
  const request = computed(() => state.value?.job.request);
  const result = computed(() => state.value?.result);
  return computed(
    () =>
      table.value &&
      request.value &&
      result.value && { table: table.value, request: request.value, result: result.value },
  );
}

export const valued = shownBy(valuation);
export const reviewed = shownBy(review);
export const sourced = shownBy(sourcing);
export const grown = shownBy(growing);
