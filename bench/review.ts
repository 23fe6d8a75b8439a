// How well the label review finds flipped labels, beside cleanlab and a random forest's out-of-bag votes.
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { ReviewResult } from "../www/engine/public.d.ts";
import { nearBoundary, oneWay, reviewOf, uniformly } from "./noise.ts";
import { askPeer } from "./peers.ts";
import { halves, paperSize, readSet, SETS, type Split, writeSplit } from "./splits.ts";
import { markdown, mean } from "./support.ts";

const CONDITIONS = [
  { title: "20%", noise: uniformly, share: 0.2, devShare: 0, seeds: [701, 702, 703, 704] },
  { title: "20%, dev too", noise: uniformly, share: 0.2, devShare: 0.2, seeds: [801, 802] },
  { title: "5%", noise: uniformly, share: 0.05, devShare: 0, seeds: [901, 902, 903] },
  { title: "10%, one way", noise: oneWay, share: 0.1, devShare: 0, seeds: [1001, 1002] },
  { title: "10%, near the boundary", noise: nearBoundary, share: 0.1, devShare: 0, seeds: [1101, 1102] },
];

type Condition = (typeof CONDITIONS)[number];
export type Precisions = Record<"ours" | "cleanlab" | "forest", number>;

/** For the peers' script, which scores the review and themselves alike. */
export async function writeAnswer({ folder }: Split, { rows }: ReviewResult, flipped: boolean[]): Promise<string> {
  await writeFile(
    join(folder, "answer.json"),
    JSON.stringify({ flipped, suspicions: rows.map(({ suspicion }) => suspicion) }),
  );
  return folder;
}

async function runTrial(data: string, set: string, { noise, share, devShare }: Condition, key: string) {
  const { header, rows } = await readSet(data, set);
  const [clean, cleanDev] = halves(rows, paperSize(set), key);
  const noisy = noise(clean, share, `${key} train noise`);
  const split = await writeSplit(header, noisy, noise(cleanDev, devShare, `${key} dev noise`));
  const [result, flipped] = [
    await reviewOf(split, "--dev", split.dev),
    noisy.map((row, index) => row !== clean[index]),
  ];
  const planted = flipped.filter(Boolean).length;
  const folder = await writeAnswer(split, result, flipped);
  return { set, folder, counted: (result.likelyWrong ?? 0) / planted };
}

const signed = (lead: number): string => `${lead < 0 ? "" : "+"}${lead.toFixed(3)}`;
const means = (scores: Precisions[]): number[] =>
  (["ours", "cleanlab", "forest"] as const).map((method) => mean(scores.map((score) => score[method])));
const lead = ([ours = 0, ...peers]: number[]): number => ours - Math.max(...peers);

async function measure(data: string, condition: Condition): Promise<{ line: string[]; leads: number[] }> {
  const trials: Awaited<ReturnType<typeof runTrial>>[] = [];
  for (const set of SETS) {
    for (const seed of condition.seeds) trials.push(await runTrial(data, set, condition, `${set} ${seed}`));
  }
  const scores = await askPeer<Precisions[]>(
    "review",
    trials.map(({ folder }) => folder),
  );
  const leads = SETS.map((set) => lead(means(scores.filter((_, index) => trials[index]?.set === set))));
  return {
    leads,
    line: [
      condition.title,
      ...means(scores).map((score) => score.toFixed(3)),
      signed(mean(leads)),
      signed(lead(means(scores))),
      mean(trials.map(({ counted }) => counted)).toFixed(2),
    ],
  };
}

export async function review(data: string): Promise<string> {
  const results = await Promise.all(CONDITIONS.map((condition) => measure(data, condition)));
  const header = [
    "Labels flipped",
    "Review",
    "cleanlab",
    "Forest",
    "Lead, set by set",
    "Lead of means",
    "Look wrong ÷ planted",
  ];
  return [
    markdown(
      header,
      results.map(({ line }) => line),
    ),
    markdown(
      ["Lead", ...SETS],
      results.map(({ line, leads }) => [line[0] ?? "", ...leads.map(signed)]),
    ),
  ].join("\n\n");
}
