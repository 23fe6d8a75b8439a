// Picking up the point that is nearest to the pointer, with one pointer at a time.
import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { Marker } from "../../charts/palette.tsx";
import type { Frame } from "../../charts/plot.tsx";
import { pointerAt } from "../../charts/sheet.tsx";
import type { ScenePoint } from "../../engine/protocol.ts";
import { placeOf } from "./scene-plot.tsx";
import { menu } from "./state.ts";

/** A press that moves less than this many pixels only chooses. */
const SLACK = 3;
export const GRIP = 17;
const [NUDGE, STRIDE] = [0.2, 1];
const DIRECTIONS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

/** Inside the square, and in hundredths to keep links short. */
export const snap = (coordinate: number): number =>
  Math.round(100 * Math.min(menu.side, Math.max(0, coordinate))) / 100;

/** How far an arrow key moves a point. */
export function nudgeOf({ key, shiftKey }: KeyboardEvent): [number, number] | undefined {
  const [direction, length] = [DIRECTIONS[key], shiftKey ? STRIDE : NUDGE];
  return direction && [length * direction[0], length * direction[1]];
}

interface Props {
  points: ScenePoint[];
  frame: Frame;
  /** A drag's first move is a "push", so that Back undoes the whole drag. */
  onMove(row: number, x: number, y: number, how?: "push"): void;
}

interface DragProps extends Props {
  onGrab?(row: number): void;
  onRelease?(): void;
  onHover?(row?: number): void;
  /** The grips, which may overlap. */
  children: ComponentChildren;
}

export function Draggable({ points, frame, onGrab, onMove, onRelease, onHover, children }: DragProps): JSX.Element {
  const drag = useRef<
    { pointer: number; row: number; from: [number, number]; at: ScenePoint; moved?: true } | undefined
  >(undefined);
  const nearest = (event: PointerEvent) => {
    const [x, y] = pointerAt(event);
    const distances = points.map((point) => Math.hypot(frame.x(point.x) - x, frame.y(point.y) - y));
    return distances.lastIndexOf(Math.min(...distances));
  };
  const grab = (event: PointerEvent) => {
    if (event.button !== 0 || drag.current) return;
    const row = nearest(event);
    drag.current = { pointer: event.pointerId, row, from: pointerAt(event), at: points[row] as ScenePoint };
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    onGrab?.(row);
  };
  const pull = (event: PointerEvent) => {
    if (!drag.current) return onHover?.(nearest(event));
    const [{ pointer, row, from, at }, to] = [drag.current, pointerAt(event)];
    const [dx, dy, { x, y }] = [to[0] - from[0], to[1] - from[1], placeOf(at, frame)];
    if (pointer !== event.pointerId || !(drag.current.moved || Math.hypot(dx, dy) >= SLACK)) return;
    const how = drag.current.moved ? undefined : "push";
    drag.current.moved = true;
    onMove(row, snap(frame.x.invert(x + dx)), snap(frame.y.invert(y + dy)), how);
  };
  const release = ({ pointerId }: PointerEvent) => {
    if (drag.current?.pointer !== pointerId) return;
    drag.current = undefined;
    onRelease?.();
  };
  return (
    <g
      class="grips"
      onPointerDown={grab}
      onPointerMove={pull}
      onPointerUp={release}
      onPointerCancel={release}
      onPointerLeave={() => onHover?.()}
      // Or a finger on a point would scroll the page.
      onTouchStart={(event) => event.preventDefault()}
    >
      {children}
    </g>
  );
}

/** A few points, each with a stop of its own for the keyboard. */
export function Handles({ names, ...drag }: Props & { names: string[] }): JSX.Element {
  const handle = (point: ScenePoint, row: number) => {
    const { x, y } = placeOf(point, drag.frame);
    const press = (event: KeyboardEvent) => {
      const nudge = nudgeOf(event);
      if (!nudge) return;
      event.preventDefault();
      drag.onMove(row, snap(point.x + nudge[0]), snap(point.y + nudge[1]), event.repeat ? undefined : "push");
    };
    return (
      // biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: so that screen readers pass the keys on
      <g
        key={row}
        class="handle"
        role="application"
        tabindex={0}
        aria-label={`Point ${names[row]}, at ${point.x}, ${point.y}. The arrow keys move it.`}
        onKeyDown={press}
      >
        <circle class="grip" cx={x} cy={y} r={GRIP} />
        <Marker index={point.class} x={x} y={y} radius={9} />
      </g>
    );
  };
  return <Draggable {...drag}>{drag.points.map(handle)}</Draggable>;
}
