// Changes to the playground, each of which can be undone.
import { signal } from "@preact/signals";
import type { ScenePoint } from "../../../engine/protocol.ts";
import { choose, menu, pointed, type State, state, update } from "../state.ts";

type Recipe = Pick<State, "preset" | "classes" | "size" | "seed" | "subject">;

const MOST_UNDOS = 200;

export const past = signal<(Recipe & Pick<State, "edited">)[]>([]);
/** The point that the keys and the buttons act on. */
export const selected = signal<number>();

/** Edits of one gesture, such as a drag, are undone together. */
let openGesture: string | undefined;

export function endGesture(): void {
  openGesture = undefined;
}

function change(next: Partial<State>, gesture?: string, record = update): void {
  const { preset, classes, size, seed, subject, edited } = state.value;
  if (!gesture || gesture !== openGesture) {
    past.value = [...past.value.slice(1 - MOST_UNDOS), { preset, classes, size, seed, subject, edited }];
  }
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

export function redraw(recipe: Partial<Recipe>): void {
  selected.value = undefined;
  change({ ...recipe, edited: null, moment: null }, undefined, choose);
}

export const clear = (): void => change({ edited: [] }, undefined, choose);

/** Inside the square, and in hundredths to keep links short. */
const snap = (coordinate: number): number => Math.round(100 * Math.min(menu.side, Math.max(0, coordinate))) / 100;

export function add(train: ScenePoint[], x = menu.side / 2, y = menu.side / 2): void {
  if (train.length >= menu.mostPoints) return;
  selected.value = train.length;
  change({ edited: [...train, { x: snap(x), y: snap(y), class: state.value.subject }] });
}

export function move(train: ScenePoint[], row: number, x: number, y: number): void {
  const edited = train.map((point, index) => (index === row ? { ...point, x: snap(x), y: snap(y) } : point));
  change({ edited }, `move ${row}`);
}

export function relabel(train: ScenePoint[], row: number): void {
  const next = (point: ScenePoint) => ({ ...point, class: (point.class + 1) % state.value.classes });
  change({ edited: train.map((point, index) => (index === row ? next(point) : point)) });
}

export function remove(train: ScenePoint[], row: number): void {
  [selected.value, pointed.value] = [Math.max(0, Math.min(row, train.length - 2)), undefined];
  change({ edited: train.toSpliced(row, 1) });
}
