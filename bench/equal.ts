// The time to an equal error. Our rounds take shortcuts, so they cannot be set beside a peer's one for one.
import type { Options } from "../www/engine/protocol.ts";
import { runStudy } from "../www/engine/run.ts";
import { askPeer } from "./peers.ts";
import { type Split, splitOf } from "./splits.ts";
import { datasetFrom, markdown, mean, requestOf, rounded, secondsOf, withEngine } from "./support.ts";

const SEEDS = [5001, 5002];
const PEER_SECONDS = 60;
const OUR_SEEDS = 10;
const LONG_ROUNDS = 3000;

const distance = (one: number[], other: number[]): number =>
  Math.sqrt(mean(one.map((value, row) => (value - (other[row] ?? 0)) ** 2)));

/** Fresh runs, each a quarter longer than the last, until their mean distance from a long run is within `error`. */
function ourSeconds(split: Split, error: number): Promise<number> {
  return withEngine(1, async (engine) => {
    const dataset = await datasetFrom(engine, split);
    const run = async (options: Options) => {
      const { result } = await runStudy(engine, requestOf("value", { environment: "by-size", ...options }), dataset);
      return result.rows.map(({ raw }) => raw ?? 0);
    };
    const truth = await run({ rounds: LONG_ROUNDS, wholeOrders: true });
    for (let rounds = 4; ; rounds = Math.ceil(1.25 * rounds)) {
      const errors: number[] = [];
      const seconds = await secondsOf(async () => {
        for (let seed = 1; seed <= OUR_SEEDS; seed++) errors.push(distance(await run({ rounds, seed }), truth));
      });
      if (mean(errors) <= error) return seconds / OUR_SEEDS;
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
    const [one = [], other = []] = theirs.map(({ values }) => values);
    // Two runs are √2 errors apart. That leaves out any bias of the peer's.
    const error = distance(one, other) / Math.SQRT2;
    const seconds = mean(theirs.map(({ seconds }) => seconds));
    const ours = await ourSeconds(split, error);
    lines.push([set, peer, error.toExponential(1), seconds, ours, `${rounded(seconds / ours)}×`]);
  }
  return markdown(["Set", "Peer", "Error", "Peer, s", "Ours, s", "Faster"], lines, 2);
}
