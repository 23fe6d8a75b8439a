// What the Explain tab is asked about, and the work that answers it.
import { batch, computed, effect, signal } from "@preact/signals";
import { catalogue } from "../../../engine/options.ts";
import { type Edit, messageOf, type Options, type TableSurvey } from "../../../engine/protocol.ts";
import { Controller } from "../../../runs/controller.ts";
import { engineReady } from "../../../shell/engine.ts";
import { isNumeric, table } from "../../../workspace/table.ts";
import { choices, jobFor, mayRun, show } from "../state.ts";

/** Each row is a game of its own, so more would be slow. */
export const MOST_ROWS = 50;
/** The training rows are valued again once the edits have rested this long. */
const REST_MS = 400;

/** The mistake at a place in the list of them, all mistakes of one kind, or rows by their places. */
export type Subject = { mistake: number } | { label: string; predicted: string } | { places: number[] };

/** An edit, with its cell as it is shown. */
export interface ShownEdit extends Edit {
  text: string;
}

export const subject = signal<Subject>({ mistake: 0 });
/** Missing for each row's own label. */
export const chosenClass = signal<string>();
export const edits = signal<ShownEdit[]>([]);
const restedEdits = signal<ShownEdit[]>([]);
/** The class of the waterfall on show, which the charts of the whole table follow. */
export const shownClass = signal<string>();
/** Missing while the tab follows the page's settings. */
const chosenModel = signal<string>();
export const model = computed(() => chosenModel.value ?? choices.value.model);

export function ask(next: Subject, about?: string): void {
  batch(() => {
    subject.value = next;
    chosenClass.value = about;
    edits.value = restedEdits.value = [];
  });
}

/** Opens the tab on rows of the table, by their places. */
export function explainRows(places: number[]): void {
  ask({ places });
  show("explain");
}

/** Opens the tab on the rows with one label that the model takes for another. */
export function explainCell(label: string, predicted: string): void {
  ask({ label, predicted });
  chosenModel.value = undefined;
  show("explain");
}

/** The rows stay, so that two models can be compared on them. */
export function chooseModel(name: string): void {
  batch(() => {
    if (named.value.length > 0) subject.value = { places: named.value };
    chosenModel.value = name;
  });
}

export function edit(change: ShownEdit): void {
  edits.value = [...edits.value.filter(({ column }) => column !== change.column), change];
}

const dataset = computed(() => table.value?.dataset);
effect(() => {
  if (!dataset.value) return;
  ask({ mistake: 0 });
  shownClass.value = undefined;
});

const pageModel = computed(() => choices.value.model);
effect(() => {
  pageModel.value;
  isNumeric.value;
  chosenModel.value = undefined;
});

effect(() => {
  const latest = edits.value;
  const timer = setTimeout(() => {
    restedEdits.value = latest;
  }, REST_MS);
  return () => clearTimeout(timer);
});

const settings = (): Options => ({ model: model.value, score: choices.value.score, seed: choices.value.seed });

const surveyJob = computed(() => jobFor("explain", settings()));
const surveyed = signal<{ job: object; value?: TableSurvey; error?: string }>();
export const survey = computed(() => (surveyed.value?.job === surveyJob.value ? surveyed.value : undefined));

effect(() => {
  const job = surveyJob.value;
  if (!job || survey.value || !mayRun("explain")) return;
  const halt = new AbortController();
  const keep = (found: object) => {
    if (!halt.signal.aborted) surveyed.value = { job, ...found };
  };
  engineReady
    .then((engine) => engine.work(halt.signal, "surveyTable", job.request, job.dataset))
    .then(
      (value) => keep({ value }),
      (error) => keep({ error: messageOf(error) }),
    );
  return () => halt.abort();
});

/** All the rows that the subject names. A model that makes no mistake is asked about any row. */
export const named = computed((): number[] => {
  const [asked, found] = [subject.value, survey.value?.value];
  if (!found) return [];
  if ("places" in asked) return asked.places;
  const { mistakes, overview } = found;
  const wanted =
    "mistake" in asked
      ? mistakes.slice(Math.min(asked.mistake, mistakes.length - 1)).slice(0, 1)
      : mistakes.filter(({ label, predicted }) => label === asked.label && predicted === asked.predicted);
  return wanted.length > 0 ? wanted.map(({ place }) => place) : [mistakes[0]?.place ?? overview[0] ?? 0];
});

function jobWith(shown: ShownEdit[]) {
  const job = jobFor("explain", { ...settings(), class: chosenClass.value });
  const focus = { places: named.value.slice(0, MOST_ROWS), edits: shown.map(({ column, cell }) => ({ column, cell })) };
  return job && focus.places.length > 0 ? { ...job, request: { ...job.request, focus } } : undefined;
}

/** The prediction that both games share out. */
export const question = computed(() => jobWith(edits.value));
export type Question = NonNullable<typeof question.value>;

export const canValueRows = computed(
  () => catalogue.models.find(({ name }) => name === model.value)?.pace !== "targetOnly",
);
export const isEditing = computed(() => edits.value !== restedEdits.value);

export const explaining: Controller<"explain"> = new Controller({
  job: () => (canValueRows.value ? jobWith(restedEdits.value) : undefined),
  mayRun: () => mayRun("explain") && !isEditing.value,
});

export const overviewing: Controller<"shapOverview"> = new Controller({
  job: () =>
    survey.value?.value?.players && shownClass.value !== undefined
      ? jobFor("shapOverview", { ...settings(), class: shownClass.value })
      : undefined,
  mayRun: () => mayRun("explain") && !isEditing.value,
});
