// Time and memory at the limits.
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { nodePlatform } from "../cli/platform.ts";
import { Bridge } from "../www/engine/bridge.ts";
import type { Options, ReaderApi } from "../www/engine/protocol.ts";
import { runStudy } from "../www/engine/run.ts";
import { longTable, noise } from "./made-up.ts";
import { SCRATCH } from "./splits.ts";
import { DIST, datasetFrom, markdown, memoryOf, requestOf, secondsOf, withEngine } from "./support.ts";

async function reading(file: Buffer): Promise<number[]> {
  const platform = nodePlatform(DIST);
  const reader = new Bridge<ReaderApi>(platform, { kind: "reader", module: await platform.load("reader") });
  const seconds = await secondsOf(() => reader.call("readTable", { file }, {}, []));
  return [seconds, (await reader.call("memoryBytes").finally(() => reader.end())) / 2 ** 20];
}

async function study(file: Buffer, task: "value" | "review", options?: Options): Promise<number[]> {
  const train = join(SCRATCH, "large.csv");
  await mkdir(SCRATCH, { recursive: true });
  await writeFile(train, file);
  return withEngine(2, async (engine) => {
    const seconds = await secondsOf(async () =>
      runStudy(engine, requestOf(task, options), await datasetFrom(engine, { train }), { format: "csv" }),
    );
    return [seconds, await memoryOf(engine)];
  });
}

export async function large(data: string): Promise<string> {
  const long = await longTable(data, 100_000);
  return markdown(
    ["Work", "s", "MB in a worker"],
    [
      ["Reading 20,000 rows of 500 features, and making them ready for a page", ...(await reading(noise(20_000, 500)))],
      ["500 rounds on 20 rows of 400 features", ...(await study(noise(20, 400), "value", { rounds: 500 }))],
      ["100,000 rows: a review", ...(await study(long, "review"))],
      [
        "100,000 rows: `knn-shapley` on one split",
        ...(await study(long, "value", { method: "knn-shapley", splits: 1 })),
      ],
      ["100,000 rows: 500 trees of `oob`", ...(await study(long, "value", { method: "oob", rounds: 500 }))],
    ],
  );
}
