import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Labels } from "../../../charts/labels.tsx";
import { Marker } from "../../../charts/palette.tsx";
import type { Staged } from "../../../engine/protocol.ts";
import { Handles } from "../drag.tsx";
import { PAIR_NAMES } from "../pair/search.tsx";
import { DevPoints, placeOf, Regions, ScenePlot, Turned } from "../scene-plot.tsx";
import { menu } from "../state.ts";

interface Props {
  staged: Staged;
  /** Ahead of `staged` during a drag. */
  places: [number, number][];
  onMove(row: number, x: number, y: number, how?: "push"): void;
}

/** The boundary is that of one newcomer at a time: the one that was last moved or pinned. */
export function StagePoints({ staged, places, onMove }: Props): JSX.Element {
  const [moved, setMoved] = useState<{ row: number; among: number }>();
  const row = moved?.among === places.length ? moved.row : staged.newcomers.length - 1;
  const { won = [], lost = [], regions = [] } = staged.newcomers[row] ?? {};
  const [scene, points] = [menu.stage, places.map(([x, y]) => ({ x, y, class: 0 }))];
  const move: Props["onMove"] = (row, ...to) => {
    setMoved({ row, among: places.length });
    onMove(row, ...to);
  };
  const nameOf = (index: number) => (places.length === 1 && !moved ? "i: drag me" : (PAIR_NAMES[index] ?? ""));
  const label = `With ${PAIR_NAMES[row]}, ${won.length} dev points turn right and ${lost.length} turn wrong.`;
  return (
    <ScenePlot label={label} classes={scene.classes} tallest={340} interactive>
      {(frame) => (
        <>
          <Regions regions={regions} frame={frame} />
          <Regions regions={staged.regions} frame={frame} look="earlier" />
          <DevPoints scene={scene} frame={frame} />
          {scene.train.map((point, index) => (
            <Marker key={index} class="outlined" index={point.class} {...placeOf(point, frame)} radius={7} />
          ))}
          {scene.dev.map(
            (point, index) =>
              [...won, ...lost].includes(index) && (
                <Turned key={index} won={won.includes(index)} index={point.class} {...placeOf(point, frame)} />
              ),
          )}
          <g class={moved ? undefined : "beckoning"}>
            <Handles points={points} names={PAIR_NAMES} frame={frame} onMove={move} />
          </g>
          {places.length > 1 && (
            <text class="strong" x={frame.right} y="9" dy="0.35em" text-anchor="end">
              with {PAIR_NAMES[row]}, not {PAIR_NAMES[1 - row]}
            </text>
          )}
          <Labels
            large
            gap={20}
            frame={frame}
            labels={points.map((point, index) => ({ ...placeOf(point, frame), text: nameOf(index) }))}
            avoid={[...scene.train, ...scene.dev].map((point) => placeOf(point, frame))}
          />
        </>
      )}
    </ScenePlot>
  );
}
