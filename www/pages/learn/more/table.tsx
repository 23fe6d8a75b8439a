// Games of 2 to 10 players, pasted as a table.

import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import type { GameTable } from "../../../engine/protocol.ts";
import { AmountCells } from "../../../games/amounts.tsx";
import { asLabel, membersOf, playerChoices } from "../../../games/coalitions.tsx";
import { nth, upTo } from "../../../games/lists.ts";
import { Table } from "../../../games/table.tsx";
import { useGames } from "../../../shell/games.ts";
import { Fold, Select } from "../../../ui/controls.tsx";
import { count } from "../../../ui/format.ts";
import { Notice } from "../../../ui/notice.tsx";
import { Shares } from "../game/shares.tsx";
import { COUNCIL_TABLE } from "../game/stories.ts";
import { Screen, Waiting } from "../screen.tsx";
import { LONGEST_TABLE, MOST_TABLE_PLAYERS, state, update } from "../state.ts";

function blankTable(players: number): string {
  const names = [..."ABCDEFGHIJ"].slice(0, players);
  const coalitions = upTo(2 ** players).map((coalition) => membersOf(coalition, names));
  const lines = coalitions.sort((a, b) => a.length - b.length).map((members) => `${members.join("+")},0`);
  return ["coalition,worth", ...lines].join("\n");
}

const STARTS = [
  { value: COUNCIL_TABLE, label: "A council of four parties" },
  ...upTo(MOST_TABLE_PLAYERS + 1)
    .slice(2)
    .map((players) => ({ value: blankTable(players), label: `A blank table for ${players} players` })),
];

const Heads = ({ titles: [first, ...rest] }: { titles: string[] }): JSX.Element => (
  <thead>
    <tr>
      <th scope="col">{first}</th>
      {rest.map((title) => (
        <th key={title} scope="col" class="figures">
          {title}
        </th>
      ))}
    </tr>
  </thead>
);

function Solution({ solved: { players, worths, followed, walkthrough } }: { solved: GameTable }): JSX.Element {
  const names = players.map(({ name }) => name);
  const name = nth(names, followed);
  return (
    <div class="card stack">
      <Shares names={names} values={players.map(({ value }) => value)} many />
      <Select
        label={"Show the working for"}
        value={followed}
        choices={playerChoices(names)}
        onChange={(follow) => update({ follow }, "push")}
      />
      <p class="soft off-slide">
        Coalitions of the same size have the same weight: their share of the {count(walkthrough.allOrders)} orders.
      </p>
      <Table>
        <Heads titles={["Size", "Coalitions", `${name} adds in all`, "Weight", "Product"]} />
        <tbody>
          {walkthrough.layers.map(({ sets, sum, weight, product }, size) => (
            <tr key={size}>
              <th scope="row">{size}</th>
              <td class="figures">{sets}</td>
              <AmountCells of={[sum, weight, product]} />
            </tr>
          ))}
          <tr>
            <th scope="row" colSpan={4}>
              Their sum, the value of {name}
            </th>
            <AmountCells of={[walkthrough.value]} />
          </tr>
        </tbody>
      </Table>
      <Fold title={`All ${walkthrough.terms.length} coalitions that ${name} can join`}>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
        <section class="scroller long" tabIndex={0} aria-label="Every term">
          <table>
            <Heads titles={["Already there", "Before", "After", "Adds", "Weight"]} />
            <tbody>
              {walkthrough.terms.map(({ before, after, marginal, weight }) => (
                <tr key={before}>
                  <th scope="row">{asLabel(before, names)}</th>
                  <AmountCells of={[nth(worths, before), nth(worths, after), marginal, weight]} />
                </tr>
              ))}
            </tbody>
          </table>
        </section>
      </Fold>
    </div>
  );
}

export function TableScreen(): JSX.Element {
  const { table, follow } = state.value;
  const id = useId();
  const [refused, setRefused] = useState<string>();
  const { value: solution, error } = useGames(
    // An element that stays the same is not drawn again, and this one can hold 512 rows.
    async (games) => (
      <Solution solved={await games.ask("solveGameTable", await games.ask("splitText", table), follow)} />
    ),
    [table, follow],
  );
  const take = (text: string) => {
    const fits = text.length <= LONGEST_TABLE;
    setRefused(fits ? undefined : `That is over ${count(LONGEST_TABLE)} characters. Use shorter names.`);
    if (fits) update({ table: text });
  };
  const problem = refused ?? error;
  const own = STARTS.some(({ value }) => value === table) ? [] : [{ value: table, label: "Your own table" }];
  const intro = (
    <p>
      The formula is the same for any number of players, but there is more to count. Four players have 16 coalitions and
      24 orders; ten have 1,024 and over three million.{" "}
      {table === COUNCIL_TABLE &&
        "In this council, North has 4 seats, East 3, South 2 and West 1. A coalition with 6 seats wins, and its worth is 1. Any other’s is 0. "}
      Paste a game of your own, with 2 to 10 players.
    </p>
  );
  return (
    <Screen title="More than three players" intro={intro}>
      <div class="columns pasted">
        <div class="card stack">
          <Select
            label="Start from"
            value={table}
            choices={[...own, ...STARTS]}
            onChange={(next) => update({ table: next }, "push")}
          />
          <div class="field">
            <label for={id}>A line for each coalition, such as A+B, AB or {"{A,B}"}, and its worth</label>
            <textarea
              id={id}
              rows={17}
              wrap="off"
              spellcheck={false}
              aria-invalid={Boolean(problem)}
              value={table}
              onInput={({ currentTarget }) => take(currentTarget.value)}
            />
            <small>
              A line with no names is the empty coalition. A file like this also works with{" "}
              <code>shapley-lab game FILE</code>.
            </small>
          </div>
        </div>
        <div class="stack">{problem ? <Notice tone="error">{problem}</Notice> : (solution ?? <Waiting />)}</div>
      </div>
    </Screen>
  );
}
