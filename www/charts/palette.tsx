// One palette for classes and players, with shapes too, and a separate one for helpful and harmful.
import type { JSX } from "preact";

const CLASS_COLOURS = 10;

/** Circle, square, triangle, diamond, triangle down, cross and bow tie, of like weight at radius 1. */
const SHAPES = [
  "M-1 0a1 1 0 1 0 2 0a1 1 0 1 0-2 0z",
  "M-.88-.88h1.76v1.76h-1.76z",
  "M0-1.25L1.2 .85h-2.4z",
  "M0-1.28L1.15 0L0 1.28L-1.15 0z",
  "M0 1.25L1.2-.85h-2.4z",
  "M-.4-1.1h.8v.7h.7v.8h-.7v.7h-.8v-.7h-.7v-.8h.7z",
  "M-1-1L0-.3L1-1v2L0 .3L-1 1z",
];

export const classColour = (index: number): string => `var(--class-${index % CLASS_COLOURS})`;

export const signColour = (value: number): string => (value < 0 ? "var(--harmful)" : "var(--helpful)");

/** From harmful through neutral to helpful; full strength at ±`reach`. */
export function valueColour(value: number, reach: number): string {
  const strength = reach > 0 ? Math.min(1, Math.abs(value) / reach) : 0;
  return `color-mix(in srgb, ${signColour(value)} ${Math.round(100 * strength)}%, var(--neutral))`;
}

interface MarkerProps {
  /** The class or player, which decides the shape and, without `fill`, the colour. */
  index: number;
  x: number;
  y: number;
  radius?: number;
  fill?: string;
  class?: string;
}

export function Marker({ index, x, y, radius = 4, fill, class: name = "" }: MarkerProps): JSX.Element {
  const transform = `translate(${x.toFixed(1)} ${y.toFixed(1)}) scale(${radius})`;
  const shape = SHAPES[index % SHAPES.length];
  return (
    <path
      class={`marker ${name}`}
      d={shape}
      transform={transform}
      fill={fill ?? classColour(index)}
      vector-effect="non-scaling-stroke"
    />
  );
}

/** A class or player's name in running text or a table, after its marker. */
export function Tag({ index, name, fill }: { index: number; name: string; fill?: string }): JSX.Element {
  return (
    <span class="tag">
      <svg viewBox="-7 -7 14 14" aria-hidden="true">
        <Marker index={index} fill={fill} x={0} y={0} radius={5} />
      </svg>
      <bdi>{name.split("_").map((word, place) => (place === 0 ? word : ["_", <wbr key="break" />, word]))}</bdi>
    </span>
  );
}
