// The plane of in-class against out-of-class accuracy, under a value function's contours.
import type { ComponentChildren, JSX } from "preact";
import { Contours, INSIDE_TITLE, OUTSIDE_TITLE } from "../../charts/contours.tsx";
import { Clipped, type Frame, Plot, type Span } from "../../charts/plot.tsx";
import type { Contour, Position } from "../../engine/protocol.ts";
import { engine } from "./state.ts";
import { useLatest } from "./use-latest.ts";

export interface View {
  inside: Span;
  outside: Span;
}

export const WHOLE_PLANE: View = { inside: [0, 1], outside: [0, 1] };
const BANDS = 14;
/** Room beyond the reachable rectangle, for the contours' labels. */
const HEADROOM = 1.2;

export const viewAround = ([inside, outside]: [number, number]): View => ({
  inside: [0, Math.min(1, inside * HEADROOM)],
  outside: [0, Math.min(1, outside * HEADROOM)],
});

/** With no base, the contours of plain accuracy. */
export function useContours(base: number | undefined, { inside, outside }: View): Contour[] {
  const ask = () => engine.ask("contours", base, inside, outside, BANDS);
  return useLatest(ask, [base, ...inside, ...outside]).value ?? [];
}

interface Props {
  label: string;
  view: View;
  lines: Contour[];
  /** The most that each accuracy can be. */
  reach?: [number, number];
  tallest: number;
  children?(frame: Frame): ComponentChildren;
}

export function ValuePlane({ label, view, lines, reach, tallest, children }: Props): JSX.Element {
  return (
    <Plot
      label={label}
      x={{ domain: view.inside, title: INSIDE_TITLE }}
      y={{ domain: view.outside, title: OUTSIDE_TITLE }}
      height={(width) => Math.min(width, tallest)}
    >
      {(frame) => (
        <>
          <Contours lines={lines} frame={frame} />
          {reach && (
            <Clipped frame={frame}>
              <path
                class="reachable"
                d={`M${frame.x(0)} ${frame.y(0)}H${frame.x(reach[0])}V${frame.y(reach[1])}H${frame.x(0)}z`}
              />
            </Clipped>
          )}
          {children?.(frame)}
        </>
      )}
    </Plot>
  );
}

export const placeIn = ({ inside, outside }: Position): [number, number] => [inside, outside];

export const pixelOf = ({ inside, outside }: Position, { x, y }: Frame): [number, number] => [x(inside), y(outside)];
