import type { JSX } from "preact";
import { pictureOf } from "../../effects/pixels.ts";
import { cellsOf, idOf } from "../../engine/cells.ts";
import type { Reading } from "../../engine/protocol.ts";
import type { Table } from "../../workspace/table.ts";

const MOST_COLUMNS = 200;
const LONGEST_CELL = 200;

const textColumn = ({ summary }: Reading): number => summary.columns.findIndex(({ role }) => role === "text");

/** The title of the column in which `Glimpse` shows a row, if the table has anything to show there. */
export function glimpseTitle(reading: Reading): string | undefined {
  if (pictureOf(reading, 0)) return "Picture";
  return textColumn(reading) >= 0 ? "Text" : idOf(reading, 0) === undefined ? undefined : "Id";
}

/** A picture from a folder has its path in its first cell. */
const altOf = (reading: Reading, place: number): string | undefined =>
  reading.thumbnails[place] ? cellsOf(reading, place)[0] : `The pixels of row ${reading.numbers[place]}`;

/** A row in a list: its picture, its sentence or its id. */
export function Glimpse({ reading, place }: { reading: Reading; place: number }): JSX.Element {
  const [thumbnail, cells] = [pictureOf(reading, place), cellsOf(reading, place)];
  const text = cells[textColumn(reading)] ?? idOf(reading, place);
  return thumbnail ? (
    <img class="thumbnail" src={thumbnail} alt={altOf(reading, place)} />
  ) : (
    <span title={text}>{text}</span>
  );
}

export const glimpseClass = (title?: string): string => ({ Text: "name sentence", Id: "name" })[title ?? ""] ?? "";

/** A row as its file has it. */
export function RowCells({ table: { reading }, place }: { table: Table; place: number }): JSX.Element {
  const [cells, thumbnail, { columns }] = [cellsOf(reading, place), pictureOf(reading, place), reading.summary];
  const short = (cell = "") => (cell.length > LONGEST_CELL ? `${cell.slice(0, LONGEST_CELL)}…` : cell || "(blank)");
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a scrolling region must take the keyboard
    <section class="row-cells" aria-label="The row’s cells" tabIndex={0}>
      {thumbnail && <img src={thumbnail} alt={altOf(reading, place)} />}
      {columns.map(
        ({ name, role }, column) => role === "text" && <blockquote key={name}>{cells[column] || "(blank)"}</blockquote>,
      )}
      <dl>
        {columns.slice(0, MOST_COLUMNS).map(
          ({ name, role }, column) =>
            role !== "text" && (
              <div key={name}>
                <dt title={name}>{name}</dt>
                <dd>{short(cells[column])}</dd>
              </div>
            ),
        )}
        {columns.length > MOST_COLUMNS && (
          <div>
            <dt>More columns</dt>
            <dd>{columns.length - MOST_COLUMNS}</dd>
          </div>
        )}
      </dl>
    </section>
  );
}
