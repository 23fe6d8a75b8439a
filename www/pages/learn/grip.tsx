import type { ComponentChildren, JSX } from "preact";
import { pointerAt } from "../../charts/sheet.tsx";

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

interface Props {
  label: string;
  /** For one that moves along a line. */
  range?: { now: number; most: number; text?: string };
  /** To a place in the chart's pixels. */
  onDrag(x: number, y: number): void;
  onNudge(right: number, up: number): void;
  onPress?(): void;
  children: ComponentChildren;
}

/** A mark to move with a pointer or with the arrow keys. */
export function Grip({ label, range, onDrag, onNudge, onPress, children }: Props): JSX.Element {
  const onKeyDown = (event: KeyboardEvent) => {
    const arrow = event.altKey ? undefined : ARROWS[event.key];
    if (arrow) onNudge(...arrow);
    else if (onPress && (event.key === "Enter" || event.key === " ")) onPress();
    else return;
    event.preventDefault();
  };
  const role = range
    ? {
        role: "slider" as const,
        "aria-valuemin": 0,
        "aria-valuenow": range.now,
        "aria-valuemax": range.most,
        "aria-valuetext": range.text,
      }
    : { role: onPress ? ("button" as const) : ("application" as const) };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: its role is among the spread attributes
    <g
      class="handle"
      {...role}
      tabindex={0}
      aria-label={label}
      onKeyDown={onKeyDown}
      onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
      onPointerMove={(event) => event.currentTarget.hasPointerCapture(event.pointerId) && onDrag(...pointerAt(event))}
      // Browsers ignore touch-action inside an SVG, and would scroll the page instead.
      onTouchMove={(event) => event.preventDefault()}
    >
      {children}
    </g>
  );
}

export const within = (least: number, most: number, place: number): number =>
  Math.min(most, Math.max(least, Math.round(place)));
