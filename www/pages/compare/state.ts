// The comparison on show. It outlives the page, and so do its finished steps.
import { effect, signal, untracked } from "@preact/signals";
import { type Comparison, compare, type Plan, USUAL } from "../../engine/compare.ts";
import { USUAL_ROUNDS } from "../../engine/limits.ts";
import { messageOf } from "../../engine/protocol.ts";
import { catalogue, engineReady } from "../../shell/engine.ts";
import type { Status } from "../../ui/progress.tsx";
import { table, type UsableTable } from "../../workspace/table.ts";

const MOST_REMEMBERED = 2000;

export const plan = signal<Plan>();
export const shown = signal<{ table: UsableTable; plan: Plan; comparison: Comparison }>();
export const activity = signal<{ status: Status; share?: number; secondsLeft?: number; error?: string }>({
  status: "running",
});

let current: { table: UsableTable; plan: Plan; memory: Map<string, unknown> } | undefined;
let halt = new AbortController();
let pausedByLeaving = false;

export function changePlan(change: Partial<Plan>): void {
  if (plan.value) plan.value = { ...plan.value, ...change };
}

export function stop(): void {
  halt.abort();
  activity.value = { status: "stopped", share: activity.value.share };
}

export async function resume(): Promise<void> {
  if (!current) return;
  halt.abort();
  halt = new AbortController();
  const [{ table, plan, memory }, { signal }] = [current, halt];
  const sources = plan.task === "transfer" ? plan.sources : [plan.settings.model];
  let pace: { time: number; progress: number } | undefined;
  const onProgress = (comparison: Comparison) => {
    if (signal.aborted) return;
    const [time, { progress }] = [performance.now(), comparison];
    // Remembered steps take no time, so the clock starts with the first that does.
    if (!pace || time - pace.time < 200) pace = { time: pace?.time ?? time, progress };
    const secondsLeft =
      progress > pace.progress
        ? ((time - pace.time) / 1000) * ((1 - progress) / (progress - pace.progress))
        : undefined;
    if (comparison.boards.length > 0) shown.value = { table, plan, comparison };
    activity.value = { status: "running", share: progress, secondsLeft };
  };
  activity.value = { status: "running" };
  const ending = await compare(
    await engineReady,
    table.dataset,
    { ...plan, sources },
    { memory, signal, onProgress },
  ).then(() => undefined, messageOf);
  if (!signal.aborted) activity.value = { status: "done", error: ending };
}

function follow(table: UsableTable, plan: Plan): void {
  const kept = current?.table === table && current.memory.size < MOST_REMEMBERED ? current.memory : new Map();
  if (current?.table !== table || current.plan !== plan || pausedByLeaving) {
    current = { table, plan, memory: kept };
    resume();
  }
  pausedByLeaving = false;
}

/** Keeps the comparison going while the page is open. Gives the function that ends that. */
export function conduct(): () => void {
  const dispose = effect(() => {
    const settings = catalogue.value?.defaults;
    if (settings && !plan.value) {
      const entrants = { sources: ["logistic", "knn"], targets: ["svm", "mlp"] };
      plan.value = { task: "removal", ...entrants, settings, limits: { rounds: USUAL_ROUNDS }, repeats: 3, ...USUAL };
    }
    const [chosenTable, chosenPlan] = [table.value, plan.value];
    if (chosenTable && chosenPlan) untracked(() => follow(chosenTable, chosenPlan));
  });
  return () => {
    dispose();
    pausedByLeaving = activity.value.status === "running";
    if (pausedByLeaving) stop();
  };
}
