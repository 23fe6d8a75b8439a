// How the tab names rows, classes and amounts.
import { shortened } from "../../../charts/sheet.tsx";
import type { Reading, ShapWaterfall } from "../../../engine/protocol.ts";
import { fixed, percent, signed, significant } from "../../../ui/format.ts";

/** The table's rows and then the dev file's, as the dataset has them. */
export const withDevRows = (reading: Reading): Reading => ({
  ...reading,
  lines: [...reading.lines, ...reading.dev.lines],
  numbers: [...reading.numbers, ...reading.dev.numbers],
  thumbnails: [...reading.thumbnails, ...reading.dev.thumbnails],
});

export const isDevRow = ({ labels }: Reading, place: number): boolean => place >= labels.length;

/** `reading` has its dev rows. */
export const rowName = (reading: Reading, place: number): string =>
  `${isDevRow(reading, place) ? "dev row" : "row"} ${reading.numbers[place]}`;

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const quoted = (name: string | number): string => `“${shortened(String(name), 28)}”`;

/** The explained class, which for several rows may be each one's own. */
export function classOf({ explained }: ShapWaterfall): string {
  const [first, second] = new Set(explained.map((row) => row.class));
  return second === undefined ? quoted(first ?? "") : "each row’s label";
}

/** Writes a model's outputs, which are probabilities or margins, and changes in them. */
export interface Scale {
  noun: string;
  /** What a change is measured in. */
  unit: string;
  output(value: number): string;
  change(value: number, digits?: number): string;
  size(value: number, digits?: number): string;
  tick(value: number): string;
  changeTick(value: number): string;
}

const PROBABILITY: Scale = {
  noun: "probability",
  unit: "percentage points",
  output: (value) => percent(value, value > 0 && value < 0.001 ? 2 : 1),
  change: (value, digits = 1) => signed(100 * value, digits),
  size: (value, digits = 1) => fixed(100 * value, digits),
  tick: (value) => `${significant(100 * value, 4)}%`,
  changeTick: (value) => significant(100 * value, 3),
};

const MARGIN: Scale = {
  noun: "margin",
  unit: "units of margin",
  output: (value) => fixed(value, 2),
  change: (value, digits = 1) => signed(value, digits + 1),
  size: (value, digits = 1) => fixed(value, digits + 1),
  tick: (value) => significant(value, 4),
  changeTick: (value) => significant(value, 3),
};

const PREDICTION: Scale = {
  noun: "prediction",
  unit: "the target’s own units",
  output: (value) => significant(value, 4),
  change: (value) => `${value > 0 ? "+" : ""}${significant(value, 3)}`,
  size: (value) => significant(value, 2),
  tick: (value) => significant(value, 6),
  changeTick: (value) => significant(value, 3),
};

export const isOfNumber = ({ explained }: Pick<ShapWaterfall, "explained">): boolean =>
  typeof explained[0]?.predicted === "number";

export const scaleOf = (waterfall: ShapWaterfall): Scale =>
  isOfNumber(waterfall) ? PREDICTION : waterfall.givesProbabilities ? PROBABILITY : MARGIN;

/** Half the width of a 95% interval. */
export const margin = (stderr: number): number => 1.96 * stderr;
