// Made-up tomatoes, on a grid from 0 to SIDE.
import type { Point } from "../../../engine/protocol.ts";

export const SIDE = 20;

export const ROW_NAMES = ["A", "B", "C"];

/** `index` is a place in the palette, after those of the three players. */
export const CLASSES = [
  { label: "Unripe", index: 3 },
  { label: "Ripe", index: 4 },
];

const ofClass = (label: number, ...places: [number, number][]): Point[] =>
  places.map(([x, y]) => ({ x, y, class: label }));

export const TRAINING_POINTS = [...ofClass(0, [7, 6]), ...ofClass(1, [14, 11]), ...ofClass(0, [18, 5])];

export const DEV_POINTS = [
  ...ofClass(0, [2, 9], [4, 2], [7, 10], [9, 4], [3, 14]),
  ...ofClass(1, [12, 12], [15, 7], [18, 10], [11, 17], [18, 17]),
];
