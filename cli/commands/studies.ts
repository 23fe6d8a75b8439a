// The commands that run a study: they read the files, run it, and print its result.
import type { Command as Program } from "commander";
import type { RequestFor } from "../../www/engine/protocol.ts";
import type { Progress } from "../../www/engine/run.ts";
import { runStudy } from "../../www/engine/run.ts";
import { duration } from "../../www/ui/format.ts";
import { QUICKEST_METHOD, slowness } from "../../www/words/pace.ts";
import { inFull } from "../../www/words/verdicts.ts";
import { asWarnings, perform, showProgress } from "../context.ts";
import { givenTo, type PrintFlags, tableCommand } from "../flags.ts";
import { checkReport, writeReport } from "../report.ts";
import { datasetOf, labelNote, read } from "../table.ts";

const STUDIES = {
  value: "Value every row of a table.",
  review: "Find the labels that look wrong, and advise on each.",
  sources: "Value the vendors, sites or batches that supplied the rows.",
  growth: "Draw learning curves: would more rows help, and of which class?",
  prune: "Test whether dropping the lowest-valued rows helps, and name the rows to drop.",
  compare: "Test how good each method's values are, beside a random order.",
  shap: "Share each row's prediction among its columns, or its words: SHAP values.",
  explain: "Share a prediction among the training rows. With no --rows, explain the most confident mistake.",
};
type Study = keyof typeof STUDIES;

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

function performStudy(
  name: Study,
  file: string,
  flags: PrintFlags & { report?: string },
  command: Program,
): Promise<void> {
  return perform(flags, async (engine) => {
    const request = (await engine.request(name, givenTo(command), "commandLine")) as RequestFor<Study>;
    const { options } = request;
    if (flags.report) await checkReport(flags.report, file, options);
    const reading = await read(engine, file, options);
    const slow =
      (name === "value" || (name === "prune" && !options.rows?.length)) &&
      !options.exact &&
      !options.timeLimit &&
      slowness(options, reading);
    if (slow) {
      const wait = `This will be slow on ${reading.numbers.length} rows: roughly ${duration(slow.seconds)} to settle, on two cores.`;
      const method = reading.summary.numeric ? "" : ` or --method ${QUICKEST_METHOD}`;
      console.error(`${wait} --sample ${slow.quickRows}${method} would be quick.`);
    }
    const how = { format: flags.format, onProgress: telling(), reportSeconds: 1 };
    const { result, text } = await runStudy(engine, request, datasetOf(reading), how);
    if (flags.report) await writeReport(engine, flags.report, { file, reading, request, result });
    const { verdicts = [], notices = [] } = result;
    return { text, notes: [labelNote(reading), ...verdicts.map(inFull), ...asWarnings(notices)] };
  });
}

export function addStudies(program: Program): void {
  for (const [name, description] of Object.entries(STUDIES) as [Study, string][]) {
    const command = tableCommand(program, name, description);
    if (name === "review" || name === "sources")
      command.option("--report <file>", "Also writes a one-page report, as HTML.");
    command.action((file, flags) => performStudy(name, file, flags, command));
  }
}
