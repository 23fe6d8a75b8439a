// Seats beside two measures of power.
import type { JSX } from "preact";
import { Bars } from "../../../charts/bars.tsx";
import { classColour } from "../../../charts/palette.tsx";
import type { Power } from "../../../engine/protocol.ts";
import { inFull, placeOf } from "../../../games/amounts.tsx";
import { filledIn } from "../../../games/coalitions.tsx";
import { listed, nth } from "../../../games/lists.ts";
import { useGames } from "../../../shell/games.ts";
import { Segmented } from "../../../ui/controls.tsx";
import { Figure } from "../../../ui/figure.tsx";
import { percent } from "../../../ui/format.ts";
import { Notice } from "../../../ui/notice.tsx";
import { NumberCell, RemoveButton } from "../cells.tsx";
import { Screen, Waiting } from "../screen.tsx";
import { LONGEST_NAME, load, MOST_TABLE_PLAYERS, type State, state, update } from "../state.ts";
import { ASSEMBLIES } from "./assemblies.ts";

const MEASURES = [
  [
    "shapleyShubik",
    "Shapley–Shubik",
    "The share of all orders in which this party’s votes are the ones that reach the quota.",
  ],
  [
    "banzhaf",
    "Banzhaf",
    "How many losing coalitions this party can turn into winners, as a share of that count for all parties.",
  ],
  ["seats", "Seats", "Each party’s share of all the seats."],
] as const;

function changeParty(index: number, change: Partial<State["parties"][number]>): void {
  const { parties } = state.peek();
  update({ parties: parties.with(index, { ...nth(parties, index), ...change }) });
}

function Editor(): JSX.Element {
  const { parties, quota } = state.value;
  const chosen = ASSEMBLIES.find(
    (other) => JSON.stringify([other.parties, other.quota]) === JSON.stringify([parties, quota]),
  );
  return (
    <div class="card stack">
      <Segmented
        label="Example"
        hideLabel
        value={chosen}
        choices={ASSEMBLIES.map((value) => ({ value, label: value.title }))}
        onChange={(next) => next && load({ parties: next.parties, quota: next.quota })}
      />
      <div class="parties">
        <span class="soft small">Party</span>
        <span class="soft small">Seats</span>
        <span />
        {parties.map(({ name, seats }, index) => (
          <div key={index}>
            <input
              aria-label={`Name of party ${index + 1}`}
              value={name}
              maxLength={LONGEST_NAME}
              onInput={({ currentTarget }) => changeParty(index, { name: currentTarget.value })}
            />
            <NumberCell
              label={`Seats of party ${index + 1}`}
              value={seats}
              onChange={(seats) => changeParty(index, { seats })}
            />
            <RemoveButton
              label={`Remove party ${index + 1}`}
              disabled={parties.length <= 2}
              onRemove={() => load({ parties: parties.toSpliced(index, 1) })}
            />
          </div>
        ))}
        <b>Quota: the seats needed to win</b>
        <NumberCell label="Quota" value={quota} onChange={(quota) => update({ quota })} />
      </div>
      <div class="screen-only">
        <button
          type="button"
          disabled={parties.length === MOST_TABLE_PLAYERS}
          onClick={() => update({ parties: [...parties, { name: "", seats: "1" }] }, "push")}
        >
          Add a party
        </button>
      </div>
    </div>
  );
}

function Powers({ powers, names }: { powers: Power[]; names: string[] }): JSX.Element {
  const most = Math.max(...powers.flatMap((power) => MEASURES.map(([key]) => placeOf(power[key]))));
  const idle = names.filter((_, party) => powers[party]?.swings === 0);
  return (
    <div class="stack">
      {idle.length > 0 && (
        <Notice>The votes of {listed(idle)} never change the outcome, so both measures give 0.</Notice>
      )}
      {powers.every((power) => power.banzhaf.exact === power.shapleyShubik.exact) && (
        <Notice>Here the two measures of power agree. In Europe’s Council they do not.</Notice>
      )}
      <div class="columns powers">
        {MEASURES.map(([key, title, caption]) => (
          <Figure key={key} title={title} caption={caption}>
            <Bars
              title={key === "seats" ? "Share of seats" : "Share of power"}
              domain={[0, most]}
              format={(tick) => percent(tick)}
              bars={powers.map((power, party) => ({
                name: nth(names, party),
                to: placeOf(power[key]),
                text: inFull(power[key]),
                colour: classColour(party),
              }))}
            />
          </Figure>
        ))}
      </div>
    </div>
  );
}

export function VotingScreen(): JSX.Element {
  const { parties, quota } = state.value;
  const { value, error } = useGames(
    async (games) => ({
      powers: await games.ask(
        "votingPower",
        parties.map(({ seats }) => seats),
        quota,
      ),
      names: filledIn(
        parties.map(({ name }) => name),
        "Party",
      ),
    }),
    [parties, quota],
  );
  const intro = (
    <p>
      Each party votes as one, and a motion passes if its seats reach the <b>quota</b>. Give a winning coalition the
      worth 1, and a losing one 0. The Shapley value of that game is the <b>Shapley–Shubik index</b>. Change a seat or
      the quota: power can jump, or not move at all.
    </p>
  );
  return (
    <Screen title="Seats are not power" intro={intro}>
      <div class="columns voting">
        <Editor />
        {error ? <Notice tone="error">{error}</Notice> : value ? <Powers {...value} /> : <Waiting />}
      </div>
    </Screen>
  );
}
