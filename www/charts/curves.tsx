// Several means, each in the band of its spread.
import type { ComponentChildren, JSX } from "preact";
import type { LegendEntry } from "./legend.tsx";
import { classColour, Marker } from "./palette.tsx";
import { type Axis, type Frame, Plot, pathThrough } from "./plot.tsx";

interface Curve extends LegendEntry {
  x: number[];
  curve: number[];
  band: [number, number][];
  dashed?: boolean;
}

interface Props {
  label: string;
  x: Axis;
  y: Axis;
  curves: Curve[];
  /** The label of the curve to bring forward. */
  lit?: string;
  /** Drawn over the curves. */
  children?(frame: Frame): ComponentChildren;
}

const MARKS_A_CURVE = 5;

function Drawn({
  curve: { x, curve, band, index, fill = classColour(index), dashed },
  frame,
}: {
  curve: Curve;
  frame: Frame;
}): JSX.Element {
  const along = (heights: number[]) =>
    heights.map((height, point): [number, number] => [frame.x(x[point] ?? 0), frame.y(height)]);
  const line = along(curve);
  const outline = [...along(band.map(([low]) => low)), ...along(band.map(([, high]) => high)).reverse()];
  // Marks tell curves apart without colour. Each curve's are offset, so that they seldom collide.
  const gap = Math.ceil(line.length / MARKS_A_CURVE);
  const marks = dashed ? [] : line.filter((_, point) => point % gap === Math.floor((gap * (index + 1)) / 8) % gap);
  return (
    <>
      {band.length > 0 && <path d={`${pathThrough(outline)}z`} fill={fill} fill-opacity="0.11" />}
      <path class="curve" d={pathThrough(line)} stroke={fill} stroke-dasharray={dashed ? "5 4" : undefined} />
      {marks.map(([x, y]) => (
        <Marker key={x} index={index} fill={fill} x={x} y={y} radius={4.5} class="outlined" />
      ))}
    </>
  );
}

export function Curves({ label, x, y, curves, lit, children }: Props): JSX.Element {
  return (
    <Plot label={label} x={x} y={y} legend={curves} height={(width) => Math.min(280, 0.8 * width)}>
      {(frame) => [
        curves.map((curve) => (
          <g key={curve.label} opacity={lit === undefined || lit === curve.label ? 1 : 0.15}>
            <Drawn curve={curve} frame={frame} />
          </g>
        )),
        children?.(frame),
      ]}
    </Plot>
  );
}
