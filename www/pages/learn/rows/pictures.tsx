// The training points, to move, and the eight models that they train.
import { scaleLinear } from "d3-scale";
import type { JSX } from "preact";
import { classColour, Marker } from "../../../charts/palette.tsx";
import { type Frame, Plot, pathThrough } from "../../../charts/plot.tsx";
import { Sheet } from "../../../charts/sheet.tsx";
import type { Point, Trained } from "../../../engine/protocol.ts";
import { asLabel, BY_SIZE, EVERYONE, has } from "../../../games/coalitions.tsx";
import { nth } from "../../../games/lists.ts";
import { Grip, within } from "../grip.tsx";
import { state, update } from "../state.ts";
import { CLASSES, DEV_POINTS, ROW_NAMES, SIDE } from "./points.ts";

type Scales = Pick<Frame, "x" | "y">;

const GAP = 12;
const CAPTION = 38;

const paletteIndex = (label: number): number => nth(CLASSES, label).index;

export function changePoint(row: number, change: Partial<Point>, how?: "push"): void {
  const { points } = state.peek();
  update({ points: points.with(row, { ...nth(points, row), ...change }) }, how);
}

function moveTo(row: number, x: number, y: number): void {
  changePoint(row, { x: within(0, SIDE, x), y: within(0, SIDE, y) });
}

/** A model's regions and the dev points, with a ring on each that it gets wrong. */
function Predictions({ model, x, y, radius }: Scales & { model: Trained; radius: number }): JSX.Element {
  return (
    <>
      {model.regions.map((region, index) => (
        <path
          key={index}
          d={pathThrough(region.corners.map(([across, up]) => [x(across), y(up)]))}
          fill={classColour(paletteIndex(region.class))}
          fill-opacity="0.16"
        />
      ))}
      {DEV_POINTS.map((point, index) => (
        <g key={index}>
          <Marker index={paletteIndex(point.class)} x={x(point.x)} y={y(point.y)} radius={radius} />
          {!model.right[index] && <circle class="miss" cx={x(point.x)} cy={y(point.y)} r={radius * 2} />}
        </g>
      ))}
    </>
  );
}

function Lettered({ row, point, x, y, radius }: Scales & { row: number; point: Point; radius: number }): JSX.Element {
  return (
    <g class="lettered" transform={`translate(${x(point.x)} ${y(point.y)})`}>
      <circle r={radius} stroke={classColour(paletteIndex(point.class))} stroke-width={radius / 3.5} />
      <text class="strong" dy="0.35em" text-anchor="middle" font-size={Math.max(12, radius + 2)}>
        {ROW_NAMES[row]}
      </text>
    </g>
  );
}

function Handle({ row, point, x, y }: Scales & { row: number; point: Point }): JSX.Element {
  return (
    <Grip
      label={`Point ${ROW_NAMES[row]}, ${nth(CLASSES, point.class).label}, redness ${point.x}, size ${point.y}. Arrow keys move it, and Enter changes its label.`}
      onDrag={(across, up) => moveTo(row, x.invert(across), y.invert(up))}
      onNudge={(right, up) => moveTo(row, point.x + right, point.y + up)}
      onPress={() => changePoint(row, { class: 1 - point.class }, "push")}
    >
      <circle cx={x(point.x)} cy={y(point.y)} r={22} fill="transparent" />
      <Lettered row={row} point={point} x={x} y={y} radius={12} />
    </Grip>
  );
}

export function TrainingPlot({ models }: { models: Trained[] }): JSX.Element {
  return (
    <Plot
      interactive
      label="Three training points, ten dev points, and the regions of the model trained on all three."
      x={{ domain: [0, SIDE], title: "Redness" }}
      y={{ domain: [0, SIDE], title: "Size" }}
      height={(width) => Math.min(width + 4, 400)}
      legend={CLASSES}
    >
      {({ x, y }) => (
        <>
          <Predictions model={nth(models, EVERYONE)} x={x} y={y} radius={4.5} />
          {state.value.points.map((point, row) => (
            <Handle key={row} row={row} point={point} x={x} y={y} />
          ))}
        </>
      )}
    </Plot>
  );
}

export function EightModels({ models }: { models: Trained[] }): JSX.Element {
  const { points } = state.value;
  const score = (coalition: number) => `${nth(models, coalition).hits} of ${DEV_POINTS.length} right`;
  const draw = (width: number, room?: number) => {
    const across = width < 480 && !room ? 2 : 4;
    const side = (width - GAP * (across - 1)) / across;
    const height = room ? (room - GAP) / 2 - CAPTION : side;
    const [x, y] = [scaleLinear([0, SIDE], [0, side]), scaleLinear([0, SIDE], [height, 0])];
    const pitch = height + CAPTION + GAP;
    const marks = BY_SIZE.map((coalition, place) => (
      <g
        key={coalition}
        transform={`translate(${(place % across) * (side + GAP)} ${Math.floor(place / across) * pitch})`}
      >
        <rect class="grid" width={side} height={height} fill="none" />
        <Predictions model={nth(models, coalition)} x={x} y={y} radius={3} />
        {points.map(
          (point, row) => has(coalition, row) && <Lettered key={row} row={row} point={point} x={x} y={y} radius={9} />,
        )}
        <text class="strong" x={side / 2} y={height + 17} text-anchor="middle">
          {coalition ? asLabel(coalition, ROW_NAMES) : "no rows"}
        </text>
        <text x={side / 2} y={height + 33} text-anchor="middle">
          {score(coalition)}
        </text>
      </g>
    ));
    return { height: (BY_SIZE.length / across) * pitch - GAP, marks };
  };
  const scores = BY_SIZE.map((coalition) => `${asLabel(coalition, ROW_NAMES)}: ${score(coalition)}`);
  return <Sheet flexible label={`The eight models. ${scores.join("; ")}.`} draw={draw} />;
}
