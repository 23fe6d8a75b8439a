// The consensus and the annotators' accuracies on real votes, beside the majority and cleanlab's CROWDLAB.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { datasetOf } from "../cli/table.ts";
import type { Engine } from "../www/engine/engine.ts";
import type { Checks, ReviewResult } from "../www/engine/protocol.ts";
import { runStudy } from "../www/engine/run.ts";
import { linesOf, nextRows } from "./checks.ts";
import { askPeer } from "./peers.ts";
import { markdown, mean, requestOf, withEngine } from "./support.ts";

/** The last was never tuned on. */
const TABLES = ["music", "leaves", "books"];
const SEEDS = [0, 1, 2, 3, 4];
const CHECKS = 100;
const PAGE = 10;

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

function correlation(pairs: [number, number][]): number {
  const [x, y] = [mean(pairs.map(([a]) => a)), mean(pairs.map(([, b]) => b))];
  const spread = (product: (a: number, b: number) => number) => mean(pairs.map(([a, b]) => product(a - x, b - y)));
  return spread((a, b) => a * b) / Math.sqrt(spread((a) => a * a) * spread((_, b) => b * b));
}

/** A tie is shared evenly among the tied classes. */
function majorityError({ rows }: ReviewResult, truth: string[]): number {
  const right = rows.map(({ votes = {} }, place) => {
    const most = Math.max(...Object.values(votes));
    return Number(votes[truth[place] ?? ""] === most) / Object.values(votes).filter((cast) => cast === most).length;
  });
  return 1 - mean(right);
}

function accuracies({ byAnnotator = {} }: ReviewResult, votes: string[][], truth: string[]): (string | number)[] {
  const judged = Object.entries(byAnnotator).flatMap(([name, { accuracy, interval }]) => {
    const own = votes.filter(([, annotator]) => annotator === name);
    const real = mean(own.map(([row, , label]) => Number(label === truth[Number(row) - 1])));
    return accuracy !== null && interval ? { accuracy, real, holds: interval[0] <= real && real <= interval[1] } : [];
  });
  return [
    judged.length,
    correlation(judged.map(({ accuracy, real }) => [accuracy, real])).toFixed(2),
    (100 * mean(judged.map(({ accuracy, real }) => accuracy - real))).toFixed(1),
    percent(mean(judged.map(({ holds }) => Number(holds)))),
  ];
}

async function measure(engine: Engine, folder: string, name: string) {
  const [table = "", votesFile = "", truthFile = ""] = ["", ".votes", ".truth"].map((part) =>
    join(folder, `${name}${part}.csv`),
  );
  const truth = (await linesOf(engine, truthFile)).slice(1).map((cells) => cells[1] ?? "");
  const votes = (await linesOf(engine, votesFile)).slice(1);
  const files = { file: await readFile(table), votes: await readFile(votesFile) };
  const dataset = datasetOf(await engine.read("readTable", files, {}, []));
  const notes: Uint8Array[] = [];
  const review = async (rows: number[], seed = 0) => {
    const checks: Checks = rows.map((row) => [row, { label: truth[row - 1] ?? "" }]);
    return (await runStudy(engine, { ...requestOf("review", { seed }), checks }, dataset, seed ? {} : { notes }))
      .result;
  };
  const errorOf = (labels: (string | undefined)[]) =>
    mean(labels.map((label, place) => Number(label !== truth[place])));
  const error = ({ rows }: ReviewResult) => errorOf(rows.map(({ consensus }) => consensus));
  const errors = [];
  for (const seed of SEEDS) errors.push(error(await review([], seed)));
  const first = await review([]);
  const spotChecked = await review(nextRows(first, "spot", CHECKS));
  let [queued, rows] = [first, [] as number[]];
  while (rows.length < CHECKS) {
    rows = [...rows, ...nextRows(queued, "rank", PAGE)];
    queued = await review(rows);
  }
  const ids = ["id", ...truth.map((_, place) => `item${place}`)].join("\n");
  const bare = datasetOf(await engine.read("readTable", { ...files, file: new TextEncoder().encode(ids) }, {}, []));
  const alone = error((await runStudy(engine, requestOf("review", {}), bare)).result);
  const peers = [majorityError(first, truth), errorOf(await askPeer<string[]>("crowdlab", [table, votesFile]))];
  const lead = Math.min(...peers) - mean(errors);
  const shares = (counts: number[] = []) => counts.map((count) => percent(count / truth.length)).join(" to ");
  return {
    lead,
    errors: [name, ...[...peers, mean(errors)].map(percent), (100 * lead).toFixed(1), percent(alone)],
    checks: [
      name,
      shares([first.consensus?.doubtful ?? 0]),
      shares(spotChecked.consensus?.wrongRange),
      ...[spotChecked, queued].map(error).map(percent),
    ],
    accuracies: [
      [name, ...accuracies(first, votes, truth)],
      [`${name}, ${CHECKS} spot checks`, ...accuracies(spotChecked, votes, truth)],
    ],
  };
}

export const votes = (data: string): Promise<string> =>
  withEngine(undefined, async (engine) => {
    const results = [];
    for (const name of TABLES) results.push(await measure(engine, join(data, "../crowd"), name));
    return [
      markdown(
        ["Error", "Majority", "CROWDLAB", "Consensus", "Lead, points", "From the votes alone"],
        results.map(({ errors }) => errors),
      ),
      `The mean lead over the better peer is ${(100 * mean(results.map(({ lead }) => lead))).toFixed(1)} points.`,
      markdown(
        [
          "Table",
          "Looks wrong",
          `Range from ${CHECKS} spot checks`,
          "Error after them",
          `After ${CHECKS} from the queue`,
        ],
        results.map(({ checks }) => checks),
      ),
      markdown(
        ["Accuracies", "Annotators", "Correlation", "Too high by, points", "Interval holds"],
        results.flatMap(({ accuracies }) => accuracies),
      ),
    ].join("\n\n");
  });
