// Points as five letters each, since a whole playground would otherwise make a link very long.
import type { ScenePoint } from "../../engine/protocol.ts";

const RADIX = 36;
export const PACKED = /^([0-9a-z]{4}\d)*$/;

/** Coordinates are in hundredths, from 0 to 10, which two letters can hold. */
const letters = (coordinate: number): string =>
  Math.round(100 * coordinate)
    .toString(RADIX)
    .padStart(2, "0");

export const pack = (points: ScenePoint[]): string =>
  points.map((point) => `${letters(point.x)}${letters(point.y)}${point.class}`).join("");

export const unpack = (text: string): ScenePoint[] =>
  [...text.matchAll(/(..)(..)(.)/g)].map(([, x = "", y = "", label]) => ({
    x: Number.parseInt(x, RADIX) / 100,
    y: Number.parseInt(y, RADIX) / 100,
    class: Number(label),
  }));
