import type { Command } from "commander";
import { Refusal } from "../../www/engine/protocol.ts";
import { asWarnings, perform } from "../context.ts";
import { givenTo, type PrintFlags, tableCommand } from "../flags.ts";
import { labelNote, read } from "../table.ts";

export function addInspect(program: Command): void {
  tableCommand(program, "inspect", "Show how a table is read: its rows, classes and each column's role.").action(
    (file: string, flags: PrintFlags, command: Command) =>
      perform(flags, async (engine) => {
        const { options } = await engine.request("inspect", givenTo(command), "commandLine");
        const reading = await read(engine, file, options, "inspectTable");
        const { rows, classes, problem } = reading.summary;
        // A poor guess at the label is worth showing; a label that the user named and that cannot work is refused.
        if (problem && options.label && !reading.tooManyRows) throw Refusal.of(problem);
        const { text, notices } = await engine.read("inspectResult", reading.summary, flags.format);
        const counts = classes.map(({ name, count }) => `${name} ${count}`).join(", ");
        return {
          text,
          notes: [
            labelNote(reading),
            `${rows} rows. Classes: ${counts || "too many to list"}.`,
            ...asWarnings(notices),
          ],
        };
      }),
  );
}
