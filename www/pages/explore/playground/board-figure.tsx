// The playground's picture, with its tools, its colour key and how good the values are so far.

import type { JSX } from "preact";
import type { Frame } from "../../../charts/plot.tsx";
import type { Scene, ScenePoint, Worth } from "../../../engine/protocol.ts";
import type { Answer } from "../../../shell/use-answer.ts";
import { Figure } from "../../../ui/figure.tsx";
import { plural } from "../../../ui/format.ts";
import { Notice } from "../../../ui/notice.tsx";
import { named } from "../choices.tsx";
import { plotHeight } from "../plot-height.ts";
import { DevPoints, placeOf, Regions, ScenePlot, useRegions } from "../scene-plot.tsx";
import { className, menu, offer, state } from "../state.ts";
import { Board } from "./board.tsx";
import { ColourKey, scaleOf } from "./colour-scale.tsx";
import { add, past, relabel, remove, selected, undo } from "./edits.ts";
import { pressKey } from "./keys.ts";
import type { Ranking, Values } from "./live-values.ts";
import { biggestMoves } from "./ranks-figure.tsx";
import { Tiles, useValueMap } from "./value-map.tsx";

const LABEL_WIDTH = 90;

/** On the rival's view, the ranks of the points that it moves furthest. */
function Movers({ scene, ranking, frame }: { scene: Scene; ranking?: Ranking; frame: Frame }): JSX.Element | null {
  if (!state.value.showRival || ranking?.scene !== scene) return null;
  const movers = biggestMoves(ranking).map((move) => ({
    ...move,
    ...placeOf(scene.train[move.row] as ScenePoint, frame),
  }));
  return (
    <g class="halo strong" text-anchor="middle" pointer-events="none">
      {movers.map(({ row, from, to, x, y }) => {
        // Of two neighbours, the upper one is labelled above, so that the labels do not collide.
        const above = movers.some((other) => other.y > y && Math.hypot(other.x - x, other.y - y) < LABEL_WIDTH);
        return (
          <g key={row} transform={`translate(${x} ${y})`}>
            <circle class="ring" r="13" stroke-dasharray="3 3" />
            <text y={above ? -19 : 28}>
              rank {from} → {to}
            </text>
          </g>
        );
      })}
    </g>
  );
}

function Tools({ scene: { train } }: { scene: Scene }): JSX.Element {
  const row = selected.value ?? -1;
  const tools = [
    { name: "Add", able: train.length < menu.mostPoints, act: () => add(train) },
    { name: "Relabel", able: row in train, act: () => relabel(train, row) },
    { name: "Delete", able: row in train, act: () => remove(train, row) },
    { name: "Undo", able: past.value.length > 0, act: undo },
  ];
  return (
    <div class="row tools">
      {tools.map(({ name, able, act }) => (
        <button key={name} type="button" disabled={!able} onClick={act} onKeyDown={(event) => pressKey(event, train)}>
          {name}
        </button>
      ))}
      {train.length > 0 && !(row in train) && <span class="soft small">Choose a point to edit it.</span>}
    </div>
  );
}

interface Props {
  scene: Scene;
  values: Answer<Values>;
  worths: (Worth | undefined)[];
}

export function BoardFigure({ scene, values: { value, error, pending }, worths }: Props): JSX.Element {
  const { showMap, subject } = state.value;
  const regions = useRegions(scene, [...scene.train.keys()]);
  const map = useValueMap(scene);
  const scale = scaleOf(worths);
  const method = named(offer.methods, value?.report.settings.method ?? "")?.title;
  const quality =
    value && (value.report.exact ? "Exact values." : `Estimated from ${plural(value.report.rounds, "round")}.`);
  const caption = (
    <>
      <b data-values={value?.scene !== scene ? "stale" : pending ? "refining" : "final"}>{quality}</b> Large marks are
      training points, from <span class="harmful">harmful</span> to <span class="helpful">helpful</span>; small ones are
      dev points. {showMap && `The ground shows what a new point of class ${className(subject)} would be worth there.`}{" "}
      {scene.train.length >= menu.mostPoints && `The playground is full, at ${menu.mostPoints} points.`}
    </>
  );
  const label = `${plural(scene.train.length, "training point")} and ${plural(scene.dev.length, "dev point")}.`;
  return (
    <Figure title={method ? `Points coloured by ${method}` : "Points"} caption={caption}>
      <ScenePlot
        label={label}
        classes={scene.classes}
        tallest={plotHeight({ onPage: 390, rest: showMap ? 390 : 320 })}
        interactive
      >
        {(frame) => (
          <>
            <Tiles {...map} scale={scale} frame={frame} />
            <Regions regions={regions} frame={frame} look={map.map ? "outline" : "filled"} />
            <DevPoints scene={scene} frame={frame} />
            <ColourKey scale={scale} frame={frame} />
            <Board scene={scene} worths={worths} scale={scale} frame={frame} />
            <Movers scene={scene} ranking={value?.ranking} frame={frame} />
          </>
        )}
      </ScenePlot>
      <Tools scene={scene} />
      {map.progress}
      {error && <Notice>{error}</Notice>}
    </Figure>
  );
}
