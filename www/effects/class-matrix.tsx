// What each class's training rows do to each class's part of the score, and the mistakes that come of it.
import type { JSX } from "preact";
import { LINE_HEIGHT, Lines, wrapped } from "../charts/lines.tsx";
import { Marker } from "../charts/palette.tsx";
import { LETTER, Sheet } from "../charts/sheet.tsx";
import type { Confusion, ValueResult } from "../engine/protocol.ts";
import { count, percent, signed } from "../ui/format.ts";
import { inPoints } from "./mean-effect.tsx";
import "./class-matrix.css";

interface Props {
  result: ValueResult;
  /** A training row's picture, by its number. */
  pictureOf?(row: number): string | undefined;
  chosen?: Confusion;
  onPick?(confusion: Confusion): void;
  /** The most that the cells may take together, in pixels. */
  height?: number;
}

interface Cell {
  own: string;
  other: string;
  /** How many rows of `other` the model calls `own`. */
  predicted: number;
  /** In points; missing unless the method is CS-Shapley. */
  change?: number;
  confusion?: Confusion;
}

export const MATRIX_KEY =
  "A class’s rows help their own class (green), and make the model mistake others for it (red).";

const GAP = 3;
const TITLE_ROOM = 22;
const WIDEST_CELL = 170;
const LEAST_CELL_HEIGHT = 22;
/** Cells this wide and this high have room for words. */
const ROOMY = [104, 44] as const;
const MOST_HEAD_LINES = 3;

function cellsOf({ classes, classMatrix, modelCheck, confusions = [], settings }: ValueResult): Cell[][] {
  // Without dev rows each half of the table earns a whole score of its own, and this shows their mean.
  const halves = settings.splits ? 2 : 1;
  const found = new Map(confusions.map((it) => [JSON.stringify([it.own, it.other]), it]));
  return classes.map(({ name: own }) =>
    classes.map(({ name: other }) => ({
      own,
      other,
      predicted: modelCheck?.confusion?.[other]?.[own] ?? 0,
      change: classMatrix && inPoints(classMatrix[own]?.[other] ?? 0) / halves,
      confusion: found.get(JSON.stringify([own, other])),
    })),
  );
}

function told({ own, other, predicted, change, confusion }: Cell): string {
  const outcome = own === other ? `${count(predicted)} right` : `${count(predicted)} taken for ${own}`;
  const effect = change === undefined ? "" : `, ${signed(change, 1)} points`;
  const worst = confusion?.rows.length ? `; five rows do ${percent(confusion.worstShare)} of the harm` : "";
  return `Rows of ${own} on ${other}: ${outcome}${effect}${worst}`;
}

interface InsideProps extends Pick<Props, "pictureOf"> {
  cell: Cell;
  width: number;
  height: number;
}

/** The worst rows as pictures, or else in words. */
function Culprits({ cell: { own, other, change, confusion }, width, height, pictureOf }: InsideProps): JSX.Element {
  const side = Math.min(44, height - 36, Math.max(26, (width - 22) / 3));
  const rows = side < 18 ? [] : (confusion?.rows.slice(0, Math.min(5, Math.floor((width - 12) / (side + 3)))) ?? []);
  const pictures = rows.flatMap((row) => pictureOf?.(row) ?? []);
  const start = width >= ROOMY[0] ? 8 : (width - pictures.length * (side + 3) + 3) / 2;
  const isBlamed = confusion?.rows.length && !confusion.isProvisional;
  const cause = isBlamed ? (confusion.isFew ? "a few rows" : "many rows") : "";
  return (
    <>
      {pictures.map((href, place) => (
        <image key={place} href={href} x={start + place * (side + 3)} y="25" width={side} height={side} />
      ))}
      {pictures.length === 0 && width >= ROOMY[0] && (
        <text class={confusion?.isFew ? "strong" : undefined} x="8" y="36">
          {own === other && change !== undefined ? `${signed(change, 1)} in-class` : cause}
        </text>
      )}
    </>
  );
}

function Inside(props: InsideProps): JSX.Element | null {
  const { cell, width, height } = props;
  const { own, other, predicted, change, confusion } = cell;
  if (predicted === 0 || width < 8 * count(predicted).length) return null;
  const [isWide, isHigh] = [width >= ROOMY[0], height >= ROOMY[1]];
  const inset = Math.min(8, width / 8);
  const word = own === other ? " right" : " wrong";
  const hasChange = change !== undefined && own !== other && width >= ROOMY[0] + 8 * (count(predicted).length - 1);
  return (
    <>
      <text x={isWide ? 8 : width / 2} y={isHigh ? 19 : height / 2 + 2} text-anchor={isWide ? "start" : "middle"}>
        <tspan class={isHigh ? "count large" : "count"}>{count(predicted)}</tspan>
        {isWide && word}
      </text>
      {hasChange && (
        <text x={width - 8} y={isHigh ? 19 : height / 2 + 2} text-anchor="end">
          {signed(change, 1)}
        </text>
      )}
      {isHigh && <Culprits {...props} />}
      {Boolean(confusion?.rows.length) && (
        <g transform={`translate(${inset} ${height - (isHigh ? 8 : 5)})`}>
          <rect class="track" width={width - 2 * inset} height="3" rx="1.5" />
          <rect width={(width - 2 * inset) * (confusion?.worstShare ?? 0)} height="3" rx="1.5" />
        </g>
      )}
    </>
  );
}

function fillOf({ own, other, predicted }: Cell, most: number): string {
  if (predicted === 0) return "var(--wash)";
  const [colour, strength] = own === other ? ["helpful", 20] : ["harmful", 6 + (40 * predicted) / most];
  return `color-mix(in srgb, var(--${colour}) ${Math.round(strength)}%, var(--card))`;
}

/** Where names are too long for the columns, the classes are numbered, and the columns show the numbers alone. */
function headsOf(names: string[], width: number) {
  const longest = Math.max(...names.map(({ length }) => length));
  const leftFor = (extra: number) => TITLE_ROOM + 26 + Math.min((longest + extra) * LETTER, 0.24 * width);
  const letters = Math.floor((width - leftFor(0)) / names.length / LETTER);
  const words = names.flatMap((name) => name.split(/[\s_/-]/));
  const fit =
    words.every(({ length }) => length <= letters) &&
    names.every((it) => wrapped(it, letters).length <= MOST_HEAD_LINES);
  const left = leftFor(fit ? 0 : 4);
  const rowLetters = Math.round((left - TITLE_ROOM - 26) / LETTER);
  return {
    left,
    rows: names.map((name, index) => wrapped(fit ? name : `${index + 1}. ${name}`, rowLetters)),
    columns: names.map((name, index) =>
      fit ? wrapped(name, letters) : [letters >= 2 || index % 5 === 4 ? `${index + 1}` : ""],
    ),
  };
}

export function ClassMatrix({ result, pictureOf, chosen, onPick, height: wanted = 340 }: Props): JSX.Element {
  const names = result.classes.map(({ name }) => name);
  const cells = cellsOf(result);
  const most = result.confusions?.[0]?.mistakes ?? 1;
  const draw = (width: number, room?: number) => {
    const heads = headsOf(names, width);
    const linesOf = (all: string[][]) => LINE_HEIGHT * Math.max(...all.map(({ length }) => length));
    const [left, top] = [heads.left, TITLE_ROOM + linesOf(heads.columns) + 4];
    const across = Math.min(WIDEST_CELL * (names.length === 2 ? 1.5 : 1), (width - left) / names.length);
    const share = (room === undefined ? wanted : room - top) / names.length;
    const down = Math.max(LEAST_CELL_HEIGHT, linesOf(heads.rows) + GAP, Math.min(share, across, 110));
    const size = { width: across - Math.min(GAP, across / 8), height: down - GAP };
    const drawn = (cell: Cell, column: number) => {
      const { confusion } = cell;
      const pick = confusion && onPick && (() => onPick(confusion));
      const isChosen = chosen?.own === cell.own && chosen.other === cell.other;
      const button = pick && {
        role: "button" as const,
        tabindex: 0,
        "aria-pressed": chosen && isChosen,
        onClick: pick,
        onKeyDown(event: KeyboardEvent) {
          if (event.key !== "Enter" && event.key !== " ") return;
          event.preventDefault();
          pick();
        },
      };
      return (
        <g key={cell.other} class="matrix-cell" transform={`translate(${left + column * across} 0)`} {...button}>
          <title>{told(cell)}</title>
          <rect
            {...size}
            rx={Math.min(6, across / 6)}
            style={{ fill: fillOf(cell, most) }}
            class={isChosen ? "tile chosen" : "tile"}
          />
          <Inside cell={cell} pictureOf={pictureOf} {...size} />
        </g>
      );
    };
    const marks = (
      <>
        <text class="axis-title" x={left + (across * names.length) / 2} y="12" text-anchor="middle">
          {size.width >= ROOMY[0] && result.classMatrix
            ? "Effect on rows that really are… (points)"
            : "Effect on rows that really are…"}
        </text>
        <text
          class="axis-title"
          transform={`translate(12 ${top + (down * names.length) / 2}) rotate(-90)`}
          text-anchor="middle"
        >
          Training rows labelled…
        </text>
        {heads.columns.map((lines, column) => (
          <text key={column} class="strong" y={top - 4 - (LINE_HEIGHT * lines.length) / 2} text-anchor="middle">
            <Lines lines={lines} x={left + column * across + size.width / 2} />
          </text>
        ))}
        {cells.map((line, row) => (
          <g key={names[row]} transform={`translate(0 ${top + row * down})`}>
            <text class="strong" y={size.height / 2} text-anchor="end">
              <Lines lines={heads.rows[row] ?? []} x={left - 22} />
            </text>
            <Marker index={row} x={left - 12} y={size.height / 2} radius={4.5} />
            {line.map(drawn)}
          </g>
        ))}
      </>
    );
    return { height: top + down * names.length, marks };
  };
  const worst = result.confusions?.slice(0, 3).map(({ message }) => message) ?? [];
  const label = `What each class’s training rows do to each class. ${worst.join(" ") || "The model makes no mistakes."}`;
  return <Sheet flexible interactive={Boolean(onPick)} label={label} draw={draw} />;
}
