// How well the label review finds flipped labels, beside cleanlab and a random forest's out-of-bag votes.
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { ReviewResult } from "../www/engine/public.d.ts";
import { askPeer } from "./peers.ts";
import { draw, halves, paperSize, type Row, readSet, shuffled, writeSplit } from "./splits.ts";
import { CLI, markdown, mean, outputOf } from "./support.ts";

const SETS = ["diabetes", "cpu", "phoneme", "cifar10", "fmnist", "mnist2", "mnist10", "covertype"];
const CONDITIONS = [
  { title: "20% of training labels flipped", trainNoise: 0.2, devNoise: 0, seeds: [701, 702, 703, 704] },
  { title: "20% of training and dev labels flipped", trainNoise: 0.2, devNoise: 0.2, seeds: [801, 802] },
  { title: "5% of training labels flipped", trainNoise: 0.05, devNoise: 0, seeds: [901, 902, 903] },
];

type Condition = (typeof CONDITIONS)[number];
type Trial = { set: string; folder: string; planted: number; estimated: number | null };
type Precisions = Record<"ours" | "cleanlab" | "forest", number>;

function withNoise(rows: Row[], share: number, classes: string[], key: string): Row[] {
  const chosen = new Set(shuffled(rows, key).slice(0, Math.round(share * rows.length)));
  return rows.map((row, index) => {
    const others = classes.filter((name) => name !== row.label);
    return chosen.has(row) ? { ...row, label: others[draw(`${key} label ${index}`) % others.length] as string } : row;
  });
}

async function runTrial(data: string, set: string, condition: Condition, key: string): Promise<Trial> {
  const { header, rows } = await readSet(data, set);
  const classes = [...new Set(rows.map(({ label }) => label))];
  const [clean, cleanDev] = halves(rows, paperSize(set), key);
  const noisy = withNoise(clean, condition.trainNoise, classes, `${key} train noise`);
  const { folder, train, dev } = await writeSplit(
    header,
    noisy,
    withNoise(cleanDev, condition.devNoise, classes, `${key} dev noise`),
  );
  const command = [CLI, "review", train, "--dev", dev, "--format", "json", "--workers", "1"];
  const result: ReviewResult = JSON.parse(await outputOf(process.execPath, command));
  const flipped = noisy.map((row, index) => row !== clean[index]);
  const suspicions = result.rows.map(({ suspicion }) => suspicion);
  await writeFile(join(folder, "answer.json"), JSON.stringify({ flipped, suspicions }));
  return { set, folder, planted: flipped.filter(Boolean).length, estimated: result.likelyWrong };
}

function line(name: string, trials: Trial[], scores: Precisions[]): string[] {
  const of = (method: keyof Precisions): number => mean(scores.map((score) => score[method]));
  const lead = of("ours") - Math.max(of("cleanlab"), of("forest"));
  const precisions = [of("ours"), of("cleanlab"), of("forest")].map((precision) => precision.toFixed(3));
  const counts = (["planted", "estimated"] as const).map((count) =>
    mean(trials.flatMap((trial) => trial[count] ?? [])).toFixed(0),
  );
  return [name, ...precisions, `${lead < 0 ? "" : "+"}${lead.toFixed(3)}`, ...counts];
}

async function measure(data: string, condition: Condition): Promise<string> {
  const trials: Trial[] = [];
  for (const set of SETS) {
    for (const seed of condition.seeds) trials.push(await runTrial(data, set, condition, `${set} ${seed}`));
  }
  const scores = await askPeer<Precisions[]>(
    "review",
    trials.map(({ folder }) => folder),
  );
  const ofSet = <T>(items: T[], set: string): T[] => items.filter((_, index) => trials[index]?.set === set);
  const table = markdown(
    ["Set", "Review", "cleanlab", "Forest, out of bag", "Lead", "Labels flipped", "Estimated"],
    [...SETS.map((set) => line(set, ofSet(trials, set), ofSet(scores, set))), line("**Mean**", trials, scores)],
  );
  return `${condition.title}: average precision, mean of ${condition.seeds.length} splits.\n\n${table}`;
}

export const review = async (data: string): Promise<string> =>
  (await Promise.all(CONDITIONS.map((condition) => measure(data, condition)))).join("\n\n");
