// A round of ours beside a round of valda's and of pyDVL's, on the same rows and one core each.
import { askPeer } from "./peers.ts";
import { costOf } from "./rounds.ts";
import { splitOf } from "./splits.ts";
import { geometricMean, markdown, rounded } from "./support.ts";

interface Race {
  peer: "valda" | "pydvl";
  method: string;
  model: string;
  sets: string[];
  goal?: number;
}

const BINARY = ["diabetes", "cpu", "phoneme", "cifar10"];
const PAIR = ["diabetes", "cpu"];
const RACES: Race[] = [
  { peer: "valda", method: "cs", model: "logistic", sets: BINARY, goal: 500 },
  { peer: "valda", method: "cs", model: "logistic", sets: ["mnist10", "covertype"], goal: 250 },
  { peer: "valda", method: "cs", model: "knn", sets: PAIR, goal: 1000 },
  { peer: "valda", method: "cs", model: "svm", sets: PAIR, goal: 60 },
  { peer: "valda", method: "cs", model: "boosting", sets: PAIR, goal: 30 },
  { peer: "pydvl", method: "cs", model: "logistic", sets: PAIR },
  { peer: "pydvl", method: "tmc", model: "logistic", sets: PAIR },
  { peer: "pydvl", method: "knn-shapley", model: "knn", sets: ["cpu", "cpu 5000"], goal: 60 },
];

export async function speed(data: string): Promise<string> {
  const lines = [];
  for (const { peer, method, model, sets, goal } of RACES) {
    const ratios = [];
    for (const set of sets) {
      const [name = "", rows] = set.split(" ");
      const split = await splitOf(data, name, rows ? Number(rows) : undefined);
      const theirs = await askPeer<number>("valuation", [peer, method, model, split.folder]);
      const { seconds, megabytes } = await costOf(split, { method, model });
      ratios.push(theirs / seconds);
      lines.push([
        method,
        model,
        set,
        peer,
        1000 * theirs,
        1000 * seconds,
        `${rounded(theirs / seconds)}×`,
        "",
        megabytes,
      ]);
    }
    const overall = `**${rounded(geometricMean(ratios))}×**`;
    lines.push([method, model, "**geometric mean**", peer, "", "", overall, goal ? `${rounded(goal)}×` : "", ""]);
  }
  return markdown(["Method", "Model", "Set", "Peer", "Peer, ms", "Ours, ms", "Faster", "Goal", "Our MB"], lines, 4);
}
