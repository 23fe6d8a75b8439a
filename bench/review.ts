// How well the label review finds flipped labels, beside cleanlab and a random forest's out-of-bag votes.
import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import type { ReviewResult } from "../www/engine/review-results.ts";

const SETS = ["diabetes", "cpu", "phoneme", "cifar10", "fmnist", "mnist2", "mnist10", "covertype"];
const CONDITIONS = [
  { title: "20% of training labels flipped", trainNoise: 0.2, devNoise: 0, seeds: [11, 12, 13, 14] },
  { title: "20% of training and dev labels flipped", trainNoise: 0.2, devNoise: 0.2, seeds: [21, 22] },
  { title: "5% of training labels flipped", trainNoise: 0.05, devNoise: 0, seeds: [31, 32, 33] },
];
const PEERS = "bench/peers/review.py";

type Condition = (typeof CONDITIONS)[number];
type Row = { cells: string; label: string };
type Trial = { folder: string; planted: number; estimated: number };
type Precisions = Record<"ours" | "cleanlab" | "forest", number>;

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

/** A number that depends on the key alone, so that splits are the same on every machine. */
const draw = (key: string): number => createHash("sha256").update(key).digest().readUInt32BE();

function shuffled<T>(items: T[], key: string): T[] {
  const drawn = items.map((item, index) => ({ item, order: draw(`${key} ${index}`) }));
  return drawn.sort((a, b) => a.order - b.order).map(({ item }) => item);
}

/** Training and dev rows of `size` each, stratified. */
function split(rows: Row[], size: number, key: string): [Row[], Row[]] {
  const deck = shuffled(rows, key).sort((a, b) => Number(a.label) - Number(b.label));
  const taken = Array.from(
    { length: 2 * size },
    (_, step) => deck[Math.floor((step * deck.length) / (2 * size))] as Row,
  );
  const half = (side: number) => taken.filter((_, step) => step % 2 === side);
  return [shuffled(half(0), `${key} train`), shuffled(half(1), `${key} dev`)];
}

function withNoise(rows: Row[], share: number, classes: string[], key: string): Row[] {
  const chosen = new Set(shuffled(rows, key).slice(0, Math.round(share * rows.length)));
  return rows.map((row, index) => {
    const others = classes.filter((name) => name !== row.label);
    return chosen.has(row) ? { ...row, label: others[draw(`${key} label ${index}`) % others.length] as string } : row;
  });
}

async function outputOf<T>(program: string, args: string[]): Promise<T> {
  const env = { ...process.env, OMP_NUM_THREADS: "1", OPENBLAS_NUM_THREADS: "1" };
  return JSON.parse((await promisify(execFile)(program, args, { env })).stdout);
}

async function runTrial(file: string, size: number, condition: Condition, key: string, scratch: string, cli: string) {
  const [header, ...lines] = (await readFile(file, "utf8")).trim().split(/\r?\n/);
  const rows = lines.map((line) => ({ cells: line.replace(/,[^,]*$/, ""), label: line.replace(/.*,/, "") }));
  const classes = [...new Set(rows.map(({ label }) => label))];
  const [clean, dev] = split(rows, size, key);
  const train = withNoise(clean, condition.trainNoise, classes, `${key} train noise`);
  const folder = await mkdtemp(join(scratch, "split-"));
  const write = async (name: string, part: Row[]): Promise<string> => {
    await writeFile(join(folder, name), [header, ...part.map(({ cells, label }) => `${cells},${label}`)].join("\n"));
    return join(folder, name);
  };
  const trainFile = await write("train.csv", train);
  const devFile = await write("dev.csv", withNoise(dev, condition.devNoise, classes, `${key} dev noise`));
  const command = [cli, "review", trainFile, "--dev", devFile, "--format", "json", "--workers", "1"];
  const result = await outputOf<ReviewResult>(process.execPath, command);
  const flipped = train.map((row, index) => row !== clean[index]);
  const suspicions = result.rows.map(({ suspicion }) => suspicion);
  await writeFile(join(folder, "answer.json"), JSON.stringify({ flipped, suspicions }));
  return { folder, planted: flipped.filter(Boolean).length, estimated: result.likelyWrong ?? Number.NaN };
}

function line(name: string, trials: Trial[], scores: Precisions[]): string {
  const of = (method: keyof Precisions): number => mean(scores.map((score) => score[method]));
  const lead = of("ours") - Math.max(of("cleanlab"), of("forest"));
  const precisions = [of("ours"), of("cleanlab"), of("forest")].map((precision) => precision.toFixed(3));
  const counts = (["planted", "estimated"] as const).map((count) =>
    mean(trials.map((trial) => trial[count])).toFixed(0),
  );
  return `| ${[name, ...precisions, `${lead < 0 ? "" : "+"}${lead.toFixed(3)}`, ...counts].join(" | ")} |`;
}

/** `dataFolder` holds the paper's sets as CSV files; `cli` is dist/node/cli.cjs in this repository. */
export async function benchReview(dataFolder: string, python: string, cli: string): Promise<string> {
  const scratch = await mkdtemp(join(tmpdir(), "review-"));
  const table = async (condition: Condition): Promise<string> => {
    const trials: (Trial & { set: string })[] = [];
    for (const set of SETS) {
      const [file, size] = [join(dataFolder, `${set}.csv`), set === "diabetes" ? 128 : 500];
      for (const seed of condition.seeds) {
        trials.push({ set, ...(await runTrial(file, size, condition, `${set} ${seed}`, scratch, cli)) });
      }
    }
    const folders = trials.map(({ folder }) => folder);
    const scores = await outputOf<Precisions[]>(python, [join(dirname(cli), "../..", PEERS), ...folders]);
    const ofSet = <T>(items: T[], set: string): T[] => items.filter((_, index) => trials[index]?.set === set);
    return [
      `${condition.title}: average precision, mean of ${condition.seeds.length} splits.\n`,
      "| Set | Review | cleanlab | Forest, out of bag | Lead | Labels flipped | Estimated |",
      "|---|--:|--:|--:|--:|--:|--:|",
      ...SETS.map((set) => line(set, ofSet(trials, set), ofSet(scores, set))),
      line("**Mean**", trials, scores),
    ].join("\n");
  };
  try {
    return (await Promise.all(CONDITIONS.map(table))).join("\n\n");
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}
