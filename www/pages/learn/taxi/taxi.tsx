// The opening: the reader splits a fare, and only then sees what can be said against that.
import type { JSX } from "preact";
import type { Ride, Splits } from "../../../engine/protocol.ts";
import { AmountCells, brief, canDraw, placeOf } from "../../../games/amounts.tsx";
import { has, inWords, membersOf, PlayerHeads } from "../../../games/coalitions.tsx";
import { nth } from "../../../games/lists.ts";
import { Table } from "../../../games/table.tsx";
import { Figure } from "../../../ui/figure.tsx";
import { useGuessed } from "../game/answers.ts";
import { Screen } from "../screen.tsx";
import { loadStory, playerNames, state, update } from "../state.ts";
import { Road } from "./road.tsx";
import "./taxi.css";

/** Beyond this, a home is too far to drag in steps of 1. */
const FURTHEST = 1e9;

function objectionTo({ guess: { shares, objection }, shapley, loser }: Splits, names: string[]): [string, string] {
  if (objection) {
    const { group, share, alone } = objection;
    const pays = membersOf(group, names).length > 1 ? "Together they pay" : `${inWords(group, names)} pays`;
    return [
      `${inWords(group, names)} would walk away.`,
      `${pays} ${brief(share)} in your split, but a taxi of their own would cost only ${brief(alone)}.`,
    ];
  }
  if (loser == null) return ["You found it.", "Nobody pays more than an even part of the road that they ride."];
  const name = names[loser];
  return [
    `${name} pays too much.`,
    `Nobody would do better in a taxi of their own. But ${name} pays ${brief(nth(shares, loser))}, and an even part of each stretch that ${name} rides comes to only ${brief(nth(shapley.shares, loser))}.`,
  ];
}

function Answer({ ride, splits }: { ride: Ride; splits: Splits }): JSX.Element {
  const names = playerNames.value;
  const [verdict, reason] = objectionTo(splits, names);
  return (
    <div class="card stack">
      <p class="story" aria-live="polite">
        <b>{verdict}</b> {reason}
      </p>
      <p>Let each stretch of the road be shared evenly by those who are still in the taxi:</p>
      <Table>
        <thead>
          <tr>
            <th scope="col">Stretch</th>
            <th scope="col" class="figures">
              Costs
            </th>
            <PlayerHeads names={names} />
          </tr>
        </thead>
        <tbody>
          {ride.stretches.map(({ from, to, cost, riders, each }, index) => (
            <tr key={index}>
              <th scope="row">
                {brief(from)} to {brief(to)}
              </th>
              <AmountCells of={[cost]} />
              {names.map((_, player) => (
                <td key={player} class={has(riders, player) ? "figures" : "figures soft"}>
                  {has(riders, player) ? brief(each) : "home"}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
        <tfoot class="totals">
          <tr>
            <th scope="row">In all</th>
            <AmountCells of={[splits.surplus, ...splits.shapley.shares]} />
          </tr>
        </tfoot>
      </Table>
      <p>
        These shares are the <b>Shapley values</b>.{" "}
        <span class="off-slide">
          The next screens find them with no road, so that the same idea can share out anything.
        </span>
      </p>
    </div>
  );
}

const Invitation = (): JSX.Element => (
  <div class="card stack invitation">
    <p class="story">
      <b>What would you do?</b> Drag the two dividers on the bar until the split feels fair.
    </p>
    <div class="row">
      <button type="button" class="primary" data-move="1" onClick={reveal}>
        That is my split
      </button>
    </div>
  </div>
);

function reveal(): void {
  update({ guessed: true }, "push");
  // The button that had the focus is gone.
  requestAnimationFrame(() => document.querySelector<HTMLElement>(".verdict")?.focus());
}

const NoRoad = (): JSX.Element => (
  <div class="card stack">
    <p>The game on the next screen is no longer a taxi ride, so it has no road to draw.</p>
    <div class="row">
      <button type="button" class="primary" onClick={() => loadStory("taxi")}>
        Go back to the taxi
      </button>
    </div>
  </div>
);

export function TaxiScreen(): JSX.Element {
  const { value, error } = useGuessed();
  const [[a, b, c], ride] = [playerNames.value, value?.ride];
  const intro = (
    <p>
      {a}, {b} and {c} share a taxi home along one road. The meter runs until the last of them gets out, and there is
      one fare to pay. Who should pay how much?
    </p>
  );
  const caption = <>Under each home is what the meter reads there. Drag a home to move it.</>;
  const drawable = value && ride && canDraw(ride.homes) && placeOf(value.splits.surplus) <= FURTHEST;
  return (
    <Screen title="What is a fair share?" intro={intro} error={error}>
      {drawable ? (
        <div class="columns lopsided">
          <Figure title="Three friends, one taxi" caption={caption}>
            <Road ride={ride} splits={value.splits} />
          </Figure>
          <div class="verdict" tabIndex={-1}>
            {state.value.guessed ? <Answer ride={ride} splits={value.splits} /> : <Invitation />}
          </div>
        </div>
      ) : (
        value && <NoRoad />
      )}
    </Screen>
  );
}
