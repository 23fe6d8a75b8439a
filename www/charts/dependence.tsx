// One column's SHAP values against its cells.
import type { JSX } from "preact";
import { ColourKey, cellColours, type RowLinks, type ShapColumn } from "./beeswarm.tsx";
import { Dots } from "./dots.tsx";
import { type Axis, Plot, spanOf } from "./plot.tsx";
import { shortened } from "./sheet.tsx";

interface Props extends RowLinks {
  column: ShapColumn;
  /** The column whose cells colour the dots, from low to high. Another column shows an interaction. */
  colourBy?: ShapColumn;
  /** What the SHAP values are. */
  title: string;
  format?(tick: number): string;
  height?: number;
}

/** The letters that all the names of categories may take together. */
const LETTERS = 42;
const KEY_ROOM = 16;

function cellAxis({ name, cells, categories }: ShapColumn): Axis {
  const title = shortened(name, LETTERS);
  if (!categories) return { title, domain: spanOf(cells.filter((cell) => cell !== null)) };
  return {
    title,
    domain: [-0.5, categories.length - 0.5],
    ticks: categories.map((_, place) => place),
    format: (place) => shortened(categories[place] ?? "", Math.max(3, Math.floor(LETTERS / categories.length))),
  };
}

/** Rows whose cell is blank are left out. */
export function Dependence({ column, colourBy = column, title, format, height, ...links }: Props): JSX.Element {
  const fills = colourBy.categories ? [] : cellColours(colourBy);
  // The golden ratio spreads a category's rows evenly across its strip.
  const aside = (row: number) => (column.categories ? 0.5 * (((row * 0.618034) % 1) - 0.5) : 0);
  const dots = column.values.flatMap((y, place) => {
    const cell = column.cells[place] ?? null;
    const index = colourBy.categories ? (colourBy.cells[place] ?? 0) : 0;
    return cell === null ? [] : [{ place, x: cell + aside(place), y, index, fill: fills[place] }];
  });
  const legend = colourBy === column ? [] : colourBy.categories?.map((label, index) => ({ label, index }));
  const isShaded = colourBy !== column && !colourBy.categories;
  return (
    <Plot
      headroom={isShaded ? KEY_ROOM : 0}
      label={`${title} against ${column.name}, a dot for each row.`}
      x={cellAxis(column)}
      y={{ title, format, domain: spanOf([0, ...column.values]) }}
      height={height}
      legend={legend}
    >
      {(frame) => (
        <>
          {isShaded && <ColourKey right={frame.right} of={shortened(colourBy.name, 18)} />}
          <Dots dots={dots} frame={frame} {...links} />
        </>
      )}
    </Plot>
  );
}
