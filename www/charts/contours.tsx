// Level lines of a value function, over in-class and out-of-class accuracy.
import type { JSX } from "preact";
import type { Contour } from "../engine/protocol.ts";
import { significant } from "../ui/format.ts";
import { Clipped, type Frame, pathThrough } from "./plot.tsx";

export const INSIDE_TITLE = "In-class accuracy";
export const OUTSIDE_TITLE = "Out-of-class accuracy";

const LABEL_ROOM = 40;

type Point = [number, number];

/** Each line's label goes near its top, unless it would touch the label before it. */
function labelPlaces(lines: Point[][], { left, right, top, bottom }: Frame): (Point | undefined)[] {
  let last: Point | undefined;
  return lines.map((line) => {
    const place = line.findLast(([x, y]) => x > left + 18 && x < right - 20 && y > top + 10 && y < bottom - 8);
    if (!place || (last && Math.abs(place[0] - last[0]) < LABEL_ROOM && Math.abs(place[1] - last[1]) < 16))
      return undefined;
    last = place;
    return place;
  });
}

/** Draw these first, inside a `Plot`. The lines come from the core's `contours`. */
export function Contours({
  lines,
  frame,
  unlabelled,
}: {
  lines: Contour[];
  frame: Frame;
  unlabelled?: boolean;
}): JSX.Element {
  const { x, y, right, top, bottom } = frame;
  const drawn = lines.map(({ points }) => points.map(([inside, outside]): Point => [x(inside), y(outside)]));
  const places = unlabelled ? [] : labelPlaces(drawn, frame);
  const shade = 0.3 / Math.max(lines.length, 6);
  return (
    <Clipped frame={frame}>
      {drawn.map((line, index) => (
        <g key={lines[index]?.level}>
          <path
            d={`${pathThrough(line)}L${right + 1e4} ${top}V${bottom}z`}
            fill="var(--contour)"
            fill-opacity={shade}
          />
          <path class="contour" d={pathThrough(line)} data-level={lines[index]?.level} />
        </g>
      ))}
      {lines.map(({ level }, index) => {
        const place = places[index];
        return (
          place && (
            <text key={level} class="contour-label" x={place[0]} y={place[1]} dy="0.35em" text-anchor="middle">
              {significant(level, 5)}
            </text>
          )
        );
      })}
    </Clipped>
  );
}
