import type { Command } from "commander";
import type { Catalogue, Forecast, Report } from "../../www/engine/protocol.ts";
import { valueResult, valueTable } from "../../www/engine/results.ts";
import { type Limits, runJob } from "../../www/engine/run.ts";
import { duration } from "../../www/ui/format.ts";
import { asWarnings, perform, showProgress } from "../context.ts";
import { limitsOf, menu, settingsOf, type ValueFlags, valueCommand } from "../flags.ts";
import { datasetOf, labelNote, read } from "../table.ts";

function howFar({ exact, rounds, agreement, settled, settings }: Report): string {
  if (exact) return "The values are exact.";
  const agreed = agreement === null ? "" : `; fresh draws would agree to about ${agreement.toFixed(2)} (Spearman)`;
  const unsettled = settings.mode === "until-stable" && !settled;
  return `${rounds} rounds${agreed}.${unsettled ? ` Stopped before it settled; --max-rounds ${rounds} repeats this run.` : ""}`;
}

function slowNote({ seconds, faster }: Forecast, limits: Limits): string {
  const other =
    faster && ` --method ${faster.method} --model ${faster.model} would take about ${duration(faster.seconds)}.`;
  const cap = limits.seconds ? ` Sampling stops after ${duration(limits.seconds)} in any case.` : "";
  return `This may take about ${duration(seconds)}.${cap}${other ?? ""}`;
}

export function addValue(program: Command, catalogue: Catalogue): void {
  valueCommand(program, "value", catalogue)
    .description("value every row of a table")
    .option("--method <method>", `how to value${menu(catalogue.methods)}`, catalogue.defaults.method)
    .action((file: string, flags: ValueFlags & { method: string }) =>
      perform(flags, async (engine) => {
        const reading = await read(engine, file, flags);
        const spec = { kind: "valuation", settings: settingsOf(flags, flags.method) } as const;
        const dataset = datasetOf(reading);
        const limits = limitsOf(flags);
        const slow = await engine.work(
          "forecastIfSlow",
          dataset,
          spec.settings,
          limits.rounds ?? flags.rounds,
          engine.pool.size,
        );
        if (slow) console.error(slowNote(slow, limits));
        const { report } = await runJob(engine, spec, dataset, {
          ...limits,
          onProgress: process.stderr.isTTY
            ? ({ report, units, goal }) =>
                showProgress(report.exact ? `${units} of ${goal} steps` : howFar({ ...report, settled: true }))
            : undefined,
        });
        const notes = [labelNote(reading), howFar(report), ...asWarnings(report.warnings)];
        return { json: valueResult(report), table: valueTable(report), notes };
      }),
    );
}
