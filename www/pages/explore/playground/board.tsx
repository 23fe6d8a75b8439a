// The training points, coloured by value, to be added, dragged, relabelled and deleted by pointer or keyboard.

import type { JSX } from "preact";
import { Marker } from "../../../charts/palette.tsx";
import type { Frame } from "../../../charts/plot.tsx";
import { pointerAt } from "../../../charts/sheet.tsx";
import type { Valued } from "../../../effects/valued.ts";
import type { Scene, ScenePoint } from "../../../engine/protocol.ts";
import { fixed } from "../../../ui/format.ts";
import { Draggable, GRIP } from "../drag.tsx";
import { placeOf } from "../scene-plot.tsx";
import { className, pointed } from "../state.ts";
import { type ColourScale, colourOn } from "./colour-scale.tsx";
import { add, drag, endGesture, grab } from "./edits.ts";
import { pressKey } from "./keys.ts";

interface Props {
  scene: Scene;
  worths: (Valued | undefined)[];
  scale: ColourScale;
  frame: Frame;
}

/** How many points lie on this one, told once for each pile. */
function pileAt(train: ScenePoint[], row: number): number {
  const same = ({ x, y }: ScenePoint) => x === train[row]?.x && y === train[row]?.y;
  return train.findLastIndex(same) === row ? train.filter(same).length : 0;
}

export function Board({ scene: { train }, worths, scale, frame }: Props): JSX.Element {
  const { x, y, left, right, top, bottom } = frame;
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
      <Draggable
        points={train}
        frame={frame}
        onGrab={grab}
        onMove={(row, x, y) => drag(train, row, x, y)}
        onRelease={endGesture}
        onHover={(row) => {
          pointed.value = row;
        }}
      >
        {train.map((point, row) => {
          const at = placeOf(point, frame);
          const pile = pileAt(train, row);
          return (
            <g key={row} class="handle" data-row={row + 1}>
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
      </Draggable>
    </g>
  );
}
