// What the user has decided about rows, with undo and redo.
import { computed, signal } from "@preact/signals";
import type { Decision } from "../engine/protocol.ts";

/** By row number. */
export type Decisions = ReadonlyMap<number, Decision>;

interface Ledger {
  /** Every state that undo and redo can reach, and the place of the present one. */
  history: Decisions[];
  at: number;
  /** The decisions that valuing carries out. */
  applied: Decisions;
  /** The decisions as a project file and as this browser last had them. */
  saved?: Decisions;
  kept?: Decisions;
}

const NONE: Decisions = new Map();
const MOST_UNDOS = 200;

const ledger = signal<Ledger>({ history: [NONE], at: 0, applied: NONE });

function amend(change: Partial<Ledger>): void {
  ledger.value = { ...ledger.peek(), ...change };
}

const alike = (a: Decisions, b: Decisions): boolean =>
  a.size === b.size && [...a].every(([row, decision]) => JSON.stringify(decision) === JSON.stringify(b.get(row)));

export const decisions = computed(() => ledger.value.history[ledger.value.at] ?? NONE);
export const applied = computed(() => ledger.value.applied);
export const allApplied = computed(() => alike(decisions.value, applied.value));
export const canUndo = computed(() => ledger.value.at > 0);
export const canRedo = computed(() => ledger.value.at < ledger.value.history.length - 1);
const notInFile = computed(() => decisions.value !== ledger.value.saved && decisions.value.size > 0);
export const hasUnsaved = computed(() => notInFile.value && decisions.value !== ledger.value.kept);

/** The rows that have a decision, or could get one back by undo or redo. */
export function rowsEverDecided(): Set<number> {
  const { history, applied } = ledger.peek();
  return new Set([applied, ...history].flatMap((state) => [...state.keys()]));
}

function change(next: Decisions): void {
  const { history, at } = ledger.peek();
  const earlier = history.slice(0, at + 1).slice(-MOST_UNDOS);
  amend({ history: [...earlier, next], at: earlier.length });
}

export const decide = (changes: [number, Decision][]): void => change(new Map([...decisions.value, ...changes]));

export const withdraw = (row: number): void => change(new Map([...decisions.value].filter(([other]) => other !== row)));

/** Undoes with −1 and redoes with 1. Gives the first row whose decision changed. */
export function travel(step: -1 | 1): number | undefined {
  const { history, at } = ledger.peek();
  const [from, to] = [decisions.value, history[at + step]];
  if (!to) return undefined;
  amend({ at: at + step });
  return [...from.keys(), ...to.keys()].find((row) => from.get(row) !== to.get(row));
}

export const applyDecisions = (): void => amend({ applied: decisions.value });

export const noteStored = (where: "saved" | "kept", stored?: Decisions): void => amend({ [where]: stored });

export function resetDecisions(all = NONE, applied = NONE): void {
  ledger.value = { history: [all], at: 0, applied };
}

/** The browser keeps one table only, so its copy goes too. */
export const mayDiscardDecisions = (): boolean =>
  !notInFile.value || confirm("Your decisions on this table are not saved in a project file. Discard them?");

addEventListener("beforeunload", (event) => {
  if (hasUnsaved.value) event.preventDefault();
});
