// What the user has decided about rows, with undo.
import { batch, computed, signal } from "@preact/signals";
import type { Decision } from "../engine/protocol.ts";

/** By row number. */
export type Decisions = ReadonlyMap<number, Decision>;

const NONE: Decisions = new Map();
const MOST_UNDOS = 200;

export const decisions = signal(NONE);
/** The decisions that the values on show take into account. */
export const applied = signal(NONE);
/** The decisions as they were last saved to a project file. */
export const saved = signal<Decisions>();
/** The decisions as they were last kept in this browser. */
export const kept = signal<Decisions>();
const earlier = signal<Decisions[]>([]);

export const canUndo = computed(() => earlier.value.length > 0);
const notInFile = computed(() => decisions.value !== saved.value && decisions.value.size > 0);
export const hasUnsaved = computed(() => notInFile.value && decisions.value !== kept.value);

function change(next: Decisions): void {
  batch(() => {
    earlier.value = [...earlier.value.slice(-MOST_UNDOS), decisions.value];
    decisions.value = next;
  });
}

export const decide = (changes: [number, Decision][]): void => change(new Map([...decisions.value, ...changes]));

export const withdraw = (row: number): void => change(new Map([...decisions.value].filter(([other]) => other !== row)));

/** Gives the first row whose decision was undone. */
export function undo(): number | undefined {
  const [now, before] = [decisions.value, earlier.value.at(-1)];
  if (!before) return undefined;
  batch(() => {
    [decisions.value, earlier.value] = [before, earlier.value.slice(0, -1)];
  });
  return [...now.keys(), ...before.keys()].find((row) => now.get(row) !== before.get(row));
}

export function restoreDecisions(all: Decisions, inValues: Decisions): void {
  [decisions.value, saved.value, applied.value, earlier.value] = [all, all, inValues, []];
}

export const clearDecisions = (): void => restoreDecisions(NONE, NONE);

export const decisionText = (decision: Decision): string =>
  decision.action === "relabel" ? `relabel as ${decision.label}` : decision.action;

/** The browser keeps one table only, so its copy goes too. */
export const mayDiscardDecisions = (): boolean =>
  !notInFile.value || confirm("Your decisions on this table are not saved in a project file. Discard them?");

addEventListener("beforeunload", (event) => {
  if (hasUnsaved.value) event.preventDefault();
});
