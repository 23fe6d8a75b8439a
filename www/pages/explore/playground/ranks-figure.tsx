// Whose rank moves between CS-Shapley and another method: a line for each point, from one ranking to the other.

import type { JSX } from "preact";
import { classColour, Marker } from "../../../charts/palette.tsx";
import { Sheet } from "../../../charts/sheet.tsx";
import type { RankMove } from "../../../engine/protocol.ts";
import { Figure } from "../../../ui/figure.tsx";
import { named } from "../choices.tsx";
import { plotHeight } from "../plot-height.ts";
import { pointed, pointing, RIVALS } from "../state.ts";
import { selected } from "./edits.ts";
import type { Ranking } from "./live-values.ts";

const [TOP, MARGIN] = [34, 44];
const NAMED_MOVERS = 3;

export const biggestMoves = ({ moves }: Ranking): RankMove[] =>
  moves.slice(0, NAMED_MOVERS).filter(({ places }) => places > 0);

export function RanksFigure({ ranking }: { ranking: Ranking }): JSX.Element {
  const { scene, rival, moves } = ranking;
  const title = named(RIVALS, rival)?.title;
  const movers = biggestMoves(ranking);
  const told = movers
    .map(({ row, from, to }) => `point ${row + 1} (${from} → ${to})`.replaceAll(" ", "\u00a0"))
    .join(", ");
  const summary = told ? `The biggest moves: ${told}.` : "The two methods agree on every rank.";
  const height = plotHeight({ onPage: 215, rest: 510 });
  const y = (rank: number) => TOP + (height * (rank - 1)) / (moves.length - 1);
  const draw = (width: number) => {
    const [left, right] = [MARGIN, width - 10];
    const middle = (left + right) / 2;
    const line = (move: RankMove) => {
      const { row, from, to } = move;
      const [index, lit] = [scene.train[row]?.class ?? 0, [selected.value, pointed.value].includes(row)];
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
                {from}
              </text>
              <text x={right - 8} y={y(to) - 5} text-anchor="end">
                {to}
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
    return { height: TOP + height + 8, marks };
  };
  return (
    <Figure title="Whose rank moves" caption={summary}>
      <Sheet label={`Ranks under CS-Shapley and ${title}. ${summary}`} draw={draw} />
    </Figure>
  );
}
