import type { Command } from "commander";
import type { Catalogue, Report } from "../../www/engine/protocol.ts";
import { howSettled } from "../../www/words/values.ts";
import { menu, requestOf, type ValueFlags, valueCommand, whole } from "../flags.ts";
import { performStudy } from "../study.ts";

function howFar(report: Report, finished: boolean, { untilStable }: ValueFlags): string {
  const { exact, rounds, settings } = report;
  const lengths = [rounds > 0 && `${rounds} rounds`, Number(settings.splits) > 1 && `${settings.splits} splits`];
  const length = lengths.filter(Boolean).join(" on ");
  const again = rounds === 0 ? `--splits ${settings.splits}` : `--${untilStable ? "max-" : ""}rounds ${rounds}`;
  const stopped = !finished && `Time ran out; ${again} repeats this run.`;
  return [!exact && `${length}.`, ...howSettled(report), stopped].filter(Boolean).join(" ");
}

export function addValue(program: Command, catalogue: Catalogue): void {
  valueCommand(program, "value", catalogue)
    .description("value every row of a table")
    .option("--method <method>", `how to value${menu(catalogue.methods)}`, catalogue.defaults.settings.method)
    .option(
      "--splits <count>",
      "ways to halve the table, without --dev (default: one for every 20 rounds, or 20 if nothing is sampled)",
      whole(1, catalogue.mostSplits),
    )
    .action((file: string, flags: ValueFlags) =>
      performStudy<"value">(file, flags, requestOf({ kind: "value" }, flags, catalogue), ({ report, finished }) => [
        howFar(report, finished, flags),
      ]),
    );
}
