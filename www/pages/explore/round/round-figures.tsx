// A round seen twice: as points and a boundary, and as a path across the contours.

import type { JSX } from "preact";
import { Arrow } from "../../../charts/arrow.tsx";
import { Marker, signColour } from "../../../charts/palette.tsx";
import { pathThrough } from "../../../charts/plot.tsx";
import { defaults } from "../../../engine/options.ts";
import type { Position } from "../../../engine/protocol.ts";
import { Figure } from "../../../ui/figure.tsx";
import { fixed, plural } from "../../../ui/format.ts";
import { DevPoints, numbered, placeOf, Regions, ScenePlot, Spotlights, useRegions } from "../scene-plot.tsx";
import { pointed, pointing } from "../state.ts";
import { pixelOf, useContours, ValuePlane, viewAround } from "../value-plane.tsx";
import type { Moment } from "./moment.ts";

const TALLEST = 200;

export function ArrivalsFigure({ now: { scene, replay, arrived, step } }: { now: Moment }): JSX.Element {
  const rows = [...replay.environment, ...arrived.map(({ row }) => row)];
  const regions = useRegions(scene, rows);
  const earlier = useRegions(scene, step ? rows.slice(0, -1) : []);
  const label = `The model trained on ${plural(replay.environment.length, "point")} of the environment and ${plural(arrived.length, "arrival")}.`;
  return (
    <Figure title="Each arrival moves the boundary" caption="Faint points are not in the training set.">
      <ScenePlot label={label} classes={scene.classes} tallest={TALLEST - 24}>
        {(frame) => (
          <>
            <Regions regions={regions} frame={frame} />
            <Regions regions={earlier} frame={frame} look="earlier" />
            <DevPoints scene={scene} frame={frame} />
            {scene.train.map((point, row) => (
              <g key={row} {...pointing(row)}>
                <Marker
                  class={rows.includes(row) ? "outlined" : "faint"}
                  index={point.class}
                  {...placeOf(point, frame)}
                  radius={6.5}
                />
              </g>
            ))}
            <Spotlights scene={scene} named={numbered(step?.row, pointed.value)} frame={frame} />
          </>
        )}
      </ScenePlot>
    </Figure>
  );
}

export function PathFigure({ now: { replay, arrived, step, path } }: { now: Moment }): JSX.Element {
  const { reach } = replay;
  const view = viewAround(reach);
  const lines = useContours(defaults.base, view);
  const here = path.at(-1) as Position;
  const label = `The path has reached in-class accuracy ${fixed(here.inside, 2)} and out-of-class accuracy ${fixed(here.outside, 2)}, a score of ${fixed(here.worth, 3)}.`;
  return (
    <Figure title="Each arrival changes the score" caption="The arrows cross the contours of the class-wise score.">
      <ValuePlane label={label} view={view} lines={lines} reach={reach} tallest={TALLEST}>
        {(frame) => (
          <>
            {arrived.map(({ row, after, marginal }, index) => {
              const from = pixelOf(path[index] as Position, frame);
              const to = pixelOf(after, frame);
              return (
                <g key={row} opacity={step && step.row !== row ? 0.45 : 1} {...pointing(row)}>
                  {pointed.value === row && <path class="glow" d={pathThrough([from, to])} />}
                  <Arrow from={from} to={to} colour={signColour(marginal)} />
                </g>
              );
            })}
            <circle
              class="ring traveller"
              r="6"
              style={{ transform: `translate(${pixelOf(here, frame).join("px, ")}px)` }}
            />
          </>
        )}
      </ValuePlane>
    </Figure>
  );
}
