import type { JSX } from "preact";

interface Props {
  /** In pixels. */
  from: [number, number];
  to: [number, number];
  colour?: string;
  width?: number;
}

export function Arrow({ from: [x, y], to, colour = "var(--ink)", width = 2.25 }: Props): JSX.Element {
  const length = Math.hypot(to[0] - x, to[1] - y);
  const angle = (Math.atan2(to[1] - y, to[0] - x) * 180) / Math.PI;
  const head = Math.min(4.5 * width, length);
  return (
    <g transform={`translate(${x} ${y}) rotate(${angle})`}>
      <line x2={length - head / 2} stroke={colour} stroke-width={width} />
      <path d={`M${length} 0l${-head} ${head / 2.2}v${-head / 1.1}z`} fill={colour} />
    </g>
  );
}
