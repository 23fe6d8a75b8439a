import type { Command } from "commander";
import { asWarnings, perform } from "../context.ts";
import { type TableFlags, tableCommand } from "../flags.ts";
import { datasetOf, labelNote, read } from "../table.ts";

export function addInspect(program: Command): void {
  tableCommand(program, "inspect")
    .description("show how a table is read: its rows, classes and each column's role")
    .action((file: string, flags: TableFlags) =>
      perform(flags, async (engine) => {
        const reading = await read(engine, file, flags);
        const { rows, columns, classes, problem } = reading.summary;
        // A poor guess at the label is worth showing; a label that the user named and that cannot work is refused.
        if (flags.label !== undefined && !reading.tooManyRows) datasetOf(reading);
        const warnings = [...reading.summary.warnings, ...(problem ? [problem] : [])];
        const counts = classes.map(({ name, count }) => `${name} ${count}`).join(", ");
        return {
          json: {
            rows,
            columns,
            classes: Object.fromEntries(classes.map(({ name, count }) => [name, count])),
            warnings,
          },
          table: [["name", "role", "missing", "reason"], ...columns.map((c) => [c.name, c.role, c.missing, c.reason])],
          notes: [
            labelNote(reading),
            `${rows} rows. Classes: ${counts || "too many to list"}.`,
            ...asWarnings(warnings),
          ],
        };
      }),
    );
}
