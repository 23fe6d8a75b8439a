// Two titled axes and a place to draw.
import { type ScaleLinear, scaleLinear } from "d3-scale";
import type { ComponentChildren, JSX } from "preact";
import { significant } from "../ui/format.ts";
import { type LegendEntry, legend } from "./legend.tsx";
import { LETTER, Sheet } from "./sheet.tsx";

export type Span = [number, number];
type Scale = ScaleLinear<number, number>;

/** Round the box, in pixels. */
const [ABOVE, BELOW] = [8, 43];
const LEAST_HEIGHT = 40;

export interface Axis {
  domain: Span;
  title: string;
  format?(tick: number): string;
  /** In place of round ticks; empty for none. */
  ticks?: number[];
}

/** Scales from data to the sheet's pixels, and the box that they span. */
export interface Frame {
  x: Scale;
  y: Scale;
  left: number;
  right: number;
  top: number;
  bottom: number;
}

interface PlotProps {
  label: string;
  x: Axis;
  y: Axis;
  /** Of the box, in pixels or from its width. */
  height?: number | ((width: number) => number);
  legend?: LegendEntry[];
  /** Kept free above the box, for a key of the caller's own. */
  headroom?: number;
  interactive?: boolean;
  children(frame: Frame): ComponentChildren;
}

/** The span of `values`, widened on each side by a share of itself, and never empty. */
export function spanOf(values: number[], padding = 0.05): Span {
  const low = values.reduce((a, b) => Math.min(a, b), values[0] ?? 0);
  const high = values.reduce((a, b) => Math.max(a, b), low);
  const margin = high > low ? (high - low) * padding : Math.abs(high) / 10 || 1;
  return [low - margin, high + margin];
}

export const pathThrough = (points: [number, number][]): string =>
  points.map(([x, y], index) => `${index ? "L" : "M"}${x.toFixed(1)} ${y.toFixed(1)}`).join("");

function ticksOf({ domain, ticks, format = (tick) => significant(tick, 6) }: Axis, about: number) {
  // One tick alone gives no scale.
  const places =
    ticks ??
    [Math.max(2, about), 3, 5]
      .map((count) => scaleLinear(domain, [0, 1]).ticks(count))
      .find(({ length }) => length > 1) ??
    [];
  return places.map((place) => ({ place, text: format(place) }));
}

export function Plot({
  label,
  x,
  y,
  height = 240,
  legend: entries = [],
  headroom = 0,
  interactive,
  children,
}: PlotProps): JSX.Element {
  const draw = (width: number, room?: number) => {
    const key = legend(entries, width);
    const top = key.height + headroom + ABOVE;
    const wanted = typeof height === "number" ? height : height(width - 60);
    const boxHeight = room === undefined ? wanted : Math.max(LEAST_HEIGHT, room - top - BELOW);
    const rows = ticksOf(y, boxHeight / 55);
    const left = 33 + LETTER * Math.max(0, ...rows.map(({ text }) => text.length));
    const right = width - 14;
    const bottom = top + boxHeight;
    const frame = {
      x: scaleLinear(x.domain, [left, right]),
      y: scaleLinear(y.domain, [bottom, top]),
      left,
      right,
      top,
      bottom,
    };
    const marks = (
      <>
        {key.marks}
        {rows.map(({ place, text }) => (
          <g key={place} transform={`translate(0 ${frame.y(place)})`}>
            <line class={place === 0 ? "zero" : "grid"} x1={left} x2={right} />
            <text class="tick" x={left - 6} dy="0.35em" text-anchor="end">
              {text}
            </text>
          </g>
        ))}
        {ticksOf(x, (right - left) / 95).map(({ place, text }) => (
          <g key={place} transform={`translate(${frame.x(place)} 0)`}>
            <line class={place === 0 ? "zero" : "grid"} y1={top} y2={bottom} />
            <text class="tick" y={bottom + 17} text-anchor="middle">
              {text}
            </text>
          </g>
        ))}
        <text class="axis-title" x={(left + right) / 2} y={bottom + 37} text-anchor="middle">
          {x.title}
        </text>
        <text class="axis-title" transform={`translate(12 ${(top + bottom) / 2}) rotate(-90)`} text-anchor="middle">
          {y.title}
        </text>
        {children(frame)}
      </>
    );
    return { height: bottom + BELOW, marks };
  };
  return <Sheet label={label} interactive={interactive} flexible draw={draw} />;
}

/** Cuts its children off at the frame's box. */
export function Clipped({ frame, children }: { frame: Frame; children: ComponentChildren }): JSX.Element {
  const { left: x, top: y, right, bottom } = frame;
  const [width, height] = [right - x, bottom - y];
  return (
    // biome-ignore lint/a11y/noSvgWithoutTitle: part of a chart that has a label
    <svg x={x} y={y} width={width} height={height} viewBox={`${x} ${y} ${width} ${height}`} overflow="hidden">
      {children}
    </svg>
  );
}
