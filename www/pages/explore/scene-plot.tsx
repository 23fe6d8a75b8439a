// The square that points live on, and the things that every picture of it shows.
import type { ComponentChildren, JSX } from "preact";
import { classLegend } from "../../charts/legend.tsx";
import { classColour, Marker } from "../../charts/palette.tsx";
import { Clipped, type Frame, Plot, pathThrough } from "../../charts/plot.tsx";
import type { ClassRegion, Scene, ScenePoint } from "../../engine/protocol.ts";
import { engine, menu, settingsWith, state } from "./state.ts";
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
  const ask = () => engine.ask("decisionRegions", scene, Uint32Array.from(rows), settingsWith({ model }));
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

export function DevPoints({ scene, frame }: { scene: Scene; frame: Frame }): JSX.Element {
  return (
    <g class="dev-points">
      {scene.dev.map((point, row) => (
        <Marker key={row} index={point.class} {...placeOf(point, frame)} radius={2.6} />
      ))}
    </g>
  );
}

/** Rings a point and, if given, names it. */
export function Spotlight({ point, frame, name }: { point: ScenePoint; frame: Frame; name: string }): JSX.Element {
  const { x, y } = placeOf(point, frame);
  return (
    <g transform={`translate(${x} ${y})`}>
      <circle class="ring" r="14" />
      <text class="halo callout" y={y - frame.top < 32 ? 30 : -20} text-anchor="middle">
        {name}
      </text>
    </g>
  );
}
