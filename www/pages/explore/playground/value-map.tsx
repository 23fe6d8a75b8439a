// What a new point would be worth at each place, as tiles under the points.
import type { JSX } from "preact";
import { valueColour } from "../../../charts/palette.tsx";
import type { Frame } from "../../../charts/plot.tsx";
import type { JobSpec, MapReport, Scene } from "../../../engine/protocol.ts";
import { useAnswer } from "../../../shell/use-answer.ts";
import { useLongWork, Working } from "../long-work.tsx";
import { engine, settingsWith, state } from "../state.ts";
import { rested } from "./live-values.ts";

/** The map waits for the points to rest, so that it never slows a drag. */
const REST_MS = 250;

export interface LiveMap {
  map?: MapReport;
  /** True while the map on show is of other points or settings. */
  stale: boolean;
  working: JSX.Element;
}

export function useValueMap(scene: Scene): LiveMap {
  const { model, rival, showRival, showMap, subject } = state.value;
  const method = showRival ? rival : "cs";
  const work = useLongWork<Extract<JobSpec, { kind: "valueMap" }>>();
  const { value, error, pending } = useAnswer(
    async (_, signal, show: (map?: MapReport) => void) => {
      if (!showMap || !(await rested(REST_MS, signal))) return undefined;
      const spec = { kind: "valueMap", settings: settingsWith({ model, method }), class: subject } as const;
      return (await work.run(spec, await engine.ask("sceneDataset", scene), signal, show)).report;
    },
    [scene, model, method, showMap, subject],
  );
  return {
    map: showMap && !error ? value : undefined,
    stale: pending && !work.progress,
    working: <Working label="Filling in the map" work={work} />,
  };
}

export function Tiles({
  map,
  stale,
  reach,
  frame,
}: Omit<LiveMap, "working"> & { reach: number; frame: Frame }): JSX.Element {
  const { x, y } = frame;
  const half = (map?.size ?? 0) / 2;
  return (
    <g class={stale ? "tiles stale" : "tiles"} shape-rendering="crispEdges">
      {map?.tiles.map((tile) => (
        <rect
          key={`${tile.x} ${tile.y}`}
          x={x(tile.x - half)}
          y={y(tile.y + half)}
          width={x(map.size) - x(0)}
          height={y(0) - y(map.size)}
          fill={valueColour(tile.value, reach)}
        />
      ))}
    </g>
  );
}
