import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect, test } from "@playwright/test";
import { fileWith, json, refusal, run, sample } from "./run.ts";

const library = createRequire(import.meta.url)("../../dist/node/library.cjs");
const vendors = [sample("vendors"), "--source", "vendor", "--dev", sample("vendors-dev")];

test("sources says what follows and splits a budget, as the library does", async () => {
  const result = json("sources", ...vendors, "--budget", "1000");
  expect(result.sources.map(({ name, rows }) => [name, rows])).toEqual([
    ["A", 120],
    ["B", 200],
    ["C", 100],
  ]);
  expect(result.sources[1].pay).toBe(0);
  expect(result.sources[0].pay + result.sources[2].pay).toBeCloseTo(1000, 6);
  const [table, dev] = ["vendors", "vendors-dev"].map((name) => readFileSync(sample(name)));
  expect(await library.sources(table, { source: "vendor", dev, budget: 1000 })).toEqual(result);
  const { stdout, stderr } = run("sources", ...vendors);
  expect(stdout).toMatch(/^name,rows,value,stderr,alone,without,delta:/);
  expect(stderr).toContain("C adds nothing once you have A");
  expect(refusal("sources", sample("vendors"))).toContain("--source");
  expect(refusal("sources", ...vendors, "--budget", "-5")).toContain("--budget must be");
});

test("the command in a report gives the report's result again", () => {
  const report = fileWith("", "report.html");
  const flags = ["--rounds", "40", "--budget", "250", "--model", "knn"];
  const result = json("sources", ...vendors, ...flags, "--report", report);
  const words = readFileSync(report, "utf8")
    .match(/shapley-lab (sources [^<]*)/)[1]
    .split(" ");
  expect(words).toEqual(expect.arrayContaining(flags));
  expect(json(...words.map((word) => (word.endsWith(".csv") ? sample(word.slice(0, -4)) : word)))).toEqual(result);
});

test("without a dev file, sources gives the same numbers on any number of workers", () => {
  const on = (workers) => json("sources", sample("vendors"), "--source", "vendor", "--workers", workers);
  expect(on("3")).toEqual(on("1"));
});

test("review --source finds the careless vendor", () => {
  const { bySource } = json("review", ...vendors);
  expect(Math.abs(bySource.B.likelyWrong - 60)).toBeLessThanOrEqual(12);
  expect(bySource.A.likelyWrong).toBeLessThan(5);
});

test("growth gives a curve in its interval, as the library does", async () => {
  const result = json("growth", sample("wine"));
  expect(result.curve.every((score, step) => result.low[step] <= score && score <= result.high[step])).toBe(true);
  expect(result.curve[0]).toBeLessThan(result.curve[9]);
  expect(Object.keys(result.byClass)).toHaveLength(3);
  expect(await library.growth(readFileSync(sample("wine")))).toEqual(result);
});
