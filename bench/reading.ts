// The whole command line's time and memory on the largest files, beside the last release.
import { spawnSync } from "node:child_process";
import { mkdir, writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import { noise } from "./made-up.ts";
import { buildRelease, RELEASE, RELEASED_CLI } from "./release.ts";
import { SCRATCH } from "./splits.ts";
import { CLI, markdown, median } from "./support.ts";

const TURNS = 3;
const TELL_PEAK = `process.on("exit", () => console.error("Peak KB:", process.resourceUsage().maxRSS));`;

interface Cost {
  seconds: number;
  megabytes: number;
}

function costOf(args: string[], expected: RegExp): Cost {
  const started = performance.now();
  const { stderr } = spawnSync(process.execPath, args, { encoding: "utf8" });
  if (!expected.test(stderr)) throw new Error(stderr);
  return { seconds: (performance.now() - started) / 1000, megabytes: Number(stderr.split("Peak KB:").at(-1)) / 1024 };
}

export async function reading(): Promise<string> {
  await buildRelease();
  await mkdir(SCRATCH, { recursive: true });
  const [file, hook] = [resolve(SCRATCH, "read.csv"), resolve(SCRATCH, "peak.cjs")];
  await writeFile(hook, TELL_PEAK);
  const works: [string, string, Buffer, RegExp][] = [
    ["`inspect` of 20 rows", "inspect", noise(20, 4), /20 rows/],
    ["`inspect` of 20,000 rows of 500 features", "inspect", noise(20_000, 500), /20000 rows/],
    ["Refusing 2.3 million rows in 48 MB", "value", noise(2_300_000, 4), /at most/],
  ];
  const lines = [];
  for (const [work, command, bytes, expected] of works) {
    await writeFile(file, bytes);
    const cost = (program: string) => costOf(["--require", hook, program, command, file], expected);
    const turns = Array.from({ length: TURNS }, () => ({ ours: cost(CLI), released: cost(RELEASED_CLI) }));
    const both = (part: keyof Cost) => {
      const ours = median(turns.map(({ ours }) => ours[part]));
      const released = median(turns.map(({ released }) => released[part]));
      return [ours, released, `${(released / ours).toFixed(1)}×`];
    };
    lines.push([work, ...both("seconds"), ...both("megabytes")]);
  }
  return markdown(["Work", "Ours, s", `${RELEASE}, s`, "Faster", "Our MB", `${RELEASE}, MB`, "Smaller"], lines);
}
