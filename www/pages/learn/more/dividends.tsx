// Harsanyi's dividends, on a Venn diagram.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { classColour } from "../../../charts/palette.tsx";
import { Sheet, shortened } from "../../../charts/sheet.tsx";
import type { Dividends } from "../../../engine/protocol.ts";
import { AmountCells, brief, difference } from "../../../games/amounts.tsx";
import {
  asLabel,
  BY_SIZE,
  EVERYONE,
  has,
  inWords,
  Members,
  membersOf,
  PlayerHeads,
} from "../../../games/coalitions.tsx";
import { nth } from "../../../games/lists.ts";
import { Table } from "../../../games/table.tsx";
import { useGames } from "../../../shell/games.ts";
import { Figure } from "../../../ui/figure.tsx";
import { whenPointed } from "../../../ui/pointing.ts";
import { StoryChoice } from "../game/game.tsx";
import { Screen } from "../screen.tsx";
import { playerNames, state } from "../state.ts";

const GROUPS = BY_SIZE.slice(1);
/** From the middle to each player's circle. */
const DIRECTIONS = [
  [-Math.sqrt(0.75), -0.5],
  [Math.sqrt(0.75), -0.5],
  [0, 1],
] as const;
/** In radii: how far out a circle's centre is, and the label of one player's region or of two. */
const [CENTRE, OUT] = [0.56, [0, 1.05, 0.68, 0]];

interface Props {
  dividends: Dividends;
  lit: number;
  onPoint(group: number): void;
}

function Venn({ dividends: { groups }, lit, onPoint }: Props): JSX.Element {
  const names = playerNames.value;
  const draw = (width: number) => {
    const radius = Math.min(112, width / 3.05);
    const towards = (group: number, far: number): [number, number] => {
      const along = (axis: 0 | 1) =>
        DIRECTIONS.reduce((sum, way, player) => sum + (has(group, player) ? way[axis] : 0), 0);
      return [width / 2 + radius * far * along(0), 1.3 * radius + 4 + radius * far * along(1)];
    };
    const marks = (
      <>
        {names.map((_, player) => {
          const [cx, cy] = towards(1 << player, CENTRE);
          return (
            <circle
              key={player}
              cx={cx}
              cy={cy}
              r={radius}
              fill={classColour(player)}
              fill-opacity={0.16}
              stroke={classColour(player)}
              stroke-width={2}
            />
          );
        })}
        {GROUPS.map((group) => {
          const members = membersOf(group, names);
          return (
            <g
              key={group}
              transform={`translate(${towards(group, nth(OUT, members.length))})`}
              {...whenPointed(() => onPoint(group))}
            >
              <circle class={group === lit ? "ring" : undefined} r={21} fill="transparent" />
              <text class="callout" dy="0.35em" text-anchor="middle">
                {brief(nth(groups, group).dividend, 6)}
              </text>
              {members.length === 1 && (
                <text class="strong" y={members[0] === names[2] ? 36 : -27} text-anchor="middle">
                  {shortened(members.join(), 9)}
                </text>
              )}
            </g>
          );
        })}
      </>
    );
    return { height: 2.86 * radius + 8, marks };
  };
  const told = GROUPS.map((group) => `${asLabel(group, names)}: ${brief(nth(groups, group).dividend)}`);
  return <Sheet label={`The dividends. ${told.join("; ")}.`} draw={draw} />;
}

function Ledger({ dividends: { groups, totals }, lit, onPoint }: Props): JSX.Element {
  const names = playerNames.value;
  return (
    <Table>
      <thead>
        <tr>
          <th scope="col">Coalition</th>
          <th scope="col" class="figures">
            Dividend
          </th>
          <PlayerHeads names={names} />
        </tr>
      </thead>
      <tbody>
        {GROUPS.map((group) => (
          <tr
            key={group}
            class={group === lit ? "lit" : undefined}
            tabIndex={0}
            {...whenPointed(() => onPoint(group))}
            onFocus={() => onPoint(group)}
          >
            <th scope="row">
              <Members coalition={group} names={names} />
            </th>
            <AmountCells of={[nth(groups, group).dividend]} />
            {names.map((_, player) => (
              <td key={player} class="figures">
                {has(group, player) && brief(nth(groups, group).each)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
      <tfoot class="totals">
        <tr>
          <th scope="row" colSpan={2}>
            In all: the Shapley values
          </th>
          <AmountCells of={totals} />
        </tr>
      </tfoot>
    </Table>
  );
}

function story({ groups }: Dividends, group: number, names: string[]): string {
  const { worth, inherited, dividend, each } = nth(groups, group);
  const split = membersOf(group, names).length > 1 ? `, or ${brief(each)} each` : "";
  return `The worth of ${inWords(group, names)} is ${brief(worth)}, and the smaller coalitions inside it account for ${brief(inherited)}. The dividend is ${difference(worth, inherited)} = ${brief(dividend)}${split}.`;
}

export function DividendsScreen(): JSX.Element {
  const { worths } = state.value;
  const { value: dividends, error } = useGames((games) => games.ask("findDividends", worths), [worths]);
  const [lit, onPoint] = useState(EVERYONE);
  const intro = (
    <p>
      A coalition’s <b>dividend</b> (Harsanyi, 1959) is the part of its worth that no smaller coalition inside it
      accounts for. In the taxi, a pair’s is below 0: sharing a ride costs them less than two rides. Split each dividend
      evenly among its members, and you have the Shapley values again, with no orders at all.
    </p>
  );
  return (
    <Screen title="Dividends: a second way to the same values" intro={intro} error={error}>
      {dividends && (
        <div class="columns">
          <Figure title="Each coalition’s dividend" caption={story(dividends, lit, playerNames.value)}>
            <Venn {...{ dividends, lit, onPoint }} />
          </Figure>
          <div class="card stack">
            <StoryChoice />
            <Ledger {...{ dividends, lit, onPoint }} />
          </div>
        </div>
      )}
    </Screen>
  );
}
