// Many rows' SHAP values at once: a line of dots for each column, and the bars that sum those lines up.
import type { Signal } from "@preact/signals";
import { scaleLinear } from "d3-scale";
import type { JSX } from "preact";
import { significant } from "../ui/format.ts";
import { Bars } from "./bars.tsx";
import { spanOf } from "./plot.tsx";
import { LETTER, pointerAt, Sheet, shortened } from "./sheet.tsx";

/** One column of a table, over some rows. */
export interface ShapColumn {
  name: string;
  /** Each row's SHAP value. */
  values: number[];
  /** Each row's cell: a number, a place in `categories`, or null where it is blank. */
  cells: (number | null)[];
  categories?: string[];
}

/** Charts that share these point at the same row. Rows are places in a column's `values`. */
export interface RowLinks {
  current?: number;
  hovered: Signal<number | undefined>;
  onPick(row: number): void;
}

interface Chart {
  /** What the numbers are. */
  title: string;
  format?(tick: number): string;
}

interface Bee {
  row: number;
  x: number;
  y: number;
  fill: string;
}

const [USUAL_LINE, KEY, REACH, SHADES] = [34, 26, 16, 8];
const GREY = "var(--edge)";
const shade = (share: number): string => `color-mix(in oklab, var(--class-4) ${100 * share}%, var(--class-0))`;

/** From low to high by rank, so that one far cell does not take the colour from the rest. */
export function cellColours({ cells, categories }: ShapColumn): string[] {
  const kinds = [...new Set(cells.filter((cell) => cell !== null))].sort((a, b) => a - b);
  const shares = new Map(kinds.map((cell, rank) => [cell, kinds.length > 1 ? rank / (kinds.length - 1) : 0.5]));
  return cells.map((cell) =>
    cell === null || categories ? GREY : shade(Math.round(SHADES * (shares.get(cell) ?? 0)) / SHADES),
  );
}

/** Dots that would hide each other stack outwards from the line. */
function swarms(columns: ShapColumn[], x: (value: number) => number, lineHeight: number): Bee[][] {
  return columns.map((column, line) => {
    const [heights, fills] = [new Map<number, number>(), cellColours(column)];
    const levels = column.values.map((value) => {
      const bin = Math.round(x(value) / 4);
      const height = heights.get(bin) ?? 0;
      heights.set(bin, height + 1);
      return height % 2 ? (height + 1) / 2 : -height / 2;
    });
    const pitch = Math.min(3.5, (lineHeight - 8) / Math.max(...heights.values()));
    const middle = KEY + (line + 0.5) * lineHeight;
    return column.values.map((value, row) => ({
      row,
      x: x(value),
      y: middle + pitch * (levels[row] ?? 0),
      fill: fills[row] ?? GREY,
    }));
  });
}

/** A path for each colour, since thousands of circles would be slow to draw. */
function paths(bees: Bee[]): JSX.Element[] {
  const byFill = new Map<string, string>();
  for (const { x, y, fill } of bees) byFill.set(fill, `${byFill.get(fill) ?? ""}M${x.toFixed(1)} ${y.toFixed(1)}h0`);
  return [...byFill].map(([fill, d]) => <path key={fill} d={d} stroke={fill} />);
}

function Rings({ lines, row, faint }: { lines: Bee[][]; row?: number; faint?: boolean }): JSX.Element {
  const bees = lines.flatMap((line) => (row === undefined ? [] : (line[row] ?? [])));
  return (
    <g opacity={faint ? 0.5 : 1}>
      {bees.map(({ x, y }) => (
        <circle key={y} class="ring" cx={x} cy={y} r="5.5" />
      ))}
    </g>
  );
}

/** A component of its own, so that pointing redraws the rings and not every dot. */
const HoverRings = ({ lines, hovered }: { lines: Bee[][] } & Pick<RowLinks, "hovered">): JSX.Element => (
  <Rings lines={lines} row={hovered.value} faint />
);

export function ColourKey({ right, of = "The row’s cell" }: { right: number; of?: string }): JSX.Element {
  return (
    <g transform={`translate(${right - 5 * LETTER - 9 * SHADES - 6} 9)`}>
      <text class="tick" x="-6" dy="0.35em" text-anchor="end">
        {of}: low
      </text>
      {Array.from({ length: SHADES + 1 }, (_, step) => (
        <rect key={step} x={9 * step} y="-4" width="9.5" height="8" fill={shade(step / SHADES)} />
      ))}
      <text class="tick" x={9 * SHADES + 15} dy="0.35em">
        high
      </text>
    </g>
  );
}

interface BeeswarmProps extends Chart, Omit<RowLinks, "onPick"> {
  /** From the top. */
  columns: ShapColumn[];
  /** The name of a column to set off. */
  lit?: string;
  onPick(row: number, column: string): void;
}

export function Beeswarm(props: BeeswarmProps): JSX.Element {
  const { columns, title, format = (tick) => significant(tick, 4), lit, current, hovered, onPick } = props;
  const draw = (width: number, room?: number) => {
    const lineHeight = room ? (room - KEY - 41) / columns.length : USUAL_LINE;
    const letters = Math.min(Math.max(...columns.map(({ name }) => name.length)), Math.floor((0.36 * width) / LETTER));
    const [left, right, bottom] = [letters * LETTER + 16, width - 8, KEY + columns.length * lineHeight];
    const x = scaleLinear(spanOf([0, ...columns.flatMap(({ values }) => values)], 0.03), [left, right]);
    const lines = swarms(columns, x, lineHeight);
    const nearest = (event: MouseEvent): [number, string] | undefined => {
      const [atX, atY] = pointerAt(event);
      const line = Math.floor((atY - KEY) / lineHeight);
      const gap = ({ x, y }: Bee) => Math.hypot(x - atX, y - atY);
      const [bee] = (lines[line] ?? []).filter((each) => gap(each) < REACH).sort((a, b) => gap(a) - gap(b));
      return bee && [bee.row, columns[line]?.name ?? ""];
    };
    const hover = (row?: number) => {
      hovered.value = row;
    };
    const pick = (found?: [number, string]) => found && onPick(...found);
    const marks = (
      <>
        <ColourKey right={width} />
        {columns.map(({ name }, line) => (
          <g
            key={name}
            class={name === lit ? "strong" : undefined}
            transform={`translate(0 ${KEY + line * lineHeight})`}
          >
            <title>{name}</title>
            {name === lit && <rect width={width} height={lineHeight} rx="4" fill="var(--wash)" />}
            <text x={left - 10} y={lineHeight / 2} dy="0.35em" text-anchor="end">
              {shortened(name, letters)}
            </text>
          </g>
        ))}
        {x.ticks(Math.max(2, (right - left) / 90)).map((tick) => (
          <g key={tick} transform={`translate(${x(tick)} 0)`}>
            <line class={tick === 0 ? "zero" : "grid"} y1={KEY} y2={bottom} />
            <text class="tick" y={bottom + 15} text-anchor="middle">
              {format(tick)}
            </text>
          </g>
        ))}
        <g fill="none" stroke-width="4.5" stroke-linecap="round" stroke-opacity="0.8">
          {paths(lines.flat())}
        </g>
        <Rings lines={lines} row={current} />
        <HoverRings lines={lines} hovered={hovered} />
        <text class="axis-title" x={width / 2} y={bottom + 35} text-anchor="middle">
          {title}
        </text>
        {/* biome-ignore lint/a11y/noStaticElementInteractions: the page picks rows by keyboard elsewhere */}
        <rect
          class="picking"
          x={left}
          y={KEY}
          width={right - left}
          height={bottom - KEY}
          fill="transparent"
          onPointerMove={(event) => hover(nearest(event)?.[0])}
          onPointerLeave={() => hover()}
          onClick={(event) => pick(nearest(event))}
        />
      </>
    );
    return { height: bottom + 41, marks };
  };
  const reach = ({ name, values }: ShapColumn) => `${name}: ${spanOf(values, 0).map(format).join(" to ")}`;
  return <Sheet flexible label={`${title}, a dot for each row. ${columns.map(reach).join("; ")}.`} draw={draw} />;
}

/** `importance` is each column's mean absolute SHAP value, in the order to draw. */
export function Importance({ importance, title, format }: Chart & { importance: [string, number][] }): JSX.Element {
  const written = format ?? significant;
  const bars = importance.map(([name, to]) => ({ name, to, text: written(to), colour: "var(--contour)" }));
  return <Bars bars={bars} title={title} format={format} />;
}
