// Whose rank moves between CS-Shapley and another method: a line for each point, from one ranking to the other.

import type { JSX } from "preact";
import { classColour, Marker } from "../../../charts/palette.tsx";
import { Sheet } from "../../../charts/sheet.tsx";
import type { RankMove } from "../../../engine/protocol.ts";
import { Figure } from "../../../ui/figure.tsx";
import { named } from "../choices.tsx";
import { pointing, RIVALS } from "../state.ts";
import { inFocus } from "./edits.ts";
import type { Ranking } from "./live-values.ts";

const [TOP, MARGIN] = [34, 44];
const NAMED_MOVERS = 3;

export const biggestMoves = ({ moves }: Ranking): RankMove[] =>
  moves.slice(0, NAMED_MOVERS).filter(({ places }) => places > 0);

const placeText = ([first, last]: [number, number]): string => (first === last ? `${first}` : `${first}–${last}`);

export const moveText = ({ from, to }: RankMove): string => `${placeText(from)} → ${placeText(to)}`;

export function RanksFigure({ ranking, outdated }: { ranking: Ranking; outdated: boolean }): JSX.Element {
  const { scene, rival, moves } = ranking;
  const title = named(RIVALS, rival)?.title;
  const movers = biggestMoves(ranking);
  const told = movers.map((move) => `point ${move.row + 1} (${moveText(move)})`.replaceAll(" ", "\u00a0")).join(", ");
  const summary = told ? `The ranks that differ most: ${told}.` : "The two methods agree, apart from ties.";
  const draw = (width: number, room = 290) => {
    const height = room - TOP - 8;
    // Points that tie meet in the middle of the places that they share.
    const y = ([first, last]: [number, number]) => TOP + (height * ((first + last) / 2 - 1)) / (moves.length - 1);
    const [left, right] = [MARGIN, width - 10];
    const middle = (left + right) / 2;
    const line = (move: RankMove) => {
      const { row, from, to } = move;
      const [index, lit] = [scene.train[row]?.class ?? 0, row === inFocus(scene.train)];
      const d = `M${left} ${y(from)}C${middle} ${y(from)} ${middle} ${y(to)} ${right} ${y(to)}`;
      const radius = Math.min(4, (0.45 * height) / moves.length);
      return (
        <g key={row} {...pointing(row)}>
          <path class={lit ? "glow" : "glow unlit"} d={d} />
          <path class={lit || movers.includes(move) ? "move strong" : "move"} d={d} stroke={classColour(index)} />
          <Marker index={index} x={left} y={y(from)} radius={radius} />
          <Marker index={index} x={right} y={y(to)} radius={radius} />
          {lit && (
            <g class="halo strong">
              <text x={left + 8} y={y(from) - 5}>
                {placeText(from)}{" "}
              </text>
              <text x={right - 8} y={y(to) - 5} text-anchor="end">
                {placeText(to)}{" "}
              </text>
            </g>
          )}
        </g>
      );
    };
    const marks = (
      <>
        <text class="axis-title" y="14">
          CS-Shapley
        </text>
        <text class="axis-title" x={width} y="14" text-anchor="end">
          {title}
        </text>
        <text class="tick" y={TOP} dy="0.35em">
          best
        </text>
        <text class="tick" y={TOP + height} dy="0.35em">
          worst
        </text>
        {moves.toReversed().map(line)}
      </>
    );
    return { height: room, marks };
  };
  return (
    <Figure stale={outdated} title="The two rankings" caption={summary}>
      <Sheet flexible label={`Ranks under CS-Shapley and ${title}. ${summary}`} draw={draw} />
    </Figure>
  );
}
