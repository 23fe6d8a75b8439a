// A coalition is a number whose bit i is set when player i is a member. These give it a name.
import type { JSX } from "preact";
import { Tag } from "../charts/palette.tsx";
import type { Choice } from "../ui/controls.tsx";
import { texText } from "../ui/tex.tsx";
import { listed } from "./lists.ts";

export const EVERYONE = 0b111;

/** The coalitions of three players, smallest first. */
export const BY_SIZE = [0b000, 0b001, 0b010, 0b100, 0b011, 0b101, 0b110, EVERYONE];

export const has = (coalition: number, player: number): boolean => Boolean((coalition >> player) & 1);

export const membersOf = (coalition: number, names: string[]): string[] =>
  names.filter((_, player) => has(coalition, player));

/** For a sentence: "Ada and Ben". */
export const inWords = (coalition: number, names: string[]): string => listed(membersOf(coalition, names)) || "nobody";

/** For a label: "Ada + Ben". */
export const asLabel = (coalition: number, names: string[]): string =>
  membersOf(coalition, names).join(" + ") || "nobody";

export const texSet = (coalition: number, names: string[]): string =>
  coalition ? `\\{${membersOf(coalition, names).map(texText).join(",")}\\}` : "\\emptyset";

export const texWorth = (coalition: number, names: string[]): string => `v(${texSet(coalition, names)})`;

export const playerChoices = (names: string[]): Choice<number>[] => names.map((label, value) => ({ value, label }));

/** A name that was rubbed out still needs something to go by. */
export const filledIn = (names: string[], noun: string): string[] =>
  names.map((name, index) => name.trim() || `${noun} ${index + 1}`);

export function Members({ coalition, names }: { coalition: number; names: string[] }): JSX.Element {
  const tags = names.map((name, player) => has(coalition, player) && <Tag key={player} index={player} name={name} />);
  return <span class="members">{coalition ? tags.flatMap((tag) => (tag ? [tag, " "] : [])) : "nobody"}</span>;
}

export const PlayerHeads = ({ names }: { names: string[] }): JSX.Element => (
  <>
    {names.map((name, player) => (
      <th key={player} scope="col" class="figures">
        <Tag index={player} name={name} />
      </th>
    ))}
  </>
);
