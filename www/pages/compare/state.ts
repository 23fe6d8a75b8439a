// The comparison on show. It outlives the page, and so do its finished steps.
import { signal } from "@preact/signals";
import { defaults } from "../../engine/options.ts";
import type { Options } from "../../engine/protocol.ts";
import { Controller } from "../../runs/controller.ts";
import { presence } from "../../runs/presence.ts";
import type { Choices } from "../../workspace/settings-fields.tsx";
import { isReading, table } from "../../workspace/table.ts";

const MOST_NOTES = 2000;

/** The page opens on a worked example, with enough seeds and classifiers for a verdict. */
const EXAMPLE: Options = { task: "removal", models: ["logistic", "knn"], target: ["svm", "mlp"], repeats: 3 };

export const choices = signal<Choices>({ ...defaults, ...EXAMPLE });

export function changeChoices(change: Options): void {
  choices.value = { ...choices.value, ...change };
}

export const page = presence();

const notes = new WeakMap<Uint8Array, Uint8Array[]>();

export const comparison = new Controller<"compare">({
  job() {
    if (!table.value) return undefined;
    const { options, spared, dataset } = table.value;
    return { dataset, request: { task: "compare", options: { ...choices.value, ...options }, spared, decisions: [] } };
  },
  mayRun: () => page.isPresent() && !isReading.value,
  notes({ dataset }) {
    const known = notes.get(dataset)?.slice(-MOST_NOTES) ?? [];
    notes.set(dataset, known);
    return known;
  },
});
