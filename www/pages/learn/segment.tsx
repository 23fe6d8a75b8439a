// One player's piece of a stacked bar.
import type { JSX } from "preact";
import { classColour } from "../../charts/palette.tsx";
import { LETTER } from "../../charts/sheet.tsx";

interface Props {
  player: number;
  /** In pixels. */
  from: number;
  to: number;
  y: number;
  height: number;
  /** The first that fits is written on it. */
  texts: string[];
}

/** Placed by a transform, which every browser can animate. */
export function Segment({ player, from, to, y, height, texts }: Props): JSX.Element {
  const width = Math.abs(to - from);
  const text = texts.find(({ length }) => length * (LETTER + 0.6) + 4 <= width);
  return (
    <g class="segment">
      <rect
        width={1}
        height={height}
        fill={classColour(player)}
        style={{ transform: `translate(${Math.min(from, to) + 0.5}px, ${y}px) scale(${Math.max(0, width - 1)}, 1)` }}
      />
      <text
        class="strong"
        dy="0.35em"
        text-anchor="middle"
        style={{ transform: `translate(${(from + to) / 2}px, ${y + height / 2}px)` }}
      >
        {text}
      </text>
    </g>
  );
}
