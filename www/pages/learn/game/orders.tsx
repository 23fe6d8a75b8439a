// The six orders as stacked bars, which grow as the players arrive and then average into the shares.
import { scaleLinear } from "d3-scale";
import type { JSX } from "preact";
import { Marker, Tag } from "../../../charts/palette.tsx";
import { spanOf } from "../../../charts/plot.tsx";
import { LETTER, Sheet, shortened } from "../../../charts/sheet.tsx";
import type { Arrival, Lesson, Quantity } from "../../../engine/protocol.ts";
import { Amount, brief, canDraw, difference, equalsSum, isNegative, placeOf, sumOf } from "../../../games/amounts.tsx";
import { nth } from "../../../games/lists.ts";
import { arrivalOf } from "../../../games/walkthrough/view.ts";
import { Figure } from "../../../ui/figure.tsx";
import { Screen } from "../screen.tsx";
import { Segment } from "../segment.tsx";
import { LAST_BEAT, playerNames, state, update } from "../state.ts";
import { useLesson } from "./answers.ts";

const SORTED = 3;
const ONWARD = [
  "Let the second arrive",
  "Let the third arrive",
  "Sort the bars by player",
  "Take the average",
  "Start again",
];
const [BAR, PITCH, GAP] = [28, 37, 16];

type Piece = Pick<Arrival, "player" | "marginal">;

function stacked(pieces: Piece[], shown: number) {
  let reached = 0;
  const laid = pieces.map((piece, turn) => {
    const from = reached;
    if (turn < shown) reached += placeOf(piece.marginal);
    return { ...piece, from, to: reached, turn };
  });
  // Each player keeps one element, which can then slide.
  return laid.sort((a, b) => a.player - b.player);
}

const byPlayer = (amounts: Quantity[]): Piece[] => amounts.map((marginal, player) => ({ player, marginal }));

function Bars({ lesson: { orders, orderMeans }, names }: { lesson: Lesson; names: string[] }): JSX.Element {
  const { beat } = state.value;
  const sorted = orders.map((order) => byPlayer(names.map((_, player) => arrivalOf(order, player).marginal)));
  const arriving = orders.map(({ arrivals }) => arrivals);
  const rows = [...(beat < SORTED ? arriving : sorted), byPlayer(orderMeans)];
  const ends = [...arriving, ...sorted].flatMap((row) => stacked(row, 3).map(({ to }) => to));
  // A piece that goes backwards would hide the one before it.
  const lanes = sorted.flat().some(({ marginal }) => isNegative(marginal));
  const height = lanes ? BAR / 2 : BAR;
  const pitch = lanes ? 3 * height + 10 : PITCH;
  const draw = (width: number) => {
    const letters = width < 480 ? 0 : Math.min(7, Math.max(...names.map(({ length }) => length)));
    const stride = letters ? 24 + letters * LETTER : 19;
    const x = scaleLinear(spanOf([0, ...ends], 0), [3 * stride + 8, width]);
    const marks = rows.map((pieces, row) => {
      const arrivals = arriving[row];
      const shown = arrivals ? beat + 1 : beat === LAST_BEAT ? 3 : 0;
      const middle = (lanes ? 3 * height : height) / 2;
      return (
        <g key={row} transform={`translate(0 ${row * pitch + (arrivals ? 0 : GAP)})`}>
          {arrivals?.map(({ player }, turn) => (
            <g key={player} transform={`translate(${turn * stride} ${middle})`} opacity={turn < shown ? 1 : 0.3}>
              <Marker index={player} x={7} y={0} radius={5} />
              <text x={16} dy="0.35em">
                {letters > 0 && shortened(nth(names, player), letters)}
              </text>
            </g>
          ))}
          {!arrivals && shown > 0 && (
            <>
              <line class="zero" x2={width} y1={-GAP * 0.8} y2={-GAP * 0.8} />
              <text class="strong" y={middle} dy="0.35em">
                Average
              </text>
            </>
          )}
          {lanes && <path class="zero" d={`M0 -5H${width}M${x(0)} -5v${pitch}`} fill="none" />}
          {stacked(pieces, shown).map(({ player, marginal, from, to, turn }) => (
            <Segment
              key={player}
              player={player}
              from={x(from)}
              to={x(to)}
              y={lanes ? turn * height : 0}
              height={height}
              texts={[`${names[player]} ${brief(marginal, 7)}`, brief(marginal, 7)]}
            />
          ))}
        </g>
      );
    });
    return { height: rows.length * pitch + GAP - 6, marks };
  };
  const told = arriving.map((row) =>
    row
      .slice(0, beat + 1)
      .map(({ player, marginal }) => `${names[player]} adds ${brief(marginal)}`)
      .join(", "),
  );
  return <Sheet label={`Six orders of arrival. ${told.join("; ")}.`} draw={draw} />;
}

function Narration({ lesson, names }: { lesson: Lesson; names: string[] }): JSX.Element {
  const { beat } = state.value;
  const adds = (player: number) => lesson.orders.map((order) => arrivalOf(order, player).marginal);
  if (beat < SORTED) {
    const { player, before, after, marginal } = nth(nth(lesson.orders, 0).arrivals, beat);
    const [from, to] = [nth(lesson.worths, before), nth(lesson.worths, after)];
    return (
      <p class="story">
        <b>{["The first arrives.", "The second arrives.", "The third arrives."][beat]}</b> In the top bar that is{" "}
        {names[player]}, who takes the worth from {brief(from)} to {brief(to)}, and so adds {difference(to, from)} ={" "}
        <b>{brief(marginal)}</b>.{" "}
        {
          [
            "The other bars are the other five orders.",
            "Someone who adds nothing gets no piece of the bar.",
            `Every bar ends at ${brief(lesson.surplus)}, so each is a way to split it.`,
          ][beat]
        }
      </p>
    );
  }
  return (
    <>
      <p class="story">
        {beat === SORTED ? (
          <>
            <b>The same pieces, player by player.</b> No order is more right than another, so count each of them once.
          </>
        ) : (
          <>
            <b>The average is the Shapley value.</b> It needed only the table of worths, so it works for any game.
          </>
        )}
      </p>
      <dl class="means">
        {names.map((name, player) => (
          <div key={player}>
            <dt>
              <Tag index={player} name={name} />
            </dt>
            <dd>
              {beat === SORTED ? (
                adds(player)
                  .map((amount) => brief(amount))
                  .join(", ")
              ) : (
                <>
                  ({sumOf(adds(player))}) ÷ 6{" "}
                  {brief(nth(lesson.orderMeans, player)).startsWith("≈")
                    ? ""
                    : `${equalsSum(adds(player), nth(lesson.orderMeans, player))} `}
                  <b>
                    <Amount of={nth(lesson.orderMeans, player)} />
                  </b>
                </>
              )}
            </dd>
          </div>
        ))}
      </dl>
    </>
  );
}

export function OrdersScreen(): JSX.Element {
  const { value: lesson, error } = useLesson();
  const [names, { beat }] = [playerNames.value, state.value];
  const intro = (
    <p>
      Suppose that the players join one by one, and each one’s share is what they add to the coalition’s worth. That
      depends on who came earlier, so any one order may be unfair to someone. Three players can line up in six{" "}
      <b>orders</b> (permutations). Try them all.
    </p>
  );
  return (
    <Screen title="Let them arrive one at a time" intro={intro} error={error}>
      {lesson && (
        <div class="columns lopsided">
          <Figure title="What each player adds, in every order">
            {canDraw(lesson.worths) ? (
              <Bars lesson={lesson} names={names} />
            ) : (
              <p>These numbers are too large to draw.</p>
            )}
          </Figure>
          <div class="card stack beats">
            <div class="row screen-only">
              <button
                type="button"
                class={beat < LAST_BEAT ? "primary" : undefined}
                data-move={beat < LAST_BEAT ? 1 : undefined}
                onClick={() => update({ beat: (beat + 1) % ONWARD.length })}
              >
                {ONWARD[beat]}
              </button>
            </div>
            <div class="stack" aria-live="polite">
              <Narration lesson={lesson} names={names} />
            </div>
          </div>
        </div>
      )}
    </Screen>
  );
}
