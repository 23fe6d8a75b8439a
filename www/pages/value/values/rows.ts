import { inPoints } from "../../../effects/mean-effect.tsx";
import { type Valued, valuedRows } from "../../../effects/valued.ts";
import type { ValueResult } from "../../../engine/protocol.ts";
import { placesFor, signed } from "../../../ui/format.ts";

/** A result's valued rows, and how to write its numbers. */
export interface Rows {
  result: ValueResult;
  /** The classes, for tables and charts. */
  names: string[];
  all: Valued[];
  /** For its class. */
  lowest?: Valued;
  byPlace: Map<number, Valued>;
  /** A value with as many decimals as suit this table. */
  write(value: number): string;
  /** A change of accuracy, in percentage points. */
  points(change: number): string;
}

const TONES = { low: "harmful", high: "helpful" };

/** A CSS class and colour for a row that stands out in its class. */
export const toneOf = (worth?: Valued): string | undefined => (worth?.unusual ? TONES[worth.unusual] : undefined);
export const fillOf = (worth?: Valued): string => `var(--${toneOf(worth) ?? "edge"})`;

export const TONE_LEGEND = [
  { label: "Unusually low", index: 0, fill: "var(--harmful)" },
  { label: "Unusually high", index: 0, fill: "var(--helpful)" },
];

const largest = (sizes: number[]): number => sizes.reduce((most, size) => Math.max(most, Math.abs(size)), 0);

const ROOM_FOR_NAME = 12;

/** Long names are cut at the end to fit, so the words that they all start with go first. */
export function briefNames(names: string[]): string[] {
  if (names.every((name) => name.length <= ROOM_FOR_NAME)) return names;
  const words = names.map((name) => name.split(/(?<=[\s_/-])/));
  const shared = words[0]?.findIndex((word, at) =>
    words.some((other) => other[at] !== word || at === other.length - 1),
  );
  return shared ? words.map((name) => `…${name.slice(shared).join("")}`) : names;
}

export function rowsOf(result: ValueResult): Rows {
  const all = valuedRows(result).flatMap((row) => row ?? []);
  const valuePlaces = placesFor(largest(all.map(({ value }) => value)));
  const pointPlaces = placesFor(inPoints(largest(all.map(({ change }) => change?.inside ?? 0))));
  return {
    result,
    all,
    lowest: all.toSorted((a, b) => a.relative - b.relative)[0],
    names: briefNames(result.classes.map(({ name }) => name)),
    byPlace: new Map(all.map((row) => [row.place, row])),
    write: (value) => signed(value, valuePlaces),
    points: (change) => signed(inPoints(change), pointPlaces),
  };
}
