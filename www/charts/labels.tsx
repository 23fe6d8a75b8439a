// Names beside points, each put where it covers least.
import type { JSX } from "preact";
import type { Frame } from "./plot.tsx";
import { LETTER } from "./sheet.tsx";

interface Spot {
  x: number;
  y: number;
}

interface Box extends Spot {
  width: number;
  height: number;
}

interface Props {
  labels: (Spot & { text: string })[];
  /** Marks to keep clear of, where that is possible. */
  avoid?: Spot[];
  frame: Frame;
  large?: boolean;
  /** From a point to the near edge of its label. */
  gap?: number;
}

const MARK = 14;
const DIRECTIONS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
  [0.7, -0.7],
  [-0.7, -0.7],
  [0.7, 0.7],
  [-0.7, 0.7],
] as const;

const overlap = (a: Box, b: Box): number =>
  Math.max(0, Math.min(a.width, b.width, (a.width + b.width) / 2 - Math.abs(a.x - b.x))) *
  Math.max(0, Math.min(a.height, b.height, (a.height + b.height) / 2 - Math.abs(a.y - b.y)));

export function Labels({
  labels,
  avoid = [],
  frame: { left, right, top, bottom },
  large,
  gap = 15,
}: Props): JSX.Element {
  const whole = { x: (left + right) / 2, y: (top + bottom) / 2, width: right - left, height: bottom - top };
  const marks = [...labels, ...avoid].map(({ x, y }) => ({ x, y, width: MARK, height: MARK }));
  const covered = (box: Box, others: Box[]) => others.reduce((sum, other) => sum + overlap(box, other), 0);
  const placed: Box[] = [];
  // Leaving the plot or covering a label is far worse than covering a mark.
  const cost = (box: Box & { strays: number }) =>
    MARK * box.strays +
    20 * (box.width * box.height - overlap(box, whole) + covered(box, placed)) +
    covered(box, marks);
  for (const { x, y, text } of labels) {
    const [width, height] = [text.length * LETTER * (large ? 1.35 : 1.05) + 2, large ? 18 : 15];
    const choices = [gap, gap + height].flatMap((far) =>
      DIRECTIONS.map(([dx, dy]) => ({
        strays: far - gap,
        x: x + dx * far + (Math.sign(dx) * width) / 2,
        y: y + dy * far + (Math.sign(dy) * height) / 2,
        width,
        height,
      })),
    );
    placed.push(choices.reduce((best, next) => (cost(next) < cost(best) - 1 ? next : best)));
  }
  return (
    <g class={large ? "labels halo callout" : "labels halo strong"} text-anchor="middle" pointer-events="none">
      {labels.map(({ text }, index) => (
        <text key={index} x={placed[index]?.x} y={placed[index]?.y} dy="0.35em">
          {text}
        </text>
      ))}
    </g>
  );
}
