// What the commands that run a study share: read the files, run it, and print its result.
import type { ReportFor, RequestFor } from "../www/engine/protocol.ts";
import { type Progress, runStudy } from "../www/engine/run.ts";
import { duration } from "../www/ui/format.ts";
import { asWarnings, perform, showProgress } from "./context.ts";
import type { WorkFlags } from "./flags.ts";
import { datasetOf, labelNote, read } from "./table.ts";

/** The pace is measured for this long before it is trusted. */
const MEASURING_SECONDS = 4;
const WORTH_A_FORECAST_SECONDS = 15;

/** Shows a terminal how far the run is, and says once how long it will take, if that is long. */
function telling(): (progress: Progress<unknown>) => void {
  let told = false;
  return ({ share = 0, seconds, secondsLeft = 0 }) => {
    if (!told && seconds >= MEASURING_SECONDS && secondsLeft > WORTH_A_FORECAST_SECONDS) {
      showProgress("");
      console.error(`This may take about ${duration(seconds + secondsLeft)} in all.`);
      told = true;
    }
    showProgress(`${Math.floor(100 * share)}%`);
  };
}

export function performStudy<K extends "value" | "review" | "compare">(
  file: string,
  flags: WorkFlags,
  request: RequestFor<K>,
  remarks: (report: ReportFor<K>, finished: boolean) => string[],
): Promise<void> {
  return perform(flags, async (engine) => {
    const reading = await read(engine, file, flags);
    const options = { format: flags.format, onProgress: telling(), reportMs: 1000 };
    const { report, text, finished } = await runStudy<K>(engine, request, datasetOf(reading), options);
    return { text, notes: [labelNote(reading), ...remarks(report, finished), ...asWarnings(report.warnings)] };
  });
}
