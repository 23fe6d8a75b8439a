// What the tabs about the model, the matrix and dropping rows show, and the work behind them.
import { batch, computed, effect, signal } from "@preact/signals";
import type { Confusion, Options } from "../../../engine/protocol.ts";
import { Controller } from "../../../runs/controller.ts";
import { applied } from "../../../workspace/decisions.ts";
import { isNumeric, table } from "../../../workspace/table.ts";
import { choices, jobFor, mayRun, review, show, shownBy, slow, valuation, valued, view } from "../state.ts";

/** Dropping is tested unasked only where valuing was this quick, since it takes about twice as long. */
const QUICK_SECONDS = 30;
const QUICK_ROWS = 6000;
const MOST_NOTES = 40;

/** The cell of the matrix that was picked. Until one is, that of the commonest mistake stands in. */
export const picked = signal<Pick<Confusion, "own" | "other">>();
export const confusion = computed(() => {
  const all = valued.value?.result.confusions ?? [];
  return all.find(({ own, other }) => own === picked.value?.own && other === picked.value.other) ?? all[0];
});

export function showConfusion({ own, other }: Confusion): void {
  picked.value = { own, other };
  show("matrix");
}

/** Which rows the pruning tab tries without; with none of these, the lowest-valued. */
export type Dropping = Pick<Options, "rows" | "class" | "harming">;
export const dropping = signal<Dropping>({});
/** The classifier that it retrains, if not the one that made the values. */
export const retrain = signal<string | null>(null);

/** Opens the test of dropping: the lowest-valued rows, those that harm a class, or any rows by their numbers. */
export function testDropping(which: Dropping = {}): void {
  batch(() => {
    dropping.value = which;
    show("prune");
  });
}

// These name rows and classes that another table, or decisions that are carried out, may take away.
const dataset = computed(() => table.value?.dataset);
const method = computed(() => choices.value.method);
effect(() => {
  if (dataset.value && applied.value && method.value) [picked.value, dropping.value] = [undefined, {}];
});

// A project of an earlier release has values and no findings, so it opens on its values.
effect(() => {
  if (valued.value && !valued.value.result.modelCheck && view.peek() === "findings") view.value = "values";
});

effect(() => {
  isNumeric.value;
  retrain.value = null;
});

const isOver = ({ state }: Pick<Controller<"value" | "review" | "classifiers">, "state">) =>
  state.value?.status === "done";

export const comparing: Controller<"classifiers"> = new Controller({
  job() {
    const { model, score, seed } = choices.value;
    return jobFor("classifiers", { model, score, seed });
  },
  mayRun: () =>
    mayRun("model") || (mayRun("findings") && valuation.state.value?.status !== "stopped" && isOver(review)),
});

export const prunesUnasked = computed(
  () =>
    !slow.value &&
    (valuation.state.value?.seconds ?? 0) < QUICK_SECONDS &&
    (table.value?.reading.numbers.length ?? 0) <= QUICK_ROWS,
);

/** The valuations behind a test are kept, so that other rows or another classifier are tested at once. */
const notes = new WeakMap<Uint8Array, Uint8Array[]>();

export const pruning: Controller<"prune"> = new Controller({
  job: () =>
    jobFor("prune", { ...choices.value, ...(view.value === "prune" && { ...dropping.value, retrain: retrain.value }) }),
  mayRun: () =>
    mayRun("prune") || (mayRun("findings") && prunesUnasked.value && isOver(valuation) && isOver(comparing)),
  notes({ dataset }) {
    const known = notes.get(dataset)?.slice(-MOST_NOTES) ?? [];
    notes.set(dataset, known);
    return known;
  },
});

// A slow test waits for Continue, as slow values do.
const pruningJob = computed(() => pruning.state.value?.job);
effect(() => {
  const job = pruningJob.value;
  if (job && slow.value && !job.request.options.rows?.length) pruning.stop();
});

export const compared = shownBy(comparing);
export const pruned = shownBy(pruning);
