import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect, test } from "@playwright/test";
import { sample } from "./run.ts";

const { value, review } = createRequire(import.meta.url)("../../dist/node/library.cjs");
const table = readFileSync(sample("breast_cancer"));

test("aborting rejects with the signal's reason, before the work or during it", async () => {
  const reason = new Error("No longer wanted.");
  await expect(review(table, { signal: AbortSignal.abort(reason) })).rejects.toBe(reason);
  await expect(value(table, { rounds: 10_000_000, signal: AbortSignal.timeout(1000) })).rejects.toMatchObject({
    name: "TimeoutError",
  });
  expect((await value(table, { rounds: 2 })).rows).toHaveLength(569);
});
