// The square that points live on, and the things that every picture of it shows.
import type { ComponentChildren, JSX } from "preact";
import { Labels } from "../../charts/labels.tsx";
import { classLegend } from "../../charts/legend.tsx";
import { classColour, Marker, signColour } from "../../charts/palette.tsx";
import { Clipped, type Frame, Plot, pathThrough } from "../../charts/plot.tsx";
import type { ClassRegion, Scene, ScenePoint } from "../../engine/protocol.ts";
import { engine, menu, state } from "./state.ts";
import { useLatest } from "./use-latest.ts";

interface Props {
  label: string;
  classes: number;
  tallest: number;
  interactive?: boolean;
  children(frame: Frame): ComponentChildren;
}

export function ScenePlot({ classes, tallest, ...plot }: Props): JSX.Element {
  return (
    <Plot
      {...plot}
      x={{ domain: [0, menu.side], title: "First feature" }}
      y={{ domain: [0, menu.side], title: "Second feature" }}
      height={(width) => Math.min(width, tallest)}
      legend={classLegend(menu.classNames.slice(0, classes).map((name) => `Class ${name}`))}
    />
  );
}

export const placeOf = (point: ScenePoint, { x, y }: Frame): { x: number; y: number } => ({
  x: x(point.x),
  y: y(point.y),
});

/** The decision regions of the model trained on `rows`. */
export function useRegions(scene: Scene, rows: number[], model = state.value.model): ClassRegion[] {
  const ask = () => engine.ask("decisionRegions", scene, Uint32Array.from(rows), { model });
  return useLatest(ask, [scene, rows.join(), model]).value ?? [];
}

interface RegionsProps {
  regions: ClassRegion[];
  frame: Frame;
  look?: "filled" | "outline" | "earlier";
}

export function Regions({ regions, frame, look = "filled" }: RegionsProps): JSX.Element {
  const closed = (outline: [number, number][]) => `${pathThrough(outline.map(([x, y]) => [frame.x(x), frame.y(y)]))}z`;
  // The last class's borders are all drawn by the others, and dashes drawn twice would fill each other's gaps.
  const drawn = look === "filled" ? regions : regions.slice(0, -1);
  return (
    <Clipped frame={frame}>
      {drawn.map(({ class: index, outlines }) => (
        <path
          key={index}
          class={`region ${look}`}
          d={outlines.map(closed).join("")}
          fill={look === "filled" ? classColour(index) : "none"}
          fill-rule="evenodd"
        />
      ))}
    </Clipped>
  );
}

export function DevPoints({
  scene,
  frame,
  radius = 2.6,
}: {
  scene: Scene;
  frame: Frame;
  radius?: number;
}): JSX.Element {
  return (
    <g class="dev-points">
      {scene.dev.map((point, row) => (
        <Marker key={row} index={point.class} {...placeOf(point, frame)} radius={radius} />
      ))}
    </g>
  );
}

/** Rings some training points, and names each where there is room. */
export function Spotlights({
  scene,
  named,
  frame,
}: {
  scene: Scene;
  named: [row: number, name: string][];
  frame: Frame;
}): JSX.Element {
  const places = scene.train.map((point) => placeOf(point, frame));
  const labels = [...new Map(named)].flatMap(([row, text]) => (places[row] ? [{ ...places[row], text }] : []));
  return (
    <>
      {labels.map(({ x, y, text }) => (
        <circle key={text} class="ring" cx={x} cy={y} r="14" />
      ))}
      <Labels
        labels={labels}
        avoid={places}
        frame={frame}
        gap={17}
        large={labels.every(({ text }) => text.length < 4)}
      />
    </>
  );
}

export const numbered = (...rows: (number | undefined)[]): [number, string][] =>
  rows.flatMap((row) => (row === undefined ? [] : [[row, `${row + 1}`]]));

/** A ring for a dev point that turns right, and a cross for one that turns wrong. Its class goes on top. */
export function Turned({ won, index, x, y }: { won: boolean; index: number; x: number; y: number }): JSX.Element {
  return (
    <>
      {won ? (
        <circle class="outcome" cx={x} cy={y} r="8" stroke={signColour(1)} />
      ) : (
        <path class="outcome" d={`M${x - 7} ${y - 7}l14 14m0-14l-14 14`} stroke={signColour(-1)} />
      )}
      <Marker index={index} x={x} y={y} radius={4} />
    </>
  );
}
