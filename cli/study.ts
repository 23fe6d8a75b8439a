// What the commands that run a study share: read the files, run it, and print its result.
import type { Engine } from "../www/engine/engine.ts";
import type { Kind, Reading, ReportFor, RequestFor } from "../www/engine/protocol.ts";
import { type Progress, runStudy } from "../www/engine/run.ts";
import { duration } from "../www/ui/format.ts";
import { QUICKEST_METHOD, quickRows } from "../www/words/values.ts";
import { asWarnings, perform, showProgress } from "./context.ts";
import type { WorkFlags } from "./flags.ts";
import { datasetOf, labelNote, read } from "./table.ts";

interface Outcome<K extends Kind> {
  engine: Engine;
  reading: Reading;
  report: ReportFor<K>;
  finished: boolean;
}

type Remarks = (string | false | null | undefined)[];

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

/** `remark` gives the notes on the result, for standard error. */
export function performStudy<K extends "value" | "review" | "compare" | "sources" | "growth">(
  file: string,
  flags: WorkFlags,
  request: RequestFor<K>,
  remark: (outcome: Outcome<K>) => Remarks | Promise<Remarks>,
): Promise<void> {
  return perform(flags, async (engine) => {
    const reading = await read(engine, file, flags);
    const isOpenEnded = request.task.kind === "value" && request.settings.mode !== "exact" && !request.stop.timeLimit;
    const quick = isOpenEnded && quickRows(await engine.ask("catalogue"), request.settings, reading);
    if (quick)
      console.error(
        `This will be slow on ${reading.numbers.length} rows. --sample ${quick} or --method ${QUICKEST_METHOD} would be quick.`,
      );
    const options = { format: flags.format, onProgress: telling(), reportMs: 1000 };
    const { report, text, finished } = await runStudy<K>(engine, request, datasetOf(reading), options);
    const remarks = (await remark({ engine, reading, report, finished })).flatMap((note) => note || []);
    return { text, notes: [labelNote(reading), ...remarks, ...asWarnings(report.warnings)] };
  });
}
