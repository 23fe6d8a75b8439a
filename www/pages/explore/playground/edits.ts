// Changes to the playground, each of which can be undone.
import { signal } from "@preact/signals";
import type { ScenePoint } from "../../../engine/protocol.ts";
import { snap } from "../drag.tsx";
import { choose, menu, pointed, type State, state, update } from "../state.ts";

const MOST_UNDOS = 200;

export const past = signal<Partial<State>[]>([]);

/** The least valuable point, which stands in until the reader chooses one. */
export const suggested = signal<number>();

/** Edits of one gesture, such as a drag, are undone together. */
let openGesture: string | undefined;

/** The point under the pointer's drag. Any other edit ends the drag, so that the two never mix. */
let held: number | undefined;

export function endGesture(): void {
  [openGesture, held] = [undefined, undefined];
}

export function select(row?: number): void {
  pointed.value = undefined;
  if ((row ?? null) === state.peek().chosen) return;
  endGesture();
  update({ chosen: row ?? null });
}

/** The point that the card shows is the one that the keys act on. */
export const inFocus = (train: ScenePoint[]): number | undefined =>
  [pointed.value, state.value.chosen ?? undefined, suggested.value].find((row) => row !== undefined && row in train);

export function grab(row: number): void {
  endGesture();
  select(row);
  held = row;
}

export function drag(train: ScenePoint[], row: number, x: number, y: number): void {
  if (held === row) move(train, row, x, y, "drag");
}

function change(next: Partial<State>, gesture?: string, record = update): void {
  const { preset, classes, size, seed, subject, edited } = state.value;
  if (!gesture || gesture !== openGesture) {
    const replaced = Object.fromEntries(Object.keys(next).map((name) => [name, Reflect.get(state.value, name)]));
    past.value = [...past.value.slice(1 - MOST_UNDOS), { ...replaced, preset, classes, size, seed, subject, edited }];
  }
  if (gesture !== "drag") endGesture();
  openGesture = gesture;
  record(next);
}

export function undo(): void {
  const earlier = past.value.at(-1);
  if (!earlier) return;
  past.value = past.value.slice(0, -1);
  endGesture();
  update(earlier);
}

/** A choice that changes the values, which Undo and Back both take back. */
export const edit = (next: Partial<State>): void => change(next, undefined, choose);

export function redraw(recipe: Partial<State>): void {
  edit({ ...recipe, edited: null, moment: 0, chosen: null });
}

export const clear = (): void => edit({ edited: [] });

export function add(train: ScenePoint[], x = menu.side / 2, y = menu.side / 2): void {
  if (train.length >= menu.mostPoints) return;
  select(train.length);
  change({ edited: [...train, { x: snap(x), y: snap(y), class: state.value.subject }] });
}

export function move(train: ScenePoint[], row: number, x: number, y: number, gesture = `nudge ${row}`): void {
  const edited = train.map((point, index) => (index === row ? { ...point, x: snap(x), y: snap(y) } : point));
  change({ edited }, gesture);
}

export function relabel(train: ScenePoint[], row: number): void {
  select(row);
  const next = (point: ScenePoint) => ({ ...point, class: (point.class + 1) % state.value.classes });
  change({ edited: train.map((point, index) => (index === row ? next(point) : point)) });
}

export function remove(train: ScenePoint[], row: number): void {
  select(Math.max(0, Math.min(row, train.length - 2)));
  change({ edited: train.toSpliced(row, 1) });
}
