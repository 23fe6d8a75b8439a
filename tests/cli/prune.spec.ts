import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect, test } from "@playwright/test";
import { json, refusal, run, sample } from "./run.ts";

const library = createRequire(import.meta.url)("../../dist/node/library.cjs");
const digits = [sample("four_digits"), "--dev", sample("four_digits-dev"), "--rounds", "30"];

test("prune gives one result on any number of workers, through the library, and as CSV", async () => {
  const result = json("prune", ...digits, "--workers", "1");
  expect(result.verdict).toBe("helps");
  const [table, dev] = ["four_digits", "four_digits-dev"].map((name) => readFileSync(sample(name)));
  expect(await library.prune(table, { dev, rounds: 30, workers: 3 })).toEqual(result);
  const { stdout, stderr } = run("prune", ...digits);
  const [header, ...lines] = stdout.trim().split(/\r?\n/);
  expect(header).toBe("share,rows,score,random,low,high,drop");
  expect(lines[result.step]?.split(",").at(-1)).toBe(result.drop.join(" "));
  expect(stderr).toContain(`Dropping the ${result.drop.length} lowest-valued rows helps.`);
});

test("prune names a row that it cannot drop", () => {
  expect(refusal("prune", sample("iris"), "--rows", "3,151")).toContain("row 151");
});
