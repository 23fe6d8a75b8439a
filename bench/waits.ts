// How long the default valuation takes to settle: on every sample, and at the limits beside the page's forecast.
import { readFile } from "node:fs/promises";
import { datasetOf } from "../cli/table.ts";
import type { Engine } from "../www/engine/engine.ts";
import type { Reading } from "../www/engine/protocol.ts";
import { type Progress, Run } from "../www/engine/run.ts";
import { SAMPLES, type Sample } from "../www/samples/index.ts";
import { slowness } from "../www/words/pace.ts";
import { clusters, longTable } from "./made-up.ts";
import { markdown, requestOf, withEngine } from "./support.ts";

/** A longer run is cut short here, and its own estimate of the rest is added. */
const MOST_SECONDS = 90;

async function wait(engine: Engine, reading: Reading): Promise<(string | number)[]> {
  const run = new Run(engine, requestOf("value", { timeLimit: MOST_SECONDS }), datasetOf(reading));
  let first: number | undefined;
  const onProgress = ({ result, seconds }: Progress<unknown>) => {
    if (result) first ??= seconds;
  };
  const { result, seconds, secondsNeeded = 0 } = await run.advance({ onProgress }).finally(() => run.close());
  const isSettled = result?.stability === "settled";
  const { length: rows } = reading.numbers;
  const ending = isSettled ? "measured" : "estimated";
  return [rows, reading.summary.classes.length, first ?? seconds, seconds + (isSettled ? 0 : secondsNeeded), ending];
}

async function readSample(engine: Engine, { name, dev, options = {} }: Sample): Promise<Reading> {
  const file = (suffix: string) => readFile(`www/samples/${name}${suffix}.csv`);
  return engine.read("readTable", { file: await file(""), dev: dev && (await file("-dev")) }, options, []);
}

export const waits = (data: string): Promise<string> =>
  withEngine(undefined, async (engine) => {
    const lines = [];
    for (const sample of SAMPLES)
      lines.push([sample.name, ...(await wait(engine, await readSample(engine, sample))), ""]);
    for (const [name, file] of Object.entries({ clusters: clusters(4000, 200), cpu: await longTable(data, 100_000) })) {
      const reading = await engine.read("readTable", { file }, {}, []);
      lines.push([name, ...(await wait(engine, reading)), slowness({}, reading)?.seconds ?? ""]);
    }
    return markdown(["Table", "Rows", "Classes", "First values, s", "Settled, s", "That is", "Forecast, s"], lines);
  });
