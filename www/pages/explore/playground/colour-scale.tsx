// Colours for values. Harm is usually far smaller than help, so each side of zero has a reach of its own.

import type { JSX } from "preact";
import { valueColour } from "../../../charts/palette.tsx";
import type { Frame } from "../../../charts/plot.tsx";
import type { Valued } from "../../../effects/valued.ts";
import { signed } from "../../../ui/format.ts";

/** The values at which the colours are at full strength. */
export interface ColourScale {
  low: number;
  high: number;
}

/** Neither side reaches less than this share of the other, or sampling noise would look like harm. */
const LEAST_SHARE = 0.25;
const SWATCHES = [-1, -0.67, -0.33, 0, 0.33, 0.67, 1];
const SWATCH = 10;

export function scaleOf(worths: (Valued | undefined)[]): ColourScale {
  const values = worths.map((worth) => worth?.value ?? 0);
  const [low, high] = [Math.min(0, ...values), Math.max(0, ...values)];
  return { low: Math.min(low, -LEAST_SHARE * high), high: Math.max(high, -LEAST_SHARE * low) };
}

export const colourOn = ({ low, high }: ColourScale, value: number): string =>
  valueColour(value, value < 0 ? -low : high);

/** Beside the legend, where it hides no point. On a phone there is room only for the signs. */
export function ColourKey({ scale: { low, high }, frame }: { scale: ColourScale; frame: Frame }): JSX.Element | null {
  if (high === 0) return null;
  const width = SWATCHES.length * SWATCH;
  const [least, most, margin] = frame.right > 420 ? [signed(low, 3), signed(high, 3), 50] : ["−", "+", 0];
  return (
    <g transform={`translate(${frame.right - width - margin} 3)`}>
      <text class="tick" x="-4" y="10" text-anchor="end">
        {least}
      </text>
      {SWATCHES.map((value, index) => (
        <rect key={value} x={index * SWATCH} width={SWATCH} height="12" fill={valueColour(value, 1)} />
      ))}
      <text class="tick" x={width + 4} y="10">
        {most}
      </text>
    </g>
  );
}
