// The comparison on show. It outlives the page, and so do its finished steps.
import { computed, signal } from "@preact/signals";
import { defaults } from "../../engine/options.ts";
import type { Options } from "../../engine/protocol.ts";
import { Controller } from "../../runs/controller.ts";
import { presence } from "../../runs/presence.ts";
import type { Choices } from "../../workspace/settings-fields.tsx";
import { isReading, table } from "../../workspace/table.ts";

const MOST_NOTES = 2000;

/** A case with a clear answer, which a small table and many seeds give in seconds. */
export const EXAMPLE = { sample: "wine", options: { task: "noise", model: "svm", repeats: 20 } satisfies Options };

const isExample = computed(() => table.value?.names.bundled === EXAMPLE.sample);

const changes = signal<Options>({});

/** All else is as on the command line, which has no default experiment. */
export const choices = computed<Choices>(() => ({
  ...defaults,
  task: "removal",
  ...(isExample.value && EXAMPLE.options),
  ...changes.value,
}));

export function changeChoices(change: Options): void {
  changes.value = { ...changes.value, ...change };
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
