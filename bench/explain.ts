// One prediction, two games: whether the training rows that are blamed deserve it, and how quick both games are.
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Engine } from "../www/engine/engine.ts";
import type { ExplainResult, Options } from "../www/engine/protocol.ts";
import { Run, runStudy } from "../www/engine/run.ts";
import { askPeer, installShap, SHAP_PYTHON } from "./peers.ts";
import { halves, type Row, readSet, shuffled, writeSplit } from "./splits.ts";
import { datasetFrom, markdown, mean, median, requestOf, rounded, secondsOf, withEngine } from "./support.ts";

const SETS = ["cpu", "phoneme", "fmnist"];
const SEEDS = [3101, 3102, 3103, 3104, 3105];
const [ROWS, PLANTED, ASKED, MISTAKES, DROPPED, COLUMNS] = [1000, 40, 20, 10, 10, 10];

const lowest = (rows: { row: number; value: number | null }[], count: number): number[] =>
  rows
    .toSorted((a, b) => Number(a.value) - Number(b.value))
    .slice(0, count)
    .map(({ row }) => row - 1);

/** Gives the places of the rows that pass `test`, the nearest to a row first, in columns standardised on `train`. */
function nearness(train: Row[]): (to: Row, rows: Row[], test: (row: Row) => boolean) => number[] {
  const numbers = ({ cells }: Row) => cells.split(",").map(Number);
  const all = train.map(numbers);
  const variances = (all[0] ?? []).map((_, column) => {
    const cells = all.map((row) => row[column] ?? 0);
    const centre = mean(cells);
    return mean(cells.map((cell) => (cell - centre) ** 2)) || 1;
  });
  return (to, rows, test) => {
    const own = numbers(to);
    const distance = (row: Row) =>
      mean(numbers(row).map((cell, column) => (cell - (own[column] ?? 0)) ** 2 / (variances[column] ?? 1)));
    const found = rows.flatMap((row, place) => (test(row) ? [{ place, distance: distance(row) }] : []));
    return found.sort((a, b) => a.distance - b.distance).map(({ place }) => place);
  };
}

const explained = async (engine: Engine, dataset: Uint8Array, options: Options): Promise<ExplainResult> =>
  (await runStudy(engine, requestOf("explain", options), dataset)).result;

/**
 * The rows of one class that are nearest to a random one get the other label, and the nearest dev rows are asked about.
 * Counts the planted rows that `explain` finds, and those that `tmc` does.
 */
async function planted(engine: Engine, data: string, set: string, size: number, seed: number): Promise<number[]> {
  const { header, rows } = await readSet(data, set);
  const [train, dev] = halves(rows, size, `${set} ${seed}`);
  const [centre, nearest] = [train[0] as Row, nearness(train)];
  const isAlike = ({ label }: Row) => label === centre.label;
  const flipped = nearest(centre, train, isAlike).slice(0, PLANTED);
  const label = train.find((row) => !isAlike(row))?.label ?? "";
  const noisy = train.map((row, place) => (flipped.includes(place) ? { ...row, label } : row));
  const asked = nearest(centre, dev, isAlike)
    .slice(0, ASKED)
    .flatMap((place) => dev[place] ?? []);
  const dataset = await datasetFrom(engine, await writeSplit(header, noisy, asked));
  const results = [
    await explained(engine, dataset, { rows: asked.map((_, place) => place + 1) }),
    (await runStudy(engine, requestOf("value", { method: "tmc", maxRounds: 300 }), dataset)).result,
  ];
  return results.map(({ rows }) => lowest(rows, PLANTED).filter((place) => flipped.includes(place)).length);
}

/** For random mistakes, the mean rise in the right label's probability when each kind of row is dropped, in points. */
async function dropping(engine: Engine, data: string, set: string): Promise<(string | number)[]> {
  const { header, rows } = await readSet(data, set);
  const [train, dev] = halves(rows, ROWS, `${set} mistakes`);
  const [dataset, nearest] = [await datasetFrom(engine, await writeSplit(header, train, dev)), nearness(train)];
  const { mistakes } = await engine.ask("surveyTable", requestOf("explain"), dataset);
  const rises: number[][] = [];
  for (const { place } of shuffled(mistakes, set).slice(0, MISTAKES)) {
    const mistaken = dev[place - ROWS] as Row;
    const kinds = [
      lowest((await explained(engine, dataset, { rows: [place - ROWS + 1] })).rows, DROPPED),
      nearest(mistaken, train, ({ label }) => label !== mistaken.label),
      shuffled([...train.keys()], `${set} ${place}`),
    ];
    const request = { ...requestOf("explain"), focus: { places: [place], edits: [] } };
    const tried = kinds.map((places) => engine.ask("tryWithout", request, dataset, places.slice(0, DROPPED)));
    rises.push((await Promise.all(tried)).map(({ before, after }) => 100 * (after.output - before.output)));
  }
  const ahead = rises.filter(([ours = 0, near = 0]) => ours > near).length;
  return [set, ...[0, 1, 2].map((kind) => mean(rises.map((rise) => rise[kind] ?? 0))), `${ahead} of ${rises.length}`];
}

/** As for the peer, starting the program and reading the file are not timed. */
async function speed(engine: Engine, data: string): Promise<string> {
  const { header, rows } = await readSet(data, "cpu");
  const narrow = (cells: string) => cells.split(",").slice(0, COLUMNS).join(",");
  const table = halves(rows, ROWS, "speed")[0].map((row) => ({ ...row, cells: narrow(row.cells) }));
  const { folder, train } = await writeSplit(`${narrow(header)},label`, table, []);
  const dataset = await datasetFrom(engine, { train });
  const { mistakes } = await engine.ask("surveyTable", requestOf("explain"), dataset);
  const [waterfalls, lists, kept, settled] = [[] as number[], [] as number[], [] as number[], [] as number[]];
  for (const { place } of mistakes.slice(0, 5)) {
    const request = { ...requestOf("explain"), focus: { places: [place], edits: [] } };
    waterfalls.push(await secondsOf(() => engine.ask("shapWaterfall", request, dataset)));
    // Ten rounds are the fewest that give errors.
    const run = new Run(engine, request, dataset);
    const [early, last] = [await timed(run, 10), await timed(run)];
    run.close();
    lists.push(early.seconds);
    settled.push(early.seconds + last.seconds);
    const harm = ({ rows }: { rows: ExplainResult["rows"] }) =>
      mean(lowest(rows, DROPPED).map((place) => last.rows.find(({ row }) => row === place + 1)?.value ?? 0));
    kept.push(harm(early) / harm(last));
  }
  const whole = await secondsOf(async () =>
    writeFile(join(folder, "ours.json"), (await runStudy(engine, requestOf("shap"), dataset)).text),
  );
  const peer = await askPeer<{ seconds: number; gap: number }>("exact_shap", [folder], SHAP_PYTHON);
  return markdown(
    ["On one core", "Result"],
    [
      ["A waterfall, with training", `${rounded(1000 * median(waterfalls))} ms`],
      ["A first list of rows, with errors", `${rounded(median(lists))} s`],
      [`The harm of its worst ${DROPPED}, beside the settled list’s`, `${rounded(100 * mean(kept))}%`],
      ["The settled list", `${rounded(median(settled))} s`],
      ["SHAP of every row", `${rounded(whole)} s`],
      ["The same by shap’s exact explainer", `${rounded(peer.seconds)} s`],
      ["Faster", `${rounded(peer.seconds / whole)}×`],
      ["Largest difference", peer.gap.toExponential(0)],
    ],
  );
}

async function timed(
  run: Run<"explain">,
  pauseUnits?: number,
): Promise<{ seconds: number; rows: ExplainResult["rows"] }> {
  const started = performance.now();
  const { result } = await run.advance({ pauseUnits });
  return { seconds: (performance.now() - started) / 1000, rows: result?.rows ?? [] };
}

export const blame = (data: string): Promise<string> =>
  withEngine(undefined, async (engine) => {
    const [found, dropped] = [[] as (string | number)[][], [] as (string | number)[][]];
    for (const size of [ROWS / 2, ROWS]) {
      for (const set of SETS) {
        const counts: number[][] = [];
        for (const seed of SEEDS) counts.push(await planted(engine, data, set, size, seed));
        const [ours = [], tmc = []] = [0, 1].map((method) => counts.map((count) => count[method] ?? 0));
        found.push([set, size, ours.join(", "), mean(ours), mean(tmc)]);
      }
    }
    for (const set of SETS) dropped.push(await dropping(engine, data, set));
    return [
      markdown(["Set", "Training rows", `Found among the ${PLANTED} most harmful`, "Mean", "Mean of tmc"], found),
      markdown(["Set", "Most harmful", "Nearest of other classes", "Random", "Ahead of the nearest"], dropped),
    ].join("\n\n");
  });

export async function explain(data: string): Promise<string> {
  await installShap();
  return withEngine(1, (engine) => speed(engine, data));
}
