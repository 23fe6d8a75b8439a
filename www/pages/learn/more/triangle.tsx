// Every split as a point of a triangle. At a corner, one player has it all.
import type { JSX } from "preact";
import { classColour, Marker } from "../../../charts/palette.tsx";
import { pathThrough, spanOf } from "../../../charts/plot.tsx";
import { Sheet, shortened } from "../../../charts/sheet.tsx";
import type { Quantity, Splits } from "../../../engine/protocol.ts";
import { brief, placeOf } from "../../../games/amounts.tsx";
import { nth } from "../../../games/lists.ts";
import { cutsOf, guessOf, partsOf } from "../game/answers.ts";
import { Grip, within } from "../grip.tsx";
import { playerNames, state, update } from "../state.ts";

type Place = [number, number];

const RISE = Math.sqrt(0.75);
const [MARGIN, TALLEST] = [30, 330];
const CORNERS = [0, 1, 2].map((player) => [0, 1, 2].map((other) => Number(other === player)));

/** In a triangle with sides of 1, whose top is the third player's. */
const flat = ([, b = 0, c = 0]: number[]): Place => [b + c / 2, RISE * (1 - c)];

export function Triangle({
  splits: { surplus, guess, shapley, limits, core },
  verb,
}: {
  splits: Splits;
  verb: string;
}): JSX.Element {
  const names = playerNames.value;
  const ratios = (shares: Quantity[]) => shares.map((share) => placeOf(share) / placeOf(surplus));
  const parts = partsOf(surplus);
  const [first, second] = cutsOf(state.value.guess, parts);
  const moveTo = (b: number, c: number) => {
    const cut = parts - within(0, parts, c);
    update({ guess: guessOf(cut - within(0, cut, b), cut, parts) });
  };
  const draw = (width: number, room = TALLEST + 2 * MARGIN) => {
    // A share may be below 0, which lies outside the triangle.
    const all = [...CORNERS, ratios(shapley.shares), ...core.map(ratios)].map(flat);
    const [[left, right], [top, bottom]] = [
      spanOf(
        all.map(([x]) => x),
        0,
      ),
      spanOf(
        all.map(([, y]) => y),
        0,
      ),
    ];
    const side = Math.min((width - MARGIN) / (right - left), (room - 2 * MARGIN) / (bottom - top));
    const [x0, y0] = [width / 2 - (side * (left + right)) / 2, MARGIN - side * top];
    const place = (shares: number[]): Place => [x0 + side * flat(shares)[0], y0 + side * flat(shares)[1]];
    const outline = (points: number[][]) => `${pathThrough(points.map(place))}Z`;
    const limitLine = (player: number, share: number) =>
      outline(
        [1, 2].map((turn) =>
          [0, 1, 2].map((other) => (other === player ? share : other === (player + turn) % 3 ? 1 - share : 0)),
        ),
      );
    const drag = (x: number, y: number) => {
      const c = 1 - (y - y0) / side / RISE;
      moveTo(parts * ((x - x0) / side - c / 2), parts * c);
    };
    const marks = (
      <>
        <path class="splits" d={outline(CORNERS)} />
        {limits.map((limit, player) =>
          ratios(limit).map(
            (share, end) =>
              share > 0 &&
              share < 1 && (
                <path
                  key={`${player} ${end}`}
                  class="limit"
                  d={limitLine(player, share)}
                  stroke={classColour(player)}
                />
              ),
          ),
        )}
        {core.length > 0 && <path class={core.length > 2 ? "core" : "core thin"} d={outline(core.map(ratios))} />}
        {CORNERS.map((corner, player) => {
          const [x, y] = place(corner);
          return (
            <g key={player}>
              <Marker index={player} x={x} y={y} radius={5} />
              <text
                class="strong"
                x={x + nth([-12, 12, 0], player)}
                y={y + (player === 2 ? -16 : 24)}
                text-anchor={nth(["start", "end", "middle"], player)}
              >
                {shortened(nth(names, player), 10)} {verb} all
              </text>
            </g>
          );
        })}
        <Grip
          label={`Your guess: ${guess.shares.map((share, player) => `${names[player]} ${verb} ${brief(share)}`).join(", ")}. The arrow keys move it.`}
          onDrag={drag}
          onNudge={(across, up) => moveTo(second - first + across, parts - second + up)}
        >
          <g transform={`translate(${place(ratios(guess.shares))})`}>
            <circle r={22} fill="transparent" />
            <circle r={9} fill="var(--card)" stroke="var(--accent)" stroke-width={3.5} />
            <text class="strong halo" x={-14} dy="0.35em" text-anchor="end">
              Your guess
            </text>
          </g>
        </Grip>
        <g transform={`translate(${place(ratios(shapley.shares))})`} pointer-events="none">
          <circle r={5} />
          <text class="strong halo" x={13} dy="0.35em">
            Shapley
          </text>
        </g>
      </>
    );
    return { height: side * (bottom - top) + 2 * MARGIN, marks };
  };
  return (
    <Sheet
      interactive
      flexible
      label={`The triangle of all splits. The core ${core.length ? "is marked" : "is empty"}.`}
      draw={draw}
    />
  );
}
