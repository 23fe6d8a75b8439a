// Rows whose columns are the pixels of a square picture, drawn as that picture.
import { cellsOf } from "../engine/cells.ts";
import type { Reading } from "../engine/protocol.ts";

export const isPixel = (column: string): boolean => /^(pixel|px)[\s_.-]*\d/i.test(column);

const LEAST_SIDE = 5;
/** So many rows show how dark a pixel can be. */
const ROWS_TO_SCAN = 200;

/** A data URL of dark ink on white. `pixels` go row after row, and `darkest` is the value of full ink. */
export function pixelPicture(pixels: number[], darkest: number): string {
  const side = Math.sqrt(pixels.length);
  const dot = (pixel: number, at: number) =>
    pixel > 0
      ? `<path d="M${at % side} ${Math.floor(at / side)}h1v1h-1z" opacity="${(pixel / darkest).toFixed(2)}"/>`
      : "";
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${side} ${side}" shape-rendering="crispEdges"><path d="M0 0h${side}v${side}H0z" fill="#fff"/>${pixels.map(dot).join("")}</svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

type Painter = (cells: string[]) => string;

function findPainter(reading: Reading): Painter | undefined {
  const columns = reading.summary.columns.flatMap(({ name }, column) => (isPixel(name) ? [column] : []));
  const side = Math.sqrt(columns.length);
  if (side < LEAST_SIDE || !Number.isInteger(side)) return undefined;
  const pixelsOf = (cells: string[]) => columns.map((column) => Number(cells[column]?.replace(",", ".")) || 0);
  const scanned = reading.lines.slice(0, ROWS_TO_SCAN).flatMap((_, place) => pixelsOf(cellsOf(reading, place)));
  const darkest = scanned.reduce((most, pixel) => Math.max(most, pixel), 0);
  return (cells) => pixelPicture(pixelsOf(cells), darkest);
}

const painters = new WeakMap<Reading, Painter | undefined>();

/** What draws a row's cells, if the table's columns are named as pixels are: pixel_0_0, pixel1, px2. */
export function painterOf(reading: Reading): Painter | undefined {
  if (!painters.has(reading)) painters.set(reading, findPainter(reading));
  return painters.get(reading);
}

/** A row's picture as a data URL, from a folder of pictures or from its pixels. */
export const pictureOf = (reading: Reading, place: number): string | undefined =>
  reading.thumbnails[place] ?? painterOf(reading)?.(cellsOf(reading, place));
