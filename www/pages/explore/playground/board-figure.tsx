// The playground's picture, with its tools, its colour key and how good the values are so far.

import type { JSX } from "preact";
import { isExact, type Valued } from "../../../effects/valued.ts";
import { catalogue } from "../../../engine/options.ts";
import type { Scene } from "../../../engine/protocol.ts";
import type { Answer } from "../../../shell/use-answer.ts";
import { Figure } from "../../../ui/figure.tsx";
import { plural } from "../../../ui/format.ts";
import { Notice } from "../../../ui/notice.tsx";
import { named } from "../choices.tsx";
import { DevPoints, numbered, Regions, ScenePlot, Spotlights, useRegions } from "../scene-plot.tsx";
import { className, menu, state } from "../state.ts";
import { Board } from "./board.tsx";
import { ColourKey, scaleOf } from "./colour-scale.tsx";
import { add, inFocus, past, relabel, remove, undo } from "./edits.ts";
import { pressKey } from "./keys.ts";
import type { Ranking, Values } from "./live-values.ts";
import { biggestMoves, moveText } from "./ranks-figure.tsx";
import { Tiles, useValueMap } from "./value-map.tsx";

/** On the rival's view, the ranks of the points that it moves furthest. */
function movers(scene: Scene, ranking?: Ranking): [number, string][] {
  const moves = state.value.showRival && ranking?.scene === scene ? biggestMoves(ranking) : [];
  return moves.map((move) => [move.row, `rank ${moveText(move)}`]);
}

function Tools({ scene: { train } }: { scene: Scene }): JSX.Element {
  const row = inFocus(train) ?? -1;
  const tools = [
    { name: "Add", able: train.length < menu.mostPoints, act: () => add(train) },
    { name: "Relabel", able: row in train, act: () => relabel(train, row) },
    { name: "Delete", able: row in train, act: () => remove(train, row) },
    { name: "Undo", able: past.value.length > 0, act: undo },
  ];
  return (
    <div class="row edits">
      {tools.map(({ name, able, act }) => (
        <button key={name} type="button" disabled={!able} onClick={act} onKeyDown={(event) => pressKey(event, train)}>
          {name}
        </button>
      ))}
    </div>
  );
}

interface Props {
  scene: Scene;
  values: Answer<Values>;
  worths: (Valued | undefined)[];
}

export function BoardFigure({ scene, values: { value, error, pending }, worths }: Props): JSX.Element {
  const { showMap, subject } = state.value;
  const regions = useRegions(scene, [...scene.train.keys()]);
  const map = useValueMap(scene);
  const scale = scaleOf(worths);
  const method = named(catalogue.methods, value?.result.settings.method ?? "")?.title;
  const quality =
    value &&
    (isExact(value.result) ? "Exact values." : `Estimated from ${plural(value.result.settings.rounds, "round")}.`);
  // What comes and goes floats over the figure, since a caption that grew would resize the plot under the pointer.
  const caption = (
    <>
      Large marks are training points, from <span class="harmful">harmful</span> to <span class="helpful">helpful</span>
      . Small ones are dev points.
      <b class="quality" data-values={value?.scene !== scene ? "stale" : pending ? "refining" : "final"}>
        {quality} {scene.train.length >= menu.mostPoints && "The playground is full."}
      </b>
    </>
  );
  const title = showMap ? `${method}: the value of a new ${className(subject)}` : `Points coloured by ${method}`;
  const label = `${plural(scene.train.length, "training point")} and ${plural(scene.dev.length, "dev point")}.`;
  return (
    <Figure title={method ? title : "Points"} caption={caption}>
      <ScenePlot label={label} classes={scene.classes} tallest={350} interactive>
        {(frame) => (
          <>
            <Tiles {...map} scale={scale} frame={frame} />
            <Regions regions={regions} frame={frame} look={map.map ? "outline" : "filled"} />
            <DevPoints scene={scene} frame={frame} />
            <ColourKey scale={scale} frame={frame} />
            <Board scene={scene} worths={worths} scale={scale} frame={frame} />
            <Spotlights
              scene={scene}
              named={[...numbered(inFocus(scene.train)), ...movers(scene, value?.ranking)]}
              frame={frame}
            />
          </>
        )}
      </ScenePlot>
      <div class="under-board">
        <Tools scene={scene} />
        <div class="floating">
          {map.progress}
          {error && <Notice>{error}</Notice>}
        </div>
      </div>
    </Figure>
  );
}
