// The playground's picture, with its tools, its colour key and how good the values are so far.
import type { JSX } from "preact";
import { valueColour } from "../../../charts/palette.tsx";
import type { Frame } from "../../../charts/plot.tsx";
import type { Scene, Worth } from "../../../engine/protocol.ts";
import type { Answer } from "../../../shell/use-answer.ts";
import { Figure } from "../../../ui/figure.tsx";
import { plural, signed } from "../../../ui/format.ts";
import { Notice } from "../../../ui/notice.tsx";
import { named } from "../choices.tsx";
import { DevPoints, Regions, ScenePlot, useRegions } from "../scene-plot.tsx";
import { className, menu, offer, state } from "../state.ts";
import { Board } from "./board.tsx";
import { add, past, relabel, remove, selected, undo } from "./edits.ts";
import type { Values } from "./live-values.ts";
import { Tiles, useValueMap } from "./value-map.tsx";

/** This share of the points fit on the colour scale, so that one outlier cannot wash out the rest. */
const ON_SCALE = 0.85;
const SWATCHES = [-1, -0.67, -0.33, 0, 0.33, 0.67, 1];
const SWATCH = 11;

function reachOf(worths: (Worth | undefined)[]): number {
  const sizes = worths.map((worth) => Math.abs(worth?.value ?? 0)).sort((a, b) => a - b);
  return sizes[Math.floor(ON_SCALE * sizes.length)] || (sizes.at(-1) ?? 0);
}

function ColourKey({ reach, frame }: { reach: number; frame: Frame }): JSX.Element {
  const width = SWATCHES.length * SWATCH;
  return (
    <g class="colour-key" transform={`translate(${frame.right - width - 54} ${frame.bottom - 18})`}>
      <rect x="-52" y="-4" width={width + 104} height="20" rx="4" fill="var(--card)" fill-opacity="0.85" />
      <text class="tick" x="-4" y="10" text-anchor="end">
        {signed(-reach, 3)}
      </text>
      {SWATCHES.map((value, index) => (
        <rect key={value} x={index * SWATCH} width={SWATCH} height="12" fill={valueColour(value, 1)} />
      ))}
      <text class="tick" x={width + 4} y="10">
        {signed(reach, 3)}
      </text>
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
        <button key={name} type="button" disabled={!able} onClick={act}>
          {name}
        </button>
      ))}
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
  const { working, ...map } = useValueMap(scene);
  const reach = reachOf(worths);
  const method = named(offer.methods, value?.report.settings.method ?? "")?.title;
  const quality =
    value && (value.report.exact ? "Exact values." : `Estimated from ${plural(value.report.rounds, "round")}.`);
  const caption = (
    <>
      <b data-values={value?.scene !== scene ? "stale" : pending ? "refining" : "final"}>{quality}</b> Large marks are
      training points, from <span class="harmful">harmful</span> to <span class="helpful">helpful</span>; small ones are
      dev points. {showMap && `The ground shows what a new point of class ${className(subject)} would be worth there.`}{" "}
      {scene.train.length >= menu.mostPoints && `The playground is full, at ${menu.mostPoints} points.`} {working}
    </>
  );
  const label = `${plural(scene.train.length, "training point")} and ${plural(scene.dev.length, "dev point")}.`;
  return (
    <Figure title={method ? `Points coloured by ${method}` : "Points"} caption={caption}>
      <ScenePlot label={label} classes={scene.classes} tallest={400} interactive>
        {(frame) => (
          <>
            <Tiles {...map} reach={reach} frame={frame} />
            <Regions regions={regions} frame={frame} look={map.map ? "outline" : "filled"} />
            <DevPoints scene={scene} frame={frame} />
            {reach > 0 && <ColourKey reach={reach} frame={frame} />}
            <Board scene={scene} worths={worths} reach={reach} frame={frame} />
          </>
        )}
      </ScenePlot>
      <Tools scene={scene} />
      {error && <Notice>{error}</Notice>}
    </Figure>
  );
}
