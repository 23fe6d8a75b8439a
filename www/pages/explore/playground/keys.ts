// The playground's keyboard.
import { useLayoutEffect } from "preact/hooks";
import type { ScenePoint } from "../../../engine/protocol.ts";
import { nudgeOf } from "../drag.tsx";
import { add, inFocus, move, relabel, remove, select, undo } from "./edits.ts";

function actionOf(event: KeyboardEvent, train: ScenePoint[]): (() => void) | undefined {
  const { key, ctrlKey, metaKey, altKey } = event;
  const name = key.toLowerCase();
  if (ctrlKey || metaKey || altKey) return undefined;
  if (name === "u") return undo;
  if (name === "a") return () => add(train);
  const row = inFocus(train) ?? -1;
  const [point, nudge] = [train[row], nudgeOf(event)];
  const choose = (next: number) => () => select(train.length > 0 ? (next + train.length) % train.length : undefined);
  if (name === "p") return choose(point ? row - 1 : -1);
  if (name === "n" || (nudge && !point)) return choose(point ? row + 1 : 0);
  if (!point) return undefined;
  if (name === "l") return () => relabel(train, row);
  if (name === "delete" || name === "backspace") return () => remove(train, row);
  return nudge && (() => move(train, row, point.x + nudge[0], point.y + nudge[1]));
}

export function pressKey(event: KeyboardEvent, train: ScenePoint[]): void {
  const action = actionOf(event, train);
  if (!action) return;
  event.preventDefault();
  select(inFocus(train));
  action();
}

/** Ctrl+Z undoes wherever the focus is, since an edit may have been made with any control. */
export function useUndoKey(): void {
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent) => {
      const { key, ctrlKey, metaKey, altKey, shiftKey } = event;
      if (key.toLowerCase() !== "z" || !(ctrlKey || metaKey) || altKey || shiftKey) return;
      event.preventDefault();
      undo();
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, []);
}
