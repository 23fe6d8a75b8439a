// The playground's keyboard.
import type { ScenePoint } from "../../../engine/protocol.ts";
import { add, move, relabel, remove, selected, undo } from "./edits.ts";

const [NUDGE, STRIDE] = [0.2, 1];
const DIRECTIONS: Record<string, [number, number]> = {
  arrowleft: [-1, 0],
  arrowright: [1, 0],
  arrowup: [0, 1],
  arrowdown: [0, -1],
};

function actionOf(
  { key, shiftKey, ctrlKey, metaKey, altKey }: KeyboardEvent,
  train: ScenePoint[],
): (() => void) | undefined {
  const name = key.toLowerCase();
  if (ctrlKey || metaKey || altKey) return name === "z" && !altKey && !shiftKey ? undo : undefined;
  if (name === "u") return undo;
  if (name === "a") return () => add(train);
  const row = selected.value ?? -1;
  const [point, direction] = [train[row], DIRECTIONS[name]];
  const choose = (next: number) => () => {
    selected.value = train.length > 0 ? (next + train.length) % train.length : undefined;
  };
  if (name === "p") return choose(point ? row - 1 : -1);
  if (name === "n" || (direction && !point)) return choose(point ? row + 1 : 0);
  if (!point) return undefined;
  if (name === "l") return () => relabel(train, row);
  if (name === "delete" || name === "backspace") return () => remove(train, row);
  const length = shiftKey ? STRIDE : NUDGE;
  return direction && (() => move(train, row, point.x + length * direction[0], point.y + length * direction[1]));
}

export function pressKey(event: KeyboardEvent, train: ScenePoint[]): void {
  const action = actionOf(event, train);
  if (action) event.preventDefault();
  action?.();
}
