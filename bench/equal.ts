// The time to an equal error. Our rounds take shortcuts, so they cannot be set beside a peer's one for one.
import { runStudy } from "../www/engine/run.ts";
import { askPeer } from "./peers.ts";
import { type Split, splitOf } from "./splits.ts";
import { datasetFrom, markdown, mean, requestOf, rounded, secondsOf, withEngine } from "./support.ts";

const SEEDS = [5001, 5002];
const PEER_SECONDS = 60;

/** The error of either of two runs, from how far apart they are. */
const errorOf = ([one = [], other = []]: number[][]): number =>
  Math.sqrt(mean(one.map((value, row) => (value - (other[row] ?? 0)) ** 2)) / 2);

/** Fresh runs, each a quarter longer than the last, until one is as exact as the peer's. */
function ourEffort(split: Split, error: number): Promise<{ rounds: number; seconds: number }> {
  return withEngine(1, async (engine) => {
    const dataset = await datasetFrom(engine, split);
    for (let rounds = 4; ; rounds = Math.ceil(1.25 * rounds)) {
      const runs: number[][] = [];
      const seconds = await secondsOf(async () => {
        for (const seed of SEEDS) {
          const request = requestOf("value", { environment: "by-size", rounds, seed });
          runs.push((await runStudy(engine, request, dataset)).result.rows.map(({ raw }) => raw ?? 0));
        }
      });
      if (errorOf(runs) <= error) return { rounds, seconds: seconds / SEEDS.length };
    }
  });
}

export async function equal(data: string): Promise<string> {
  const lines = [];
  for (const [peer, set] of [
    ["valda", "diabetes"],
    ["valda", "cpu"],
    ["valda", "cifar10"],
    ["pydvl", "cpu"],
  ] as const) {
    const split = await splitOf(data, set);
    const run = (seed: number) =>
      askPeer<{ seconds: number; values: number[] }>("equal", [peer, split.folder, `${seed}`, `${PEER_SECONDS}`]);
    const theirs = await Promise.all(SEEDS.map(run));
    const [error, seconds] = [errorOf(theirs.map(({ values }) => values)), mean(theirs.map(({ seconds }) => seconds))];
    const ours = await ourEffort(split, error);
    lines.push([set, peer, error.toExponential(1), seconds, ours.seconds, `${rounded(seconds / ours.seconds)}×`]);
  }
  return markdown(["Set", "Peer", "Error", "Peer, s", "Ours, s", "Faster"], lines, 2);
}
