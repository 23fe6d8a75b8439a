import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect, test } from "@playwright/test";
import { fileWith, json, refusal, run, sample, splitVotes } from "./run.ts";

const library = createRequire(import.meta.url)("../../dist/node/library.cjs");

test("a column each, a file of votes and the library give one consensus", async () => {
  const { stdout, stderr } = run("review", sample("annotators"));
  expect(stdout).toMatch(/^row,label,.*,checked,consensus,confidence\n/);
  expect(stderr).toMatch(/Taken for annotators.*“A”, “B” and “C”.*--category/);
  expect(stderr).toMatch(/B: about \d+% of 109 votes.*“cultivar 3” for “cultivar 2”/);
  const { table, votes } = splitVotes();
  const byFile = json("review", fileWith(table), "--votes", fileWith(votes));
  const byColumns = json("review", sample("annotators"), ...["A", "B", "C"].flatMap((name) => ["--annotator", name]));
  expect(byColumns.warnings.join()).not.toContain("Taken for");
  expect(byFile.rows.map(({ consensus }) => consensus)).toEqual(byColumns.rows.map(({ consensus }) => consensus));
  expect(byFile.byAnnotator.A.accuracy).toBeCloseTo(byColumns.byAnnotator.A.accuracy, 9);
  expect(await library.review(table, { votes })).toEqual(byFile);
  expect(refusal("review", fileWith(table), "--votes", fileWith(`${votes}\n121,A,cultivar 1`))).toContain("line 322");
});

test("annotators split a budget, and the report's command gives its result again", () => {
  const [{ table, votes }, report] = [splitVotes(), fileWith("", "report.html")];
  const files = [fileWith(table), "--votes", fileWith(votes, "votes.csv"), "--dev", sample("annotators-dev")];
  const { sources } = json("sources", ...files, "--budget", "90", "--report", report);
  expect(sources.reduce((sum, { pay }) => sum + pay, 0)).toBeCloseTo(90, 6);
  expect(sources.toSorted((a, b) => b.pay - a.pay)[0]).toMatchObject({ name: "A", rows: 107 });
  expect(readFileSync(report, "utf8")).toMatch(
    /sources table.csv --dev annotators-dev.csv --votes votes.csv --budget 90</,
  );
});

test("votes alone give a consensus in either shape, and nothing to value", () => {
  const cells = readFileSync(sample("annotators"), "utf8")
    .trim()
    .split("\n")
    .slice(1)
    .map((line) => line.split(",").slice(-3));
  const wide = fileWith(["id,A,B,C", ...cells.map((votes, row) => `wine-${row},${votes}`)].join("\n"));
  const lines = cells.flatMap((votes, row) => votes.map((vote, who) => vote && `wine-${row},${"ABC"[who]},${vote}`));
  const long = fileWith(["item,worker,label", ...lines.filter(Boolean)].join("\n"));
  const [byColumns, byLines] = [wide, long].map((file) => json("review", file).rows.map(({ consensus }) => consensus));
  expect(byColumns).toHaveLength(120);
  expect(byLines).toEqual(byColumns);
  for (const command of ["value", "sources", "prune", "shap", "growth"])
    expect(refusal(command, wide)).toContain("Only a review works on votes alone.");
});

test("a time limit ends the valuation of a crowd with what is known", () => {
  const { table, votes } = splitVotes();
  const crowd = votes.replace(/^(\d+),(\w),/gm, (_, row, who) => `${row},${who}${row % 20},`);
  const flags = ["--votes", fileWith(crowd), "--rounds", "1000000", "--time-limit", "3"];
  const { sources, notices } = json("sources", fileWith(table), ...flags);
  expect(sources).toHaveLength(60);
  expect(notices.map(({ code }) => code)).toContain("out-of-time");
});
