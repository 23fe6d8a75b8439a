// Work kept in this browser across a reload, only if the user asks for it, and by one tab at a time.
import { computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import { applied, appliedChecks, checks, decisions, noteStored, resetDecisions } from "../../../workspace/decisions.ts";
import { isReading, previewed, type Table, table } from "../../../workspace/table.ts";
import { currentProject } from "../exports.ts";
import { budget, choices, reviewed, sourced, valuation } from "../state.ts";
import { fileOf, openProject } from "./project.ts";
import * as store from "./store.ts";

const PAUSE_MS = 400;

interface Keeping {
  /** Once another tab lets go, the work here is still not kept, until the user asks. */
  by?: "this tab" | "another tab" | "no tab now";
  /** Whether the browser may hold anything. */
  stored?: boolean;
  failed?: boolean;
  /** The table that the browser holds, if this tab put it there or took it from there. */
  held?: { table: Table; stamp: string };
}

const state = signal<Keeping>({});
export const keeping: ReadonlySignal<Keeping> = state;
const writes = computed(() => state.value.by === "this tab");
const held = computed(() => state.value.held);
const status = computed(() => valuation.state.value?.status);

let unlock: (() => void) | undefined;
/** Writing and erasing happen in the order in which they were asked for. */
let turn = Promise.resolve();

function rest(next: Keeping): void {
  state.value = next;
  noteStored("kept");
  unlock?.();
  unlock = undefined;
}

const fail = (): void => rest({ stored: true, failed: true });

/** False if another tab has the lock, which the page then says. */
async function takeLock(): Promise<boolean> {
  unlock ??= await store.lock();
  if (unlock) return true;
  state.value = { by: "another tab" };
  store.unlocked().then(async () => {
    const stored = Boolean(await store.load());
    if (state.value.by === "another tab") state.value = { by: stored ? "no tab now" : undefined, stored };
  });
  return false;
}

async function write(): Promise<void> {
  const [project, current] = [currentProject(), table.value];
  if (!project || !current || !writes.value) return;
  const holds = held.value?.table === current ? held.value : { table: current, stamp: String(Math.random()) };
  await store.write(await fileOf(project), holds.stamp);
  if (writes.value) state.value = { ...state.value, held: holds };
}

effect(() => {
  if (!writes.value) return;
  const watched = [
    table.value,
    decisions.value,
    applied.value,
    choices.value,
    reviewed.value,
    sourced.value,
    budget.value,
    status.value,
  ];
  const queueWrite = () => {
    turn = turn.then(write).catch(fail);
  };
  const pause = setTimeout(queueWrite, watched[0] === held.peek()?.table ? PAUSE_MS : 0);
  return () => clearTimeout(pause);
});

effect(() => {
  const [holds, decided] = [held.value, decisions.value];
  if (!holds || holds.table !== table.value) return;
  untracked(() => {
    try {
      store.writeJournal(holds.stamp, { decisions: [...decided], checks: [...checks.value] });
      noteStored("kept", decided);
    } catch {
      fail();
    }
  });
});

export async function keep(): Promise<void> {
  await turn;
  if (!(await takeLock())) return;
  const isOthers = !state.value.failed && (await store.load().catch(() => undefined));
  if (isOthers && !confirm("This browser holds other work already. Replace it with this?"))
    return rest({ stored: true });
  // A browser that is short of room may otherwise clear the work without a word.
  navigator.storage?.persist?.().catch(() => {});
  state.value = { by: "this tab", stored: true };
}

export async function forget(): Promise<void> {
  if (!writes.value && !(await takeLock())) return;
  state.value = { stored: true };
  turn = turn.then(store.erase).then(() => rest({}), fail);
}

async function recall(): Promise<void> {
  // A browser that refuses storage has kept nothing.
  if (!(await store.load().catch(() => undefined))) return;
  const mayWrite = await takeLock();
  const found = await store.load();
  const opened = () => {
    if (found?.later) {
      // A journal of an earlier release has no checks, so those of its project stand if their rows were left alone.
      const later = new Map(found.later.decisions);
      const isLeft = ([row]: [number, unknown]) =>
        JSON.stringify(later.get(row)) === JSON.stringify(decisions.value.get(row));
      const checked = found.later.checks ?? [...checks.value].filter(isLeft);
      resetDecisions({ decisions: later, checks: checked }, { decisions: applied.value, checks: appliedChecks.value });
    }
    noteStored("kept", decisions.value);
    const holds = table.value && found?.stamp ? { table: table.value, stamp: found.stamp } : undefined;
    if (mayWrite && unlock) state.value = { by: "this tab", stored: true, held: holds };
  };
  if (found && !previewed() && !isReading.value) await openProject("The work kept in this browser", found.file, opened);
  // What was not opened must not be overwritten.
  if (mayWrite && !writes.value) rest({ stored: Boolean(found) });
}

export const recalled = Promise.resolve().then(recall);
