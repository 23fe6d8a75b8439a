// What following `prune` does to the score on test rows that it never saw, and how long it takes beside `value`.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Engine } from "../www/engine/engine.ts";
import type { PruneResult } from "../www/engine/protocol.ts";
import { runStudy } from "../www/engine/run.ts";
import { uniformly } from "./noise.ts";
import { halves, paperSize, type Row, readSet, SETS, shuffled, writeSplit } from "./splits.ts";
import { datasetFrom, markdown, mean, requestOf, withEngine } from "./support.ts";

const CROWD = ["music", "leaves", "books", "trec", "hausa", "medical"];
const SEEDS = [0, 1, 2];
const MOST_CROWD_ROWS = 500;
/** Without dev rows a run takes minutes to settle, so those have one seed and stop here, and three are timed apart. */
const MOST_ROUNDS = 200;
const TIMED_WITHOUT_DEV = ["diabetes", "cpu", "phoneme"];

interface Case {
  header: string;
  train: Row[];
  dev?: Row[];
  test: Row[];
}

interface Outcome {
  verdict: PruneResult["verdict"];
  /** In points. */
  gain: number;
}

async function datasetOf(engine: Engine, { header, train, dev }: Case): Promise<Uint8Array> {
  const files = await writeSplit(header, train, dev ?? []);
  return datasetFrom(engine, { train: files.train, dev: dev && files.dev });
}

async function follow(engine: Engine, tables: Case): Promise<Outcome> {
  const request = requestOf("prune", tables.dev ? {} : { maxRounds: MOST_ROUNDS });
  const { verdict, drop } = (await runStudy(engine, request, await datasetOf(engine, tables))).result;
  if (drop.length === 0) return { verdict, gain: 0 };
  const files = await writeSplit(tables.header, tables.train, tables.test);
  const tested = await datasetFrom(engine, { train: files.train, test: files.dev });
  const [before = 0, after = 0] = (await runStudy(engine, requestOf("prune", { rows: drop }), tested)).result.curve;
  return { verdict, gain: 100 * (after - before) };
}

/** The processor time of `prune` over that of `value`, both with their defaults. */
async function slowdown(engine: Engine, tables: Case): Promise<number> {
  const dataset = await datasetOf(engine, tables);
  const cost = async (task: "value" | "prune") => {
    const before = process.cpuUsage();
    await runStudy(engine, requestOf(task), dataset);
    return process.cpuUsage(before).user;
  };
  return (await cost("prune")) / (await cost("value"));
}

async function paperCase(data: string, set: string, key: string, noise: number, hasDev: boolean): Promise<Case> {
  const { header, rows } = await readSet(data, set);
  const [train, dev] = halves(rows, paperSize(set), key);
  const used = new Set([...train, ...dev]);
  const test = rows.filter((row) => !used.has(row));
  return { header, train: uniformly(train, noise, key), dev: hasDev ? dev : undefined, test };
}

async function crowdCase(data: string, set: string, key: string): Promise<Case> {
  const linesOf = async (name: string) => (await readFile(join(data, "../crowd", name), "utf8")).trim().split(/\r?\n/);
  const [[header = "", ...lines], [, ...truths]] = [await linesOf(`${set}.csv`), await linesOf(`${set}.truth.csv`)];
  const last = (line = "") => line.replace(/.*,/, "");
  const rows = lines.map((line, row) => ({
    cells: line.replace(/,[^,]*$/, ""),
    label: last(line),
    truth: last(truths[row]),
  }));
  const deck = shuffled(rows, key);
  const size = Math.min(MOST_CROWD_ROWS, Math.round(0.7 * rows.length));
  return {
    header,
    train: deck.slice(0, size),
    test: deck.slice(size).map(({ cells, truth }) => ({ cells, label: truth })),
  };
}

export function prune(data: string): Promise<string> {
  const kinds: [string, string[], number[], (set: string, key: string) => Promise<Case>][] = [
    ["A quarter flipped, clean dev rows", SETS, SEEDS, (set, key) => paperCase(data, set, key, 0.25, true)],
    ["Clean, with dev rows", SETS, SEEDS, (set, key) => paperCase(data, set, key, 0, true)],
    ["A quarter flipped, no dev rows", SETS, [0], (set, key) => paperCase(data, set, key, 0.25, false)],
    ["Clean, no dev rows", SETS, [0], (set, key) => paperCase(data, set, key, 0, false)],
    ["Crowd labels, no dev rows", CROWD, [0], (set, key) => crowdCase(data, set, key)],
  ];
  return withEngine(undefined, async (engine) => {
    const lines = [];
    for (const [kind, sets, seeds, caseOf] of kinds) {
      const runs: Outcome[] = [];
      for (const set of sets)
        for (const seed of seeds) runs.push(await follow(engine, await caseOf(set, `prune ${set} ${seed}`)));
      const count = (has: (run: Outcome) => boolean) => runs.filter(has).length;
      const verdicts = ["helps", "harms"].map((word) => count(({ verdict }) => verdict === word));
      lines.push([kind, runs.length, ...verdicts, mean(runs.map(({ gain }) => gain)), count(({ gain }) => gain < -1)]);
      console.error(lines.at(-1)?.join(", "));
    }
    const times = [];
    for (const [kind, sets, hasDev] of [
      ["With dev rows", SETS, true],
      ["Without", TIMED_WITHOUT_DEV, false],
    ] as const) {
      const ratios = [];
      for (const set of sets) ratios.push(await slowdown(engine, await paperCase(data, set, set, 0.25, hasDev)));
      times.push([kind, mean(ratios), Math.max(...ratios)]);
    }
    return [
      markdown(["Tables", "Runs", "Helps", "Harms", "Mean gain, points", "Lose over a point"], lines),
      markdown(["Time of prune over value", "Mean", "Most"], times),
    ].join("\n\n");
  });
}
