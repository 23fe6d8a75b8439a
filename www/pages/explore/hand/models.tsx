// The five points, and the eight models that the three players train in one environment.

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Labels } from "../../../charts/labels.tsx";
import { type Frame, pathThrough } from "../../../charts/plot.tsx";
import { defaults } from "../../../engine/options.ts";
import type { Position, Worksheet } from "../../../engine/protocol.ts";
import { asLabel, BY_SIZE, EVERYONE, has, membersOf } from "../../../games/coalitions.tsx";
import { nth } from "../../../games/lists.ts";
import { Figure } from "../../../ui/figure.tsx";
import { fixed } from "../../../ui/format.ts";
import { whenPointed } from "../../../ui/pointing.ts";
import { Handles } from "../drag.tsx";
import { Inside, Outside } from "../lesson.tsx";
import { DevPoints, placeOf, Regions, ScenePlot, useRegions } from "../scene-plot.tsx";
import { state, update } from "../state.ts";
import { pixelOf, useContours, ValuePlane, type View } from "../value-plane.tsx";
import { ENVIRONMENTS, OTHERS, PLAYERS } from "./equations.ts";

const NAMES = [...PLAYERS, ...OTHERS];
const VIEW: View = { inside: [-0.06, 0.68], outside: [-0.04, 0.68] };

/** The coalition whose line the reader is pointing at. */
const pointed = signal<number>();

const pointAt = (coalition?: number) => (): void => {
  pointed.value = coalition;
};

const numbersOf = (coalition: number): string => membersOf(coalition, ["1", "2", "3"]).join("") || "none";

export function HandPoints({ sheet: { scene } }: { sheet: Worksheet }): JSX.Element {
  const { hand, environment } = state.value;
  // Cleans up on leaving, since a line that goes with its slide hears no `pointerleave`.
  useLayoutEffect(() => pointAt(), []);
  const rows = [...NAMES.keys()].filter((row) =>
    has((environment << PLAYERS.length) | (pointed.value ?? EVERYONE), row),
  );
  const regions = useRegions(scene, rows, defaults.model);
  const trained = rows.map((row) => NAMES[row]).join(", ") || "nothing";
  const move = (row: number, x: number, y: number, how?: "push") =>
    update({ hand: hand.with(row, { ...nth(hand, row), x, y }) }, how);
  return (
    <Figure title="Five rows to drag" caption={`The model trained on ${trained}. The ten small marks are dev points.`}>
      <ScenePlot label={`The model trained on ${trained}.`} classes={2} tallest={250} interactive>
        {(frame) => (
          <>
            <Regions regions={regions} frame={frame} />
            <DevPoints scene={scene} frame={frame} radius={4} />
            <Handles points={hand} names={NAMES} frame={frame} onMove={move} />
            <Labels
              frame={frame}
              gap={19}
              avoid={scene.dev.map((point) => placeOf(point, frame))}
              labels={hand.map((point, row) => ({ ...placeOf(point, frame), text: nth(NAMES, row) }))}
            />
          </>
        )}
      </ScenePlot>
    </Figure>
  );
}

export function ModelTable({ models, environment }: { models: Position[]; environment: number }): JSX.Element {
  return (
    <table class="models" aria-label={`The eight models, with ${ENVIRONMENTS[environment]}`}>
      <thead>
        <tr>
          <th scope="col">Class A rows</th>
          {[<Inside key="in" />, <Outside key="out" />, <var key="v">v</var>].map((head) => (
            <th key={head.key} scope="col" class="number">
              {head}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {BY_SIZE.map((coalition) => {
          const { inside, outside, worth } = nth(models, coalition);
          return (
            <tr
              key={coalition}
              class={pointed.value === coalition ? "lit" : undefined}
              {...whenPointed(pointAt(coalition), pointAt())}
            >
              <th scope="row">{coalition ? asLabel(coalition, PLAYERS) : "none"}</th>
              {[fixed(inside, 1), fixed(outside, 1), fixed(worth, 4)].map((text, column) => (
                <td key={column} class="number">
                  {text}
                </td>
              ))}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

export function ModelPlane({ models, reach }: { models: Position[]; reach: [number, number] }): JSX.Element {
  const lines = useContours(defaults.base, VIEW);
  const samePlace = (a: number, b: number) =>
    String([nth(models, a).inside, nth(models, a).outside]) === String([nth(models, b).inside, nth(models, b).outside]);
  const piles = BY_SIZE.map((coalition) => BY_SIZE.filter((other) => samePlace(coalition, other))).filter(
    ([first], place) => first === BY_SIZE[place],
  );
  const draw = (frame: Frame) => {
    const at = (coalition: number) => pixelOf(nth(models, coalition), frame);
    const labels = piles.map((pile) => ({
      x: at(nth(pile, 0))[0],
      y: at(nth(pile, 0))[1],
      text: pile.map(numbersOf).join(", "),
    }));
    return (
      <>
        {pointed.value !== undefined && <path class="glow" d={pathThrough([at(0), at(pointed.value)])} />}
        {labels.map(({ x, y, text }) => (
          <circle key={text} class="outlined" cx={x} cy={y} r="5.5" />
        ))}
        <Labels labels={labels} frame={frame} gap={8} />
      </>
    );
  };
  return (
    <Figure title="The eight models’ scores" caption="Each dot is a model: “12” was trained with A1 and A2.">
      <ValuePlane
        label="The eight models on the contours. The table has their numbers."
        view={VIEW}
        lines={lines}
        reach={reach}
        tallest={274}
      >
        {draw}
      </ValuePlane>
    </Figure>
  );
}
