// Pointing at a part of a lesson.

export type Pointing = Record<"onPointerMove" | "onPointerDown", () => void> & { onPointerLeave?: () => void };

/** Not `pointerenter`, which also fires when a slide or a step arrives under a resting mouse. A finger only presses. */
export const whenPointed = (point: () => void, leave?: () => void): Pointing => ({
  onPointerMove: point,
  onPointerDown: point,
  onPointerLeave: leave,
});
