import type { Command } from "commander";
import type { Catalogue, Forecast, Report } from "../../www/engine/protocol.ts";
import { duration } from "../../www/ui/format.ts";
import { menu, requestOf, type ValueFlags, valueCommand } from "../flags.ts";
import { performStudy } from "../study.ts";

function howFar({ exact, rounds, agreement, settled, settings }: Report): string {
  if (exact) return "The values are exact.";
  const agreed = agreement === null ? "" : `; fresh draws would agree to about ${agreement.toFixed(2)} (Spearman)`;
  const unsettled = settings.mode === "until-stable" && !settled;
  return `${rounds} rounds${agreed}.${unsettled ? ` Stopped before it settled; --max-rounds ${rounds} repeats this run.` : ""}`;
}

function slowNote({ seconds, faster }: Forecast, { timeLimit }: ValueFlags): string {
  const other =
    faster && ` --method ${faster.method} --model ${faster.model} would take about ${duration(faster.seconds)}.`;
  const cap = timeLimit ? ` Sampling stops after ${duration(timeLimit)} in any case.` : "";
  return `This may take about ${duration(seconds)}.${cap}${other ?? ""}`;
}

export function addValue(program: Command, catalogue: Catalogue): void {
  valueCommand(program, "value", catalogue)
    .description("value every row of a table")
    .option("--method <method>", `how to value${menu(catalogue.methods)}`, catalogue.defaults.settings.method)
    .action((file: string, flags: ValueFlags) => {
      const request = requestOf({ kind: "value" }, flags, catalogue);
      return performStudy<"value">(file, flags, request, {
        async before(engine, dataset) {
          const slow = await engine.work("forecastIfSlow", request, dataset, engine.pool.size);
          if (slow) console.error(slowNote(slow, flags));
        },
        remarks: (report) => [howFar(report)],
      });
    });
}
