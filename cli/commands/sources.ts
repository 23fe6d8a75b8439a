import type { Command } from "commander";
import type { Catalogue } from "../../www/engine/protocol.ts";
import { PAY_RULE, spareCaution, whatFollows, whatIsShared } from "../../www/words/sources.ts";
import { decimal, modelOption, requestOf, type WorkFlags, whole, workCommand } from "../flags.ts";
import { reportOption, writeReport } from "../report.ts";
import { performStudy } from "../study.ts";

export function addSources(program: Command, catalogue: Catalogue): void {
  const command = workCommand(program, "sources", catalogue)
    .description("value the vendors, sites or batches that supplied the rows")
    .addOption(modelOption(catalogue))
    .option(
      "--splits <count>",
      "ways to halve the table, without --dev (default: 5 to 20)",
      whole(1, catalogue.mostSplits),
    )
    .option(
      "--rounds <count>",
      "orders to sample, for more than 12 sources",
      whole(1, catalogue.mostRounds),
      catalogue.usualRounds,
    )
    .option("--budget <amount>", "split this among the sources, by value", decimal)
    .addOption(reportOption())
    .action((file: string, flags: WorkFlags & { budget?: number; report?: string }) => {
      const { budget } = flags;
      const request = requestOf({ kind: "sources", budget }, flags, catalogue);
      return performStudy<"sources">(file, flags, request, async ({ engine, reading, report }) => {
        const pay = budget === undefined ? undefined : await engine.ask("shareBudget", report, budget);
        if (flags.report)
          await writeReport(flags.report, file, flags, { reading, request, sources: { report, budget, pay } });
        const each = report.sources.map((_, place) => whatFollows(report, place));
        return [whatIsShared(report).join(" "), ...each, spareCaution(report), pay && PAY_RULE];
      });
    });
  command.options.find((option) => option.long === "--source")?.makeOptionMandatory();
}
