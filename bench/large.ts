// Time and memory at the limits.
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { nodePlatform } from "../cli/platform.ts";
import { Bridge } from "../www/engine/bridge.ts";
import type { ReaderApi, Request } from "../www/engine/protocol.ts";
import { Run } from "../www/engine/run.ts";
import { noise, random, table } from "./made-up.ts";
import { readSet, SCRATCH } from "./splits.ts";
import { DIST, datasetFrom, markdown, secondsOf, withEngine } from "./support.ts";

async function reading(file: Buffer): Promise<number[]> {
  const platform = nodePlatform(DIST);
  const reader = new Bridge<ReaderApi>(platform, { kind: "reader", module: await platform.load("reader") });
  const seconds = await secondsOf(() => reader.call("readTable", { file }, {}));
  return [seconds, (await reader.call("memoryBytes").finally(() => reader.end())) / 2 ** 20];
}

async function study(file: Buffer, kind: "value" | "review", method = "cs"): Promise<number[]> {
  const train = join(SCRATCH, "large.csv");
  await mkdir(SCRATCH, { recursive: true });
  await writeFile(train, file);
  return withEngine(2, async (engine) => {
    const { defaults } = await engine.ask("catalogue");
    const request: Request = { ...defaults, task: { kind }, settings: { ...defaults.settings, method } };
    const seconds = await secondsOf(async () => {
      const run = new Run(engine, request, await datasetFrom(engine, { train }));
      await run.advance();
      await run.result("csv");
    });
    return [
      seconds,
      Math.max(...(await Promise.all(engine.bridges.map((bridge) => bridge.call("memoryBytes"))))) / 2 ** 20,
    ];
  });
}

export async function large(data: string): Promise<string> {
  const cpu = (await readSet(data, "cpu")).rows.map(({ cells, label }) => [...cells.split(","), label]);
  const width = cpu[0]?.length ?? 0;
  const long = table(100_000, width, (row, column) => {
    const cell = cpu[row % cpu.length]?.[column] ?? "";
    return column + 1 < width ? (Number(cell) * (0.5 + random())).toPrecision(4) : cell;
  });
  return markdown(
    ["Work", "s", "MB in a worker"],
    [
      ["Reading 20,000 rows of 500 features, and making them ready for a page", ...(await reading(noise(20_000, 500)))],
      ["500 rounds on 20 rows of 400 features", ...(await study(noise(20, 400), "value"))],
      ["100,000 rows: a review", ...(await study(long, "review"))],
      ["100,000 rows: `knn-shapley`", ...(await study(long, "value", "knn-shapley"))],
      ["100,000 rows: `oob`", ...(await study(long, "value", "oob"))],
    ],
  );
}
