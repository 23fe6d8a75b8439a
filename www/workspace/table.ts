// The table that the Value and Compare pages work on. A file that cannot be used never displaces one that can.
import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { defaults } from "../engine/options.ts";
import type { FolderFile } from "../engine/pictures.ts";
import {
  type Files,
  messageOf,
  type Names,
  type Options,
  type Reading,
  Refusal,
  type Role,
} from "../engine/protocol.ts";
import { engineReady } from "../shell/engine.ts";
import { mayDiscardDecisions, resetDecisions, rowsEverDecided } from "./decisions.ts";

interface Origin {
  files: Files;
  /** Those that say how to read the files, and which rows to use. */
  options: Options;
  /** Rows that are never held out. */
  spared?: number[];
  names: Names;
}

export interface Table extends Origin {
  reading: Reading;
}

export interface UsableTable extends Table {
  dataset: Uint8Array;
}

interface Workspace {
  /** The last table that could be used. Decisions are about this one. */
  table?: UsableTable;
  /** A table that was read but cannot be valued as it stands. The preview shows it, so that its roles can be mended. */
  draft?: Table;
  /** Why the latest file or change was refused, and a way to try again if the fault was not the file's. */
  problem?: { text: string; retry?(): void };
  /** The file being read, with its origin once that is known, so that a second change builds on the first. */
  busy?: { name: string; halt: AbortController; origin?: Origin; pictures?: { done: number; all: number } };
}

const state = signal<Workspace>({});

function amend(change: Workspace): void {
  state.value = { ...state.peek(), ...change };
}

export const workspace: ReadonlySignal<Workspace> = state;
/** The table in the preview, if it can be used. Results are only ever of this one. */
export const table = computed(() => (state.value.draft ? undefined : state.value.table));
export const isNumeric = computed(() => Boolean(table.value?.reading.summary.numeric));
export const hasVotes = computed(() => Boolean(table.value?.reading.summary.votes));
/** With no features there is no model, so the review is all that there is to show. */
export const isVotesAlone = computed(() => table.value?.reading.hasFeatures === false);
export const isReading = computed(() => state.value.busy !== undefined);

/** The folder that each file of features was made from. */
export const pictureFolders = new WeakMap<Uint8Array, FolderFile[]>();

export const hasDevRows = (origin?: Origin): boolean => Boolean(origin?.files.dev || origin?.options.latest);

/** Beside a dev file, the latest rows are test rows. */
export const hasTestRows = ({ files, options }: Origin): boolean =>
  Boolean(files.test || options.holdOut || (files.dev && options.latest));

const whence = ({ files }: Table): object => pictureFolders.get(files.file) ?? files.file;

/** Whether row numbers and labels mean the same in both, so that decisions carry over. */
function sameRows(a: Table, b: Table): boolean {
  const [one, other] = [a.reading.summary, b.reading.summary];
  const sameLayout = (["label", "headerRow", "sheet"] as const).every((key) => one[key] === other[key]);
  const stillThere = (name: string) => other.classes.some((each) => each.name === name);
  return (
    whence(a) === whence(b) &&
    sameLayout &&
    one.rows === other.rows &&
    one.numeric === other.numeric &&
    one.classes.every(({ name }) => stillThere(name))
  );
}

/** An origin that brings work of its own, as a project does. */
interface Opening extends Origin {
  reading?: Reading;
  /** Runs in the same step as the table's change. */
  adopted?(): void;
}

const carriesOver = (next: Table): boolean => Boolean(state.value.table && sameRows(state.value.table, next));

/** Rows that the user has decided on never become test rows. */
async function read(origin: Origin, signal: AbortSignal, spared: number[] = []): Promise<Table> {
  const reading = await (await engineReady).readUnless(signal, "readTable", origin.files, origin.options, spared);
  const next = { ...origin, spared, reading };
  const decided = carriesOver(next) ? rowsEverDecided() : new Set();
  const caught = next.reading.heldOut.filter((row) => decided.has(row));
  return caught.length > 0 ? read(origin, signal, [...spared, ...caught]) : next;
}

export async function openTable(
  name: string,
  find: (signal: AbortSignal) => Promise<Opening>,
  expected?: Origin,
): Promise<void> {
  cancelReading();
  const halt = new AbortController();
  amend({ busy: { name, halt, origin: expected } });
  try {
    const { reading: known, adopted, ...origin } = await find(halt.signal);
    halt.signal.throwIfAborted();
    amend({ busy: { name, halt, origin } });
    const next = known ? { ...origin, reading: known } : await read(origin, halt.signal);
    halt.signal.throwIfAborted();
    const { dataset, summary } = next.reading;
    if (dataset) adopt({ ...next, dataset }, adopted);
    else amend({ busy: undefined, draft: next, problem: { text: `${name}: ${summary.problem?.message}` } });
  } catch (error) {
    const retry = error instanceof Refusal ? undefined : () => void openTable(name, find);
    if (!halt.signal.aborted) amend({ busy: undefined, problem: { text: `${name}: ${messageOf(error)}`, retry } });
  }
}

export function cancelReading(): void {
  state.peek().busy?.halt.abort();
  amend({ busy: undefined });
}

function adopt(next: UsableTable, adopted: Opening["adopted"]): void {
  const keepsDecisions = !adopted && carriesOver(next);
  if (!keepsDecisions && !mayDiscardDecisions()) {
    amend({ busy: undefined });
    return;
  }
  batch(() => {
    if (!keepsDecisions) resetDecisions();
    state.value = { table: next };
    adopted?.();
  });
}

/** The table in the preview. */
export const previewed = (): Table | undefined => state.value.draft ?? state.value.table;

export const latestOrigin = (): Origin | undefined => state.value.busy?.origin ?? previewed();

/** Reads the previewed table again, in another way. */
export async function changeOptions(change: Options): Promise<void> {
  const old = latestOrigin();
  if (!old) return;
  const origin = { files: old.files, names: old.names, options: { ...old.options, ...change } };
  await openTable(old.names.file, async () => origin, origin);
}

/** The option that gives a column each role. */
const ROLE_OPTIONS = {
  label: "label",
  number: "number",
  category: "category",
  text: "text",
  vector: "vector",
  ignored: "ignore",
  group: "group",
  id: "id",
  source: "source",
  annotator: "annotator",
} satisfies Partial<Record<Role, keyof Options>>;

export const roleGivenBy = (option: string): Role | undefined =>
  Object.entries(ROLE_OPTIONS).find(([, name]) => name === option)?.[0] as Role | undefined;

/** The options that name no column. */
export const NO_ROLES: Options = Object.fromEntries(
  [...Object.values(ROLE_OPTIONS), "literal", "keepExtremes", "bands", "unlabelled", "time"].map((name) => [
    name,
    Reflect.get(defaults, name),
  ]),
);

export function chooseRole(column: string, role: Role): Promise<void> {
  const options = { ...defaults, ...latestOrigin()?.options };
  const changes = Object.entries(ROLE_OPTIONS).map(([its, name]) => {
    const held = options[name];
    if (Array.isArray(held))
      return [name, [...held.filter((other) => other !== column), ...(its === role ? [column] : [])]];
    return [name, its === role ? column : held === column ? null : held];
  });
  return changeOptions({ ...Object.fromEntries(changes), ...(role === "label" && { bands: null, unlabelled: null }) });
}

export function readLiterally(column: string, wanted: boolean): Promise<void> {
  const others = (latestOrigin()?.options.literal ?? []).filter((other) => other !== column);
  return changeOptions({ literal: wanted ? [...others, column] : others });
}

export const dismissProblem = (): void => amend({ draft: undefined, problem: undefined });

export const reportProblem = (text: string, retry?: () => void): void => amend({ problem: { text, retry } });

export function reportReading(done: number, all: number): void {
  const { busy } = state.peek();
  if (busy) amend({ busy: { ...busy, pictures: { done, all } } });
}
