import type { JSX } from "preact";
import { cellsOf } from "../../engine/cells.ts";
import type { Table } from "../../workspace/table.ts";

/** A row as its file has it. */
export function RowCells({ table, place }: { table: Table; place: number }): JSX.Element {
  const cells = cellsOf(table.reading, place);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a scrolling region must take the keyboard
    <section class="row-cells" aria-label="The row’s cells" tabIndex={0}>
      <dl>
        {table.reading.summary.columns.map(({ name }, column) => (
          <div key={name}>
            <dt title={name}>{name}</dt>
            <dd>{cells[column] || "(blank)"}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
