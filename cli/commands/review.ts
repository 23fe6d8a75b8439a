import type { Command } from "commander";
import { type Catalogue, Refusal } from "../../www/engine/protocol.ts";
import { howManyWrong, reviewResult, reviewTable } from "../../www/engine/review-results.ts";
import { runJob } from "../../www/engine/run.ts";
import { asWarnings, perform, showProgress } from "../context.ts";
import { type WorkFlags, workCommand } from "../flags.ts";
import { datasetOf, labelNote, read } from "../table.ts";

export function addReview(program: Command, catalogue: Catalogue): void {
  workCommand(program, "review", catalogue, "more labelled rows to learn from")
    .description("find the labels that look wrong")
    .option("--class <name>", "print only the rows that have this label")
    .action((file: string, flags: WorkFlags & { class?: string }) =>
      perform(flags, async (engine) => {
        const reading = await read(engine, file, flags);
        const dataset = datasetOf(reading);
        const names = reading.summary.classes.map(({ name }) => name);
        if (flags.class !== undefined && !names.includes(flags.class)) {
          throw new Refusal(`There is no class called “${flags.class}”. Choose from ${names.join(", ")}.`);
        }
        const { report } = await runJob(engine, { kind: "review", seed: flags.seed }, dataset, {
          onProgress: process.stderr.isTTY ? ({ units, goal }) => showProgress(`${units} of ${goal} steps`) : undefined,
        });
        const result = reviewResult(report, flags.class);
        const notes = [labelNote(reading), howManyWrong(report), ...asWarnings(report.warnings)];
        return { json: result, table: reviewTable(result), notes };
      }),
    );
}
