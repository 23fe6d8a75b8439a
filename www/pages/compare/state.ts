// The comparison on show. It outlives the page, and so do its finished steps.
import { computed, signal } from "@preact/signals";
import type { Plan, Request } from "../../engine/protocol.ts";
import { Controller } from "../../runs/controller.ts";
import { presence } from "../../runs/presence.ts";
import { catalogue } from "../../shell/engine.ts";
import { isReading, table } from "../../workspace/table.ts";

const MOST_NOTES = 2000;

export type Choices = Plan & Pick<Request, "settings" | "stop">;

const changes = signal<Partial<Choices>>({});

export const plan = computed((): Choices | undefined => {
  if (!catalogue.value) return undefined;
  const { usualPlan, usualRounds, defaults } = catalogue.value;
  const usual = { sources: ["logistic", "knn"], targets: ["svm", "mlp"], repeats: 3, stop: { rounds: usualRounds } };
  return { ...usualPlan, ...usual, settings: defaults.settings, ...changes.value };
});

export function changePlan(change: Partial<Choices>): void {
  changes.value = { ...changes.value, ...change };
}

export const page = presence();
const notes = new WeakMap<Uint8Array, Uint8Array[]>();

export const comparison = new Controller<"compare">({
  job() {
    if (!table.value || !plan.value) return undefined;
    const [{ data, dataset }, { settings, stop, ...experiment }] = [table.value, plan.value];
    return { dataset, request: { task: { kind: "compare", plan: experiment }, data, decisions: [], settings, stop } };
  },
  mayRun: () => page.isPresent() && !isReading.value,
  notes({ dataset }) {
    const known = notes.get(dataset)?.slice(-MOST_NOTES) ?? [];
    notes.set(dataset, known);
    return known;
  },
});
