// A numeric target: the review beside scikit-learn's residuals, a whole order beside pyDVL's, and the wait to settle.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { runStudy } from "../www/engine/run.ts";
import { reviewOf } from "./noise.ts";
import { askPeer } from "./peers.ts";
import { writeAnswer } from "./review.ts";
import { costOf } from "./rounds.ts";
import { draw, type Row, readSet, shuffled, writeSplit } from "./splits.ts";
import { datasetFrom, markdown, mean, median, requestOf, rounded, secondsOf, withEngine } from "./support.ts";

const CONCRETE = "www/samples/concrete.csv";
const SEEDS = [3301, 3302, 3303];
const MOST_ROWS = 2_000;

/** The review was tuned on the first alone. */
const targetsIn = (data: string): [file: string, target: string, ignored: string[]][] => [
  [CONCRETE, "strength", []],
  ["www/samples/penguins.csv", "body_mass_g", []],
  [join(data, "../wild/Telco-Customer-Churn.csv"), "TotalCharges", ["customerID"]],
];

async function tableOf(file: string, target: string, ignored: string[]): Promise<{ header: string; rows: Row[] }> {
  const [names = [], ...lines] = (await readFile(file, "utf8"))
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(","));
  const features = (cells: string[]) => cells.filter((_, at) => ![target, ...ignored].includes(names[at] ?? "")).join();
  const rows = lines.map((cells) => ({ cells: features(cells), label: cells[names.indexOf(target)] ?? "" }));
  return {
    header: `${features(names)},target`,
    rows: rows.filter(({ label }) => Number(label) > 0).slice(0, MOST_ROWS),
  };
}

/** A tenth of the targets are spoilt: four in five become another row's, and the rest ten times too large. */
function spoilt(rows: Row[], key: string): Row[] {
  const chosen = shuffled(rows, key).slice(0, rows.length / 10);
  return rows.map((row, index) => {
    const other = rows[draw(`${key} other ${index}`) % rows.length] ?? row;
    const place = chosen.indexOf(row);
    return place < 0 ? row : { ...row, label: place % 5 === 0 ? String(10 * Number(row.label)) : other.label };
  });
}

async function precisions(file: string, target: string, ignored: string[]): Promise<string[]> {
  const { header, rows } = await tableOf(file, target, ignored);
  const folders = [];
  for (const seed of SEEDS) {
    const noisy = spoilt(rows, `${target} ${seed}`);
    const split = await writeSplit(header, noisy, []);
    const isSpoilt = noisy.map((row, index) => row !== rows[index]);
    folders.push(await writeAnswer(split, await reviewOf(split), isSpoilt));
  }
  const scores = await askPeer<Record<"ours" | "residuals", number>[]>("numbers_review", folders);
  return [target, ...(["ours", "residuals"] as const).map((key) => mean(scores.map((it) => it[key])).toFixed(3))];
}

async function order(): Promise<string> {
  const { header, rows } = await readSet("www/samples", "concrete");
  const deck = shuffled(rows, "concrete");
  const split = await writeSplit(header, deck.slice(0, 500), deck.slice(500, 1000));
  const theirs = await askPeer<number>("valuation", ["pydvl", "tmc", "ridge", split.folder]);
  const { seconds } = await costOf(split, { method: "tmc", model: "ridge" });
  return `A whole order takes ${rounded(1000 * seconds)} ms, and pyDVL's ${rounded(1000 * theirs)} ms: ${rounded(theirs / seconds)} times as long.`;
}

const settling = (): Promise<string> =>
  withEngine(2, async (engine) => {
    const dataset = await datasetFrom(engine, { train: CONCRETE });
    const seconds = [];
    for (const seed of SEEDS)
      seconds.push(await secondsOf(() => runStudy(engine, requestOf("value", { seed }), dataset)));
    return `Concrete settles in ${rounded(median(seconds))} s on two cores.`;
  });

export async function numbers(data: string): Promise<string> {
  const lines = [];
  for (const table of targetsIn(data)) lines.push(await precisions(...table));
  return [markdown(["Target", "Review", "scikit-learn's residuals"], lines), await order(), await settling()].join(
    "\n\n",
  );
}
