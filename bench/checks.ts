// The review on labels with real mistakes, with a simulated user who knows the truth.
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { datasetOf } from "../cli/table.ts";
import type { Engine } from "../www/engine/engine.ts";
import { albumOf, packedFolder } from "../www/engine/pictures.ts";
import type { Album, Checks, ReviewResult } from "../www/engine/protocol.ts";
import { runStudy } from "../www/engine/run.ts";
import { askPeer } from "./peers.ts";
import type { Precisions } from "./review.ts";
import { SCRATCH, shuffled } from "./splits.ts";
import { geometricMean, markdown, mean, median, requestOf, withEngine } from "./support.ts";

const TUNED_ON = ["music", "books", "trec", "medical", "animals"];
const NEVER_TUNED_ON = ["leaves", "hausa"];
const SHUFFLES = 20;
/** The page shows this many rows at a time, and ranks again only those that it has not shown. */
const PAGE = 10;
const WEIGHTS = ".cache/resnet18.safetensors";

interface CrowdTable {
  truth: string[];
  /** The file with its rows in this order, and the same rows as the peer reads them. */
  file(order: number[]): Uint8Array;
  csv(order: number[]): string;
}

const encoded = (text: string): Uint8Array => new TextEncoder().encode(text);
const csvOf = (lines: (string | number)[][]): string =>
  lines.map((cells) => cells.map((cell) => `"${String(cell).replaceAll('"', '""')}"`).join()).join("\n");

export async function linesOf(engine: Engine, path: string): Promise<string[][]> {
  return (await engine.read("splitFile", await readFile(path))).map(([, cells]) => cells);
}

async function crowdTable(engine: Engine, folder: string, name: string): Promise<CrowdTable> {
  const truth = (await linesOf(engine, join(folder, `${name}.truth.csv`))).slice(1).map((cells) => cells[1] ?? "");
  if (name !== "animals") {
    const [header = [], ...rows] = await linesOf(engine, join(folder, `${name}.csv`));
    const csv = (order: number[]) => csvOf([header, ...order.map((place) => rows[place] ?? [])]);
    return { truth, csv, file: (order) => encoded(csv(order)) };
  }
  const files = (await packedFolder(engine, await readFile(join(folder, "animals.zip")))) ?? [];
  const saved = await albumOf(engine, files, { weights: await readFile(WEIGHTS) });
  const [format, album]: [string, Album] = JSON.parse(new TextDecoder().decode(saved));
  const picked = (order: number[]) => order.flatMap((place) => album.pictures[place] ?? []);
  const header = [...(album.pictures[0]?.features.map((_, at) => `f${at}`) ?? []), "label"];
  return {
    truth,
    file: (order) => encoded(JSON.stringify([format, { ...album, pictures: picked(order) }])),
    csv: (order) =>
      csvOf([header, ...picked(order).map(({ path, features }) => [...features, path.split("/").at(-2) ?? ""])]),
  };
}

/** A table under review. Each call checks some more rows, and gives the review that has learnt from all so far. */
async function reviewer(engine: Engine, file: Uint8Array, label?: string) {
  const dataset = datasetOf(await engine.read("readTable", { file }, { label }, []));
  const notes: Uint8Array[] = [];
  return async (checks: Checks): Promise<ReviewResult> =>
    (await runStudy(engine, { ...requestOf("review"), checks }, dataset, { notes })).result;
}

export const nextRows = ({ rows }: ReviewResult, order: "rank" | "spot", count: number): number[] =>
  rows
    .filter((row) => row.checked === false)
    .sort((a, b) => Number(a[order]) - Number(b[order]))
    .slice(0, count)
    .map(({ row }) => row);

async function trial(engine: Engine, table: CrowdTable, order: number[]) {
  const truth = order.map((place) => table.truth[place] ?? "");
  const reviewWith = await reviewer(engine, table.file(order));
  const first = await reviewWith([]);
  const isWrong = first.rows.map(({ label }, place) => label !== truth[place]);
  const wrongAmong = (rows: number[]) => rows.filter((row) => isWrong[row - 1]).length;
  const seconds: number[] = [];
  const checking = async (steps: ["rank" | "spot", number][]) => {
    let [result, rows, forecast] = [first, [] as number[], 0];
    for (const [order, count] of steps) {
      if (rows.length % 20 === 0 && rows.length > 0) forecast += result.checks.nextFound;
      rows = [...rows, ...nextRows(result, order, count)];
      const started = performance.now();
      result = await reviewWith(rows.map((row) => [row, { label: truth[row - 1] ?? "" }]));
      seconds.push((performance.now() - started) / 1000);
    }
    return { result, rows, forecast };
  };
  const mixed = await checking([
    ["rank", 30],
    ["spot", 50],
    ["rank", 30],
    ["spot", 50],
  ]);
  const queue = await checking(Array(200 / PAGE).fill(["rank", PAGE]));
  const [wrong, [low, high]] = [isWrong.filter(Boolean).length, mixed.result.wrongRange];
  return {
    answer: { flipped: isWrong, suspicions: first.rows.map(({ suspicion }) => suspicion) },
    wrong,
    lookWrong: first.likelyWrong ?? 0,
    covers: Number(low <= wrong && wrong <= high),
    width: (high - low) / order.length,
    miss: Math.abs(Number(mixed.result.likelyWrong) - wrong),
    unlearnt: wrongAmong(nextRows(first, "rank", 200)),
    learnt: wrongAmong(queue.rows),
    forecast: queue.forecast / wrongAmong(queue.rows.slice(20)),
    seconds: median(seconds),
  };
}

async function measure(engine: Engine, folder: string, name: string) {
  const table = await crowdTable(engine, folder, name);
  const orders = Array.from({ length: SHUFFLES }, (_, way) => shuffled([...table.truth.keys()], `${name} ${way}`));
  const trials: Awaited<ReturnType<typeof trial>>[] = [];
  for (const order of orders) trials.push(await trial(engine, table, order));
  const scratch = join(SCRATCH, name);
  await mkdir(scratch, { recursive: true });
  await writeFile(join(scratch, "train.csv"), table.csv(orders[0] ?? []));
  await writeFile(join(scratch, "answer.json"), JSON.stringify(trials[0]?.answer));
  const [precisions] = await askPeer<Precisions[]>("beyond", [scratch]);
  const all = (key: Exclude<keyof (typeof trials)[number], "answer">) => trials.map((each) => each[key]);
  const gain = mean(all("learnt")) / mean(all("unlearnt"));
  const line = [
    name,
    ...(["wrong", "lookWrong"] as const).map((key) => mean(all(key)).toFixed(0)),
    ...[precisions?.ours, precisions?.cleanlab].map((precision) => Number(precision).toFixed(2)),
    `${all("covers").filter(Boolean).length}/${SHUFFLES}`,
    `${(100 * Math.max(...all("width"))).toFixed(1)}%`,
    mean(all("miss")).toFixed(0),
    `${mean(all("unlearnt")).toFixed(0)} → ${mean(all("learnt")).toFixed(0)}`,
    ...[gain, mean(all("forecast")), median(all("seconds"))].map((figure) => figure.toFixed(2)),
  ];
  return { line, gain, covers: mean(all("covers")) };
}

/** Labels that are outcomes are all right, however surprising. */
async function outcomes(engine: Engine, path: string, label: string): Promise<(string | number)[]> {
  const reviewWith = await reviewer(engine, await readFile(path), label);
  const changes = ({ rows }: ReviewResult) => rows.filter(({ advice }) => advice === "relabel" || advice === "drop");
  const first = await reviewWith([]);
  const confirmed = nextRows(first, "rank", 20);
  const after = await reviewWith(confirmed.map((row) => [row, { label: first.rows[row - 1]?.label ?? "" }]));
  return [path.replace(/.*\/|\.csv/g, ""), changes(first).length, changes(after).length];
}

export const checks = (data: string): Promise<string> =>
  withEngine(undefined, async (engine) => {
    const results = [];
    for (const name of [...TUNED_ON, ...NEVER_TUNED_ON])
      results.push(await measure(engine, join(data, "../crowd"), name));
    const gains = results.map(({ gain }) => gain);
    const header = [
      ...["Table", "Wrong", "Look wrong", "Review", "cleanlab", "Range holds", "Widest", "Estimate misses by"],
      ...["Found in 200 checks", "Gain", "Forecast ÷ found", "Seconds to learn"],
    ];
    return [
      markdown(
        header,
        results.map(({ line }) => line),
      ),
      `The range holds in ${(100 * mean(results.map(({ covers }) => covers))).toFixed(1)}% of runs. The gain is ${geometricMean(gains).toFixed(2)} in all, and ${geometricMean(gains.slice(TUNED_ON.length)).toFixed(2)} on ${NEVER_TUNED_ON.join(", ")}.`,
      markdown(
        ["Outcomes", "Changes advised", "With the 20 most suspect confirmed"],
        [
          await outcomes(engine, join(data, "../wild/titanic.csv"), "Survived"),
          await outcomes(engine, join(data, "diabetes.csv"), "label"),
        ],
      ),
    ].join("\n\n");
  });
