// What a new point would be worth at each place, as tiles under the points.
import type { JSX } from "preact";
import type { Frame } from "../../../charts/plot.tsx";
import type { MapReport, Scene } from "../../../engine/protocol.ts";
import { useAnswer } from "../../../shell/use-answer.ts";
import { useLongWork } from "../long-work.tsx";
import { engine, requestFor, state } from "../state.ts";
import { type ColourScale, colourOn } from "./colour-scale.tsx";
import { rested } from "./live-values.ts";

/** The map waits for the points to rest, so that it never slows a drag. */
const REST_MS = 250;

interface LiveMap {
  map?: MapReport;
  /** True while the map on show is of other points or settings. */
  stale: boolean;
  progress?: JSX.Element;
}

export function useValueMap(scene: Scene): LiveMap {
  const { model, rival, showRival, showMap, subject } = state.value;
  const method = showRival ? rival : "cs";
  const work = useLongWork("Filling in the map");
  const { value, error } = useAnswer<{ map: MapReport; signal: AbortSignal } | undefined>(
    async (_, signal, show) => {
      if (!showMap || !(await rested(REST_MS, signal))) return undefined;
      const request = requestFor({ kind: "valueMap", class: subject }, { model, method });
      const dataset = await engine.ask("sceneDataset", scene);
      return { map: await work.run<"valueMap">(request, dataset, signal, (map) => show({ map, signal })), signal };
    },
    [scene, model, method, showMap, subject],
  );
  return {
    map: showMap && !error ? value?.map : undefined,
    stale: value?.signal.aborted ?? false,
    progress: work.line,
  };
}

export function Tiles({ map, stale, scale, frame }: LiveMap & { scale: ColourScale; frame: Frame }): JSX.Element {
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
          fill={colourOn(scale, tile.value)}
        />
      ))}
    </g>
  );
}
