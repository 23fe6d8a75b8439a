// What the commands that run a study share: read the files, run it, and print its result.
import type { Engine } from "../www/engine/engine.ts";
import type { Kind, ReportFor, RequestFor } from "../www/engine/protocol.ts";
import { runStudy } from "../www/engine/run.ts";
import { asWarnings, perform, showProgress } from "./context.ts";
import type { WorkFlags } from "./flags.ts";
import { datasetOf, labelNote, read } from "./table.ts";

interface Telling<K extends Kind> {
  /** Runs once the files are read. */
  before?(engine: Engine, dataset: Uint8Array): Promise<void>;
  remarks(report: ReportFor<K>): string[];
}

export function performStudy<K extends "value" | "review" | "compare">(
  file: string,
  flags: WorkFlags,
  request: RequestFor<K>,
  { before, remarks }: Telling<K>,
): Promise<void> {
  return perform(flags, async (engine) => {
    const reading = await read(engine, file, flags);
    const dataset = datasetOf(reading);
    await before?.(engine, dataset);
    const { report, text } = await runStudy<K>(engine, request, dataset, {
      format: flags.format,
      onProgress: process.stderr.isTTY ? ({ share = 0 }) => showProgress(`${Math.floor(100 * share)}%`) : undefined,
    });
    return { text, notes: [labelNote(reading), ...remarks(report), ...asWarnings(report.warnings)] };
  });
}
