// The value that a new point would have at each place, as tiles under the points.
import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { Frame } from "../../../charts/plot.tsx";
import type { MapReport, Scene } from "../../../engine/protocol.ts";
import { useAnswer } from "../../../shell/engine.ts";
import { longWork } from "../long-work.tsx";
import { className, engine, requestFor, state } from "../state.ts";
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

const useMapRun = longWork<"valueMap">("Filling in the map");

export function useValueMap(scene: Scene): LiveMap {
  const { model, rival, showRival, showMap, subject } = state.value;
  const method = showRival ? rival : "cs";
  const { value: atRest } = useAnswer(
    async (_, signal) =>
      showMap && (await rested(REST_MS, signal))
        ? { scene, dataset: await engine.ask("sceneDataset", scene) }
        : undefined,
    [scene, showMap],
  );
  const job = useMemo(() => {
    const request = requestFor("valueMap", { model, method, class: className(subject) });
    return showMap && atRest?.scene === scene ? { request, dataset: atRest.dataset } : undefined;
  }, [atRest, scene, model, method, showMap, subject]);
  const { run, line } = useMapRun(job);
  const last = useRef<MapReport | undefined>(undefined);
  last.current = showMap && !run?.error ? (run?.result ?? last.current) : undefined;
  return { map: last.current, stale: !run?.result, progress: line };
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
