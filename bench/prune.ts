// What following `prune` does to the score on test rows that it never saw, and how long it takes beside `value`.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Engine } from "../www/engine/engine.ts";
import type { PruneResult } from "../www/engine/protocol.ts";
import { runStudy } from "../www/engine/run.ts";
import { uniformly } from "./noise.ts";
import { halves, paperSize, type Row, readSet, SETS, shuffled, writeSplit } from "./splits.ts";
import { datasetFrom, markdown, mean, requestOf, secondsOf, withEngine } from "./support.ts";

const CROWD = ["music", "leaves", "books", "trec", "hausa", "medical"];
/** Runs without dev rows take far longer, so they have fewer seeds and rows. */
const SEEDS = { withDev: [0, 1, 2], without: [0] };
const MOST_CROWD_ROWS = 500;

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
  /** The time of `prune` over that of `value`, for the first seed only. */
  slower?: number;
}

async function follow(engine: Engine, { header, train, dev, test }: Case, isTimed: boolean): Promise<Outcome> {
  const files = await writeSplit(header, train, dev ?? []);
  const dataset = await datasetFrom(engine, { train: files.train, dev: dev && files.dev });
  const started = performance.now();
  const { verdict, drop } = (await runStudy(engine, requestOf("prune"), dataset)).result;
  const seconds = (performance.now() - started) / 1000;
  const slower = isTimed ? seconds / (await secondsOf(() => runStudy(engine, requestOf("value"), dataset))) : undefined;
  if (drop.length === 0) return { verdict, gain: 0, slower };
  const tested = await datasetFrom(engine, { train: files.train, test: (await writeSplit(header, [], test)).dev });
  const [before = 0, after = 0] = (await runStudy(engine, requestOf("prune", { rows: drop }), tested)).result.curve;
  return { verdict, gain: 100 * (after - before), slower };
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
    ["Flipped, clean dev rows", SETS, SEEDS.withDev, (set, key) => paperCase(data, set, key, 0.25, true)],
    ["Clean, dev rows", SETS, SEEDS.withDev, (set, key) => paperCase(data, set, key, 0, true)],
    ["Flipped, no dev rows", SETS, SEEDS.without, (set, key) => paperCase(data, set, key, 0.25, false)],
    ["Clean, no dev rows", SETS, SEEDS.without, (set, key) => paperCase(data, set, key, 0, false)],
    ["Crowd labels", CROWD, SEEDS.without, (set, key) => crowdCase(data, set, key)],
  ];
  return withEngine(undefined, async (engine) => {
    const lines = [];
    for (const [kind, sets, seeds, caseOf] of kinds) {
      const runs: Outcome[] = [];
      for (const set of sets)
        for (const seed of seeds)
          runs.push(await follow(engine, await caseOf(set, `prune ${set} ${seed}`), seed === 0));
      const count = (has: (run: Outcome) => boolean) => runs.filter(has).length;
      const slower = runs.flatMap((run) => run.slower ?? []);
      const verdicts = ["helps", "harms"].map((word) => count(({ verdict }) => verdict === word));
      const gains = [mean(runs.map(({ gain }) => gain)), count(({ gain }) => gain < -1)];
      lines.push([kind, runs.length, ...verdicts, ...gains, mean(slower), Math.max(...slower)]);
    }
    const header = [
      "Tables",
      "Runs",
      "Helps",
      "Harms",
      "Mean gain, points",
      "Lose over 1",
      "Time over value’s",
      "At most",
    ];
    return markdown(header, lines);
  });
}
