// The comparison on show. It outlives the page, and so do its finished steps.
import { effect, signal, untracked } from "@preact/signals";
import { type ComparisonReport, messageOf, type Plan, type Request } from "../../engine/protocol.ts";
import { type Progress, Run } from "../../engine/run.ts";
import { catalogue, engineReady } from "../../shell/engine.ts";
import type { Status } from "../../ui/progress.tsx";
import { table, type UsableTable } from "../../workspace/table.ts";

const MOST_NOTES = 2000;

export type Choices = Plan & Pick<Request, "settings" | "stop">;

export const plan = signal<Choices>();
export const shown = signal<{ table: UsableTable; plan: Choices; comparison: ComparisonReport }>();
export const activity = signal<{ status: Status; share?: number; secondsLeft?: number; error?: string }>({
  status: "running",
});

let current: { table: UsableTable; plan: Choices; notes: Uint8Array[] } | undefined;
let halt = new AbortController();
let pausedByLeaving = false;

export function changePlan(change: Partial<Choices>): void {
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
  const [{ table, plan, notes }, { signal }] = [current, halt];
  const { settings, stop, ...experiment } = plan;
  const onProgress = ({ report, share, secondsLeft }: Progress<ComparisonReport>) => {
    if (signal.aborted) return;
    if (report) shown.value = { table, plan, comparison: report };
    activity.value = { status: "running", share, secondsLeft };
  };
  activity.value = { status: "running" };
  const request = {
    task: { kind: "compare", plan: experiment } as const,
    data: table.data,
    decisions: [],
    settings,
    stop,
  };
  const run = new Run<"compare">(await engineReady, request, table.dataset, notes);
  const ending = await run
    .advance({ signal, onProgress })
    .then(onProgress)
    .then(() => undefined, messageOf);
  run.close();
  if (!signal.aborted) activity.value = { status: "done", error: ending };
}

function follow(table: UsableTable, plan: Choices): void {
  const notes = current?.table === table && current.notes.length < MOST_NOTES ? current.notes : [];
  if (current?.table !== table || current.plan !== plan || pausedByLeaving) {
    current = { table, plan, notes };
    resume();
  }
  pausedByLeaving = false;
}

/** Keeps the comparison going while the page is open. Gives the function that ends that. */
export function followPlan(): () => void {
  const dispose = effect(() => {
    const offer = catalogue.value;
    if (offer && !plan.value) {
      const entrants = { sources: ["logistic", "knn"], targets: ["svm", "mlp"] };
      plan.value = {
        ...offer.usualPlan,
        ...entrants,
        repeats: 3,
        settings: offer.defaults.settings,
        stop: { rounds: offer.usualRounds },
      };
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
