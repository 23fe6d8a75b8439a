// What the user has decided about rows and which of them they have checked, with undo and redo.
import { computed, signal } from "@preact/signals";
import type { Check, Decision } from "../engine/protocol.ts";

/** By row number. */
export type Decisions = ReadonlyMap<number, Decision>;
export type Checks = ReadonlyMap<number, Check>;

/** A check is what the user knows of a row, and a decision is what they do with it. */
interface Work {
  decisions: Decisions;
  checks: Checks;
}

interface Ledger {
  /** Every state that undo and redo can reach, and the place of the present one. */
  history: Work[];
  at: number;
  /** What valuing carries out. */
  applied: Work;
  /** The decisions as a project file and as this browser last had them. */
  saved?: Decisions;
  kept?: Decisions;
}

const NONE: Work = { decisions: new Map(), checks: new Map() };
const MOST_UNDOS = 200;

const ledger = signal<Ledger>({ history: [NONE], at: 0, applied: NONE });

function amend(change: Partial<Ledger>): void {
  ledger.value = { ...ledger.peek(), ...change };
}

const alike = (a: Decisions, b: Decisions): boolean =>
  a.size === b.size && [...a].every(([row, decision]) => JSON.stringify(decision) === JSON.stringify(b.get(row)));

const work = computed(() => ledger.value.history[ledger.value.at] ?? NONE);
export const decisions = computed(() => work.value.decisions);
export const checks = computed(() => work.value.checks);
export const applied = computed(() => ledger.value.applied.decisions);
export const appliedChecks = computed(() => ledger.value.applied.checks);
export const allApplied = computed(() => alike(decisions.value, applied.value));
export const canUndo = computed(() => ledger.value.at > 0);
export const canRedo = computed(() => ledger.value.at < ledger.value.history.length - 1);
const notInFile = computed(
  () => decisions.value !== ledger.value.saved && decisions.value.size + checks.value.size > 0,
);
export const hasUnsaved = computed(() => notInFile.value && decisions.value !== ledger.value.kept);

const rowsIn = ({ decisions, checks }: Work): number[] => [...decisions.keys(), ...checks.keys()];

/** The rows that have a decision or a check, or could get one back by undo or redo. */
export function rowsEverDecided(): Set<number> {
  const { history, applied } = ledger.peek();
  return new Set([applied, ...history].flatMap(rowsIn));
}

function change(next: Work): void {
  const { history, at } = ledger.peek();
  const earlier = history.slice(0, at + 1).slice(-MOST_UNDOS);
  amend({ history: [...earlier, next], at: earlier.length });
}

function without<T>(all: ReadonlyMap<number, T>, rows: number[]): Map<number, T> {
  const rest = new Map(all);
  for (const row of rows) rest.delete(row);
  return rest;
}

/** A row keeps its check if it is dropped. Any other decision overrules the check. */
export function decide(changes: [number, Decision][]): void {
  const overruled = changes.flatMap(([row, { action }]) => (action !== "drop" && checks.value.has(row) ? row : []));
  change({
    decisions: new Map([...decisions.value, ...changes]),
    checks: overruled.length > 0 ? without(checks.value, overruled) : checks.value,
  });
}

/** Each check comes with its row and with the decision that follows from it, if one does. */
export function check(changes: [number, Check, Decision | undefined][]): void {
  const next = { decisions: new Map(decisions.value), checks: new Map(checks.value) };
  for (const [row, answer, decision] of changes) {
    next.checks.set(row, answer);
    if (decision) next.decisions.set(row, decision);
    else next.decisions.delete(row);
  }
  change(next);
}

export const withdraw = (row: number): void =>
  change({ decisions: without(decisions.value, [row]), checks: without(checks.value, [row]) });

/** Undoes with −1 and redoes with 1. Gives the first row whose decision or check changed. */
export function travel(step: -1 | 1): number | undefined {
  const { history, at } = ledger.peek();
  const [from, to] = [work.value, history[at + step]];
  if (!to) return undefined;
  amend({ at: at + step });
  const differs = (row: number) =>
    from.decisions.get(row) !== to.decisions.get(row) || from.checks.get(row) !== to.checks.get(row);
  return [...rowsIn(from), ...rowsIn(to)].find(differs);
}

export const applyDecisions = (): void => amend({ applied: work.value });

export const noteStored = (where: "saved" | "kept", stored?: Decisions): void => amend({ [where]: stored });

/** As a project lists them. */
interface Listed {
  decisions: Iterable<[number, Decision]>;
  checks?: Iterable<[number, Check]>;
}

export function resetDecisions(all: Listed = NONE, applied: Listed = NONE): void {
  const workOf = ({ decisions, checks }: Listed) => ({ decisions: new Map(decisions), checks: new Map(checks) });
  ledger.value = { history: [workOf(all)], at: 0, applied: workOf(applied) };
}

/** The browser keeps one table only, so its copy goes too. */
export const mayDiscardDecisions = (): boolean =>
  !notInFile.value || confirm("Your decisions on this table are not saved in a project file. Discard them?");

addEventListener("beforeunload", (event) => {
  if (hasUnsaved.value) event.preventDefault();
});
