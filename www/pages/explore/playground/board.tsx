// The training points, coloured by value, to be added, dragged, relabelled and deleted by pointer or keyboard.
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Marker } from "../../../charts/palette.tsx";
import type { Frame } from "../../../charts/plot.tsx";
import { pointerAt } from "../../../charts/sheet.tsx";
import type { Scene, ScenePoint, Worth } from "../../../engine/protocol.ts";
import { fixed } from "../../../ui/format.ts";
import { placeOf, Spotlight } from "../scene-plot.tsx";
import { className, pointed, pointing } from "../state.ts";
import { type ColourScale, colourOn } from "./colour-scale.tsx";
import { add, endGesture, move, selected } from "./edits.ts";
import { pressKey } from "./keys.ts";

/** A press that moves less than this many pixels only selects. */
const SLACK = 3;
const GRIP = 15;

interface Props {
  scene: Scene;
  worths: (Worth | undefined)[];
  scale: ColourScale;
  frame: Frame;
}

/** How many points lie on this one, told once for each pile. */
function pileAt(train: ScenePoint[], row: number): number {
  const same = ({ x, y }: ScenePoint) => x === train[row]?.x && y === train[row]?.y;
  return train.findLastIndex(same) === row ? train.filter(same).length : 0;
}

export function Board({ scene: { train }, worths, scale, frame }: Props): JSX.Element {
  const drag = useRef<{ row: number; from: [number, number]; offset: [number, number]; moved: boolean } | undefined>(
    undefined,
  );
  const { x, y, left, right, top, bottom } = frame;

  const grab = (event: PointerEvent, row: number, at: { x: number; y: number }) => {
    if (event.button !== 0) return;
    const from = pointerAt(event);
    drag.current = { row, from, offset: [at.x - from[0], at.y - from[1]], moved: false };
    selected.value = row;
    endGesture();
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
  };
  const pull = (event: PointerEvent) => {
    if (!drag.current) return;
    const [{ row, from, offset }, [toX, toY]] = [drag.current, pointerAt(event)];
    drag.current.moved ||= Math.hypot(toX - from[0], toY - from[1]) >= SLACK;
    if (drag.current.moved) move(train, row, x.invert(toX + offset[0]), y.invert(toY + offset[1]));
  };
  const release = () => {
    drag.current = undefined;
    endGesture();
  };
  const addAt = (event: MouseEvent) => {
    const [atX, atY] = pointerAt(event);
    add(train, x.invert(atX), y.invert(atY));
  };

  return (
    // biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: so that screen readers pass the keys on
    <g
      class="board"
      role="application"
      tabindex={0}
      aria-label="Training points. N and P choose a point, arrow keys move it, L relabels, Delete removes, A adds, U undoes."
      onKeyDown={(event) => pressKey(event, train)}
      onBlur={endGesture}
    >
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the A key does the same */}
      <rect
        class="ground"
        x={left}
        y={top}
        width={right - left}
        height={bottom - top}
        fill="transparent"
        onClick={addAt}
      />
      {train.map((point, row) => {
        const [at, pile] = [placeOf(point, frame), pileAt(train, row)];
        return (
          <g
            key={row}
            class="handle"
            data-row={row + 1}
            onPointerDown={(event) => grab(event, row, at)}
            onPointerMove={pull}
            onLostPointerCapture={release}
            // Or a finger on a point would scroll the page.
            onTouchStart={(event) => event.preventDefault()}
            {...pointing(row)}
          >
            <title>{`Point ${row + 1}, class ${className(point.class)}, at ${fixed(point.x, 2)}, ${fixed(point.y, 2)}`}</title>
            <circle cx={at.x} cy={at.y} r={GRIP} fill="transparent" />
            <Marker index={point.class} {...at} radius={8.5} fill={colourOn(scale, worths[row]?.value ?? 0)} />
            {pile > 1 && (
              <text class="halo strong" x={at.x + 16} y={at.y + 14}>
                ×{pile}
              </text>
            )}
          </g>
        );
      })}
      {train.map(
        (point, row) =>
          [selected.value, pointed.value].includes(row) && (
            <Spotlight key={`lit ${row}`} point={point} frame={frame} name={`${row + 1}`} />
          ),
      )}
    </g>
  );
}
