import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect, test } from "@playwright/test";
import { json, sample } from "./run.ts";

const { value, review, inspect, compare } = createRequire(import.meta.url)("../../dist/node/library.cjs");
const table = readFileSync(sample("breast_cancer"));

test("aborting rejects with the signal's reason, before the work or during it", async () => {
  const reason = new Error("No longer wanted.");
  await expect(review(table, { signal: AbortSignal.abort(reason) })).rejects.toBe(reason);
  await expect(value(table, { rounds: 10_000_000, signal: AbortSignal.timeout(1000) })).rejects.toMatchObject({
    name: "TimeoutError",
  });
  expect((await value(table, { rounds: 2 })).rows).toHaveLength(569);
});

test("an exception in onProgress rejects the promise", async () => {
  const mistake = new Error("A slip of the caller's.");
  const onProgress = () => {
    throw mistake;
  };
  await expect(value(table, { rounds: 10_000_000, onProgress })).rejects.toBe(mistake);
});

test("exact is not ignored", async () => {
  const { settings, rows } = await value(table, { sample: 12, exact: true });
  expect([settings.mode, settings.rounds, rows.length]).toEqual(["exact", 0, 12]);
});

test("a bad option is refused in the caller's terms", async () => {
  for (const [options, message] of [
    [{ seed: 1_800_000_000_000 }, expect.stringMatching(/^seed must be a whole number/)],
    [{ rounds: "many" }, expect.stringMatching(/^rounds must be .*“many”/)],
    [{ splits: Number.NaN }, expect.stringMatching(/^splits must be a whole number/)],
    [{ dev: {} }, expect.stringMatching(/^dev must be/)],
    [{ score: "f1" }, expect.stringContaining("accuracy, balanced")],
  ]) {
    await expect(value(table, options)).rejects.toMatchObject({ name: "Refusal", message });
  }
});

test("the score, the splits and the group are the command line's", async () => {
  const flags = "--rounds 40 --splits 4 --score balanced --group mean_radius".split(" ");
  const found = await value(table, { rounds: 40, splits: 4, score: "balanced", group: "mean_radius" });
  expect(found).toEqual(json("value", sample("breast_cancer"), ...flags));
  expect(found.settings).toMatchObject({ splits: 4, score: "balanced" });
});

test("inspect, compare and the rarer options are the command line's, and a run tells its progress", async () => {
  const file = sample("breast_cancer");
  expect(await inspect(table, { ignore: [1] })).toEqual(json("inspect", file, "--ignore", "1"));
  expect(await compare(table, { task: "noise", methods: ["loo"], trainRows: 40 })).toEqual(
    json("compare", file, ..."--task noise --methods loo --train-rows 40".split(" ")),
  );
  const told = [];
  const found = await value(table, { maxRounds: 60, base: 2, onProgress: (progress) => told.push(progress) });
  expect(found).toEqual(json("value", file, "--max-rounds", "60", "--base", "2"));
  expect(Object.keys(told[0])).toEqual(["share", "seconds", "secondsLeft"]);
});
