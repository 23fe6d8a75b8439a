// What the label review has on screen. It outlives the tab, but not the table.
import { batch, computed, effect, signal } from "@preact/signals";
import type { Decision } from "../../../engine/protocol.ts";
import { table } from "../../../workspace/table.ts";
import { choices, selected, show } from "../state.ts";

/** Rows that are shown one at a time, in place of the queue. */
export interface Sitting {
  places: number[];
  /** In a trial of the advice: what was advised, for these rows and for all that they were drawn from. */
  advised?: Map<number, Decision>;
}

export const sitting = signal<Sitting>();
/** The class that the queue is narrowed to. */
export const only = signal<number>();
/** By position in the queue, the rows that have been on screen. They stay put when the others are ranked again. */
export const pinned = signal<ReadonlyMap<number, number>>(new Map());

/** Starts the queue afresh, with these rows at its head. */
function restart(classIndex?: number, head: number[] = []): void {
  batch(() => {
    sitting.value = undefined;
    only.value = classIndex;
    pinned.value = new Map(head.entries());
  });
}

const seed = computed(() => choices.value.seed);

effect(() => {
  table.value;
  seed.value;
  restart();
});

export function narrowQueue(classIndex?: number): void {
  restart(classIndex);
  selected.value = undefined;
}

export const backToQueue = (): void => narrowQueue(only.value);

/** Opens the label review with these rows, by their places, first in its queue. */
export function queueRows(places: number[]): void {
  restart(undefined, places);
  show("review", places[0]);
}

export function pin(first: number, places: number[]): void {
  if (places.some((place, at) => pinned.value.get(first + at) !== place))
    pinned.value = new Map([...pinned.value, ...places.map((place, at) => [first + at, place] as const)]);
}

/** `ranked` in its own order, but for the pinned rows. */
export function aroundPinned(ranked: number[]): number[] {
  const known = new Set(ranked);
  const held = new Map([...pinned.value].filter(([at, place]) => at < ranked.length && known.has(place)));
  const taken = new Set(held.values());
  const rest = ranked.filter((place) => !taken.has(place)).values();
  return ranked.flatMap((_, at) => held.get(at) ?? rest.next().value ?? []);
}
