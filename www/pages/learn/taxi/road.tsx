// The road with its homes, and under it the fare, cut in three.
import { type ScaleLinear, scaleLinear } from "d3-scale";
import type { JSX } from "preact";
import { classColour } from "../../../charts/palette.tsx";
import { LETTER, Sheet, shortened } from "../../../charts/sheet.tsx";
import type { Quantity, Ride, Splits } from "../../../engine/protocol.ts";
import { brief, placeOf } from "../../../games/amounts.tsx";
import { nth } from "../../../games/lists.ts";
import { gamesReady } from "../../../shell/games.ts";
import { cutsOf, guessOf, partsOf } from "../game/answers.ts";
import { Grip, within } from "../grip.tsx";
import { Segment } from "../segment.tsx";
import { load, playerNames, state, update } from "../state.ts";

type Scale = ScaleLinear<number, number>;

/** The furthest that a home can be dragged, unless one was typed further. */
const ROAD_END = 36;
const [STOREY, ROAD, BAR, ROW] = [68, 26, 38, 78];
const NAME_LETTERS = 8;

async function moveHome(player: number, to: number): Promise<void> {
  load({ worths: await (await gamesReady).ask("moveHome", state.peek().worths, player, to) }, "replace");
}

const Taxi = (): JSX.Element => (
  <g class="taxi">
    <path d="M-24-4v-9q0-3 3-4l5-1 5-8q1-2 4-2h13q3 0 4 2l5 8 7 1q3 1 3 4v9z" fill="#f4c430" stroke="#3a3220" />
    <path d="M-11-18l4-7h6v7zM2-18v-7h5l4 7z" fill="#dff1fb" />
    <rect x={-5} y={-33} width={11} height={5} rx={1.5} fill="#f4c430" stroke="#3a3220" />
    {[-12, 15].map((x) => (
      <circle key={x} cx={x} cy={-4} r={5.5} fill="#23262b" stroke="#c9ccd1" stroke-width={1.5} />
    ))}
  </g>
);

/** Homes that are close together stand behind one another. */
function storeysOf(places: number[], room: number): number[] {
  const storeys: number[] = [];
  for (const place of places) {
    const taken = storeys.filter((_, other) => Math.abs(nth(places, other) - place) < room);
    storeys.push([0, 1].find((storey) => !taken.includes(storey)) ?? 2);
  }
  return storeys;
}

function Home({ player, at, x, storey }: { player: number; at: Quantity; x: Scale; storey: number }): JSX.Element {
  const [name, end] = [nth(playerNames.value, player), Math.floor(nth(x.domain(), 1))];
  const move = (to: number) => moveHome(player, within(1, end, to));
  return (
    <Grip
      label={`The meter at ${name}’s home`}
      range={{ now: placeOf(at), most: end }}
      onDrag={(across) => move(x.invert(across))}
      onNudge={(right, up) => move(placeOf(at) + right + up)}
    >
      <g transform={`translate(${x(placeOf(at))} ${-storey * STOREY - 8})`}>
        <rect x={-23} y={-62} width={46} height={66} fill="transparent" />
        <line y2={storey * STOREY + 8} stroke={classColour(player)} stroke-width={2} />
        <path d="M-17 0v-22h-6l23-19 23 19h-6v22z" fill={classColour(player)} stroke-linejoin="round" />
        <path d="M-11 0v-15h9v15zM3-8v-8h8v8z" fill="var(--card)" />
        <text class="callout halo" y={-47} text-anchor="middle">
          {shortened(name, NAME_LETTERS)}
        </text>
      </g>
    </Grip>
  );
}

function Fare({ title, shares, x }: { title: string; shares: Quantity[]; x: Scale }): JSX.Element {
  const reached = (count: number) => x(shares.slice(0, count).reduce((sum, share) => sum + placeOf(share), 0));
  return (
    <>
      <text class="axis-title" x={x(0)} y={-13}>
        {title}
      </text>
      {shares.map((share, player) => {
        const [name, amount] = [playerNames.value[player], brief(share, 5)];
        const texts = [`${name} pays ${amount}`, `${name} ${amount}`, amount];
        return (
          <Segment
            key={player}
            player={player}
            from={reached(player)}
            to={reached(player + 1)}
            y={0}
            height={BAR}
            texts={texts}
          />
        );
      })}
    </>
  );
}

function Dividers({ splits: { surplus, guess }, x }: { splits: Splits; x: Scale }): JSX.Element {
  const [names, parts] = [playerNames.value, partsOf(surplus)];
  const [first, second] = cutsOf(state.value.guess, parts);
  const along = scaleLinear([0, parts], [x(0), x(placeOf(surplus))]);
  const text = guess.shares.map((share, player) => `${names[player]} pays ${brief(share)}`).join(", ");
  const divider = (cut: number, index: number) => {
    // One divider pushes the other along, so that neither can be trapped.
    const move = (place: number) => {
      const to = within(0, parts, place);
      update({ guess: index ? guessOf(Math.min(first, to), to, parts) : guessOf(to, Math.max(second, to), parts) });
    };
    const at = guess.shares.slice(0, index + 1).reduce((sum, share) => sum + placeOf(share), 0);
    return (
      <Grip
        key={index}
        label={`Divider between ${names[index]} and ${names[index + 1]}`}
        range={{ now: cut, most: parts, text }}
        onDrag={(across) => move(along.invert(across))}
        onNudge={(right, up) => move(cut + right + up)}
      >
        <g class="divider" transform={`translate(${x(at)} 0)`}>
          <rect x={-18} y={-8} width={36} height={BAR + 16} fill="transparent" />
          <rect class="knob" x={-6} y={-5} width={12} height={BAR + 10} rx={6} />
          <path d={`M-1.5 ${BAR / 2 - 7}v14M1.5 ${BAR / 2 - 7}v14`} />
        </g>
      </Grip>
    );
  };
  return <>{[first, second].map(divider)}</>;
}

export function Road({ ride: { homes, stretches }, splits }: { ride: Ride; splits: Splits }): JSX.Element {
  const [names, { guessed }] = [playerNames.value, state.value];
  const draw = (width: number) => {
    const x = scaleLinear([0, Math.max(ROAD_END, placeOf(splits.surplus))], [2, width - 26]);
    const room = Math.max(48, 1.35 * LETTER * Math.min(NAME_LETTERS, Math.max(...names.map(({ length }) => length))));
    const storeys = storeysOf(
      homes.map((home) => x(placeOf(home))),
      room,
    );
    const kerb = STOREY * (1 + Math.max(...storeys)) + 6;
    const rowAt = (row: number) => kerb + ROAD + ROW * (row + 1) - 14;
    const marks = (
      <>
        <g transform={`translate(0 ${kerb})`}>
          <rect class="tarmac" width={width} height={ROAD} rx={4} />
          <line class="lane" x1={60} x2={width} y1={ROAD / 2} y2={ROAD / 2} />
          {stretches.map(({ to }, index) => (
            <g key={index} transform={`translate(${x(placeOf(to))} 0)`}>
              <line class="zero" y1={ROAD} y2={ROAD + 6} />
              <text class="strong" y={ROAD + 20} text-anchor="middle">
                {brief(to, 5)}
              </text>
            </g>
          ))}
          <g transform={`translate(28 ${ROAD - 5})`}>
            <Taxi />
          </g>
          {homes.map((home, player) => (
            <Home key={player} player={player} at={home} x={x} storey={nth(storeys, player)} />
          ))}
        </g>
        <g transform={`translate(0 ${rowAt(0)})`}>
          <Fare title={`Your split of the ${brief(splits.surplus)}`} shares={splits.guess.shares} x={x} />
          <Dividers splits={splits} x={x} />
        </g>
        {guessed && (
          <g transform={`translate(0 ${rowAt(1)})`}>
            <Fare title="The Shapley split" shares={splits.shapley.shares} x={x} />
          </g>
        )}
      </>
    );
    return { height: rowAt(Number(guessed)) + BAR + 8, marks };
  };
  return <Sheet interactive label="A road with three homes, and the fare cut into three shares." draw={draw} />;
}
