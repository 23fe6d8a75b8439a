// npm run bench -- DATA_FOLDER [PART...] prints Markdown tables.
import { rm } from "node:fs/promises";
import { availableParallelism, cpus } from "node:os";
import { advice } from "./advice.ts";
import { beyond } from "./beyond.ts";
import { checks } from "./checks.ts";
import { equal } from "./equal.ts";
import { blame, explain } from "./explain.ts";
import { large } from "./large.ts";
import { numbers } from "./numbers.ts";
import { pages } from "./pages.ts";
import { installPeers } from "./peers.ts";
import { prune } from "./prune.ts";
import { arrays, python } from "./python.ts";
import { reading } from "./reading.ts";
import { orders, repeats } from "./repeats.ts";
import { review } from "./review.ts";
import { growth, workers } from "./scaling.ts";
import { settling } from "./settling.ts";
import { sources } from "./sources.ts";
import { speed } from "./speed.ts";
import { SCRATCH, splitOf } from "./splits.ts";
import { dataFolder, outputOf, partsOf, start } from "./support.ts";
import { votes } from "./votes.ts";
import { waits } from "./waits.ts";

/** Native code, since its long runs need no timing and the tests share it. */
async function sampling(data: string): Promise<string> {
  const sets = [];
  for (const set of ["diabetes", "cpu", "phoneme", "cifar10"]) sets.push(set, (await splitOf(data, set)).folder);
  return (await outputOf("cargo", ["run", "--quiet", "--example", "sampling", "--", ...sets])).trim();
}

const PARTS: Record<string, (data: string) => Promise<string>> = {
  settling,
  waits,
  equal,
  speed,
  python,
  arrays,
  reading,
  large,
  workers,
  growth,
  pages,
  sampling,
  repeats,
  orders,
  checks,
  votes,
  review,
  advice,
  prune,
  sources,
  beyond,
  numbers,
  explain,
  blame,
};

async function main([folder = "", ...chosen]: string[]): Promise<void> {
  const data = dataFolder(folder);
  const parts = partsOf(PARTS, chosen);
  if (parts.some(([, part]) => [equal, speed, python, numbers, checks, votes, review, sources, beyond].includes(part)))
    await installPeers();
  console.log(`${cpus()[0]?.model}, ${availableParallelism()} cores, Node ${process.version}`);
  for (const [name, part] of parts) console.log(`\n## ${name}\n\n${await part(data)}`);
  await rm(SCRATCH, { recursive: true, force: true });
}

start(main);
