import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { fileWith, json, refusal, run, sample } from "./run.ts";

/** Iris, with row 5 given a wrong label and row 9 none. */
function faultyIris(): string {
  const labels: Record<number, string> = { 5: "virginica", 9: "" };
  const lines = readFileSync(sample("iris"), "utf8").split("\n");
  return fileWith(lines.map((line, row) => line.replace("setosa", labels[row] ?? "setosa")).join("\n"));
}

test("review keeps the file's order, ranks the wrong label first and leaves a blank one null", () => {
  const { rows, likelyWrong, warnings } = json("review", faultyIris());
  expect(rows.map(({ row }) => row)).toEqual(Array.from({ length: 150 }, (_, index) => index + 1));
  expect(rows[4]).toMatchObject({ label: "virginica", suggested: "setosa", rank: 1 });
  expect(rows[4]?.suspicion).toBeGreaterThan(0.5);
  expect(rows[8]).toMatchObject({ label: null, suspicion: null, suggested: null });
  expect(likelyWrong).toBe(1);
  expect(warnings.join()).toContain("row 9");
});

test("review gives the same numbers on any number of workers", () => {
  const on = (workers: string) => json("review", sample("penguins"), "--workers", workers);
  expect(on("3")).toEqual(on("1"));
});

test("review prints CSV, and says when no label looks wrong", () => {
  const { stdout, stderr } = run("review", sample("wine"));
  const lines = stdout.trim().split("\n");
  expect(lines[0]).toBe(
    "row,label,suspicion,suggested,rank,support:kernel,support:logistic,support:forest,advice,spot,checked",
  );
  expect(lines).toHaveLength(179);
  expect(stderr).toContain("From the columns alone, no label looks wrong. The real number could be far higher.");
});

test("--class narrows the output without changing it", () => {
  const file = faultyIris();
  const { rows } = json("review", file);
  expect(json("review", file, "--class", "virginica").rows).toEqual(rows.filter(({ label }) => label === "virginica"));
  expect(refusal("review", file, "--class", "rose")).toContain("no class called “rose”");
});

test("--id names rows, --test scores the advice, and --report holds the user's text as text", () => {
  const lines = readFileSync(faultyIris(), "utf8").trim().split("\n");
  const file = fileWith(lines.map((line, row) => `${row ? `<b>${row}</b>` : "tag"},${line}`).join("\n"));
  const report = fileWith("", "report.html");
  const result = json("review", file, "--id", "tag", "--test", sample("iris"), "--report", report);
  expect(result.rows[4]).toMatchObject({ id: "<b>5</b>", advice: "relabel" });
  expect(result.byClass.virginica).toMatchObject({
    rows: 51,
    mistake: { given: "virginica", truth: "setosa", rows: 1 },
  });
  expect(result.effect.low).toBeLessThan(result.effect.after - result.effect.before);
  expect(result.warnings.join()).toContain("Test file: Copies of training rows");
  const html = readFileSync(report, "utf8");
  expect(html).toContain("5 (&lt;b>5&lt;/b>)");
  expect(html).toContain("shapley-lab review table.csv --label species --id tag --test iris.csv");
  expect(refusal("review", file, "--report", file)).toContain("would overwrite");
});

test("--chances joins the evidence, and a file that does not fit is refused", () => {
  const lines = Array.from({ length: 150 }, (_, row) =>
    [2, 0, 1].map((index) => (Math.floor(row / 50) === index ? 0.9 : 0.05)),
  );
  const chances = (rows) => fileWith(["virginica,setosa,versicolor", ...rows].join("\n"));
  expect(json("review", faultyIris(), "--chances", chances(lines)).rows[4].support.yours).toBeCloseTo(0.05);
  expect(refusal("review", faultyIris(), "--chances", chances(lines.slice(1)))).toContain("149");
});

test("--checked teaches the review and corrects the labels that are valued", () => {
  const file = faultyIris();
  const first = json("review", file);
  expect(first.wrongRange).toEqual([0, 149]);
  const spots = first.rows.filter(({ spot }) => spot && spot <= 50);
  const truth = (row) => ["setosa", "versicolor", "virginica"][Math.floor((row - 1) / 50)];
  const lines = [...spots.map(({ row }) => row), 5, 9].map((row) => `${row},${truth(row)}`);
  const checks = fileWith(["row,label", ...lines].join("\n"));
  const { rows, wrongRange } = json("review", file, "--checked", checks);
  expect(rows[4]).toMatchObject({ label: "virginica", checked: true, suspicion: 1, suggested: "setosa" });
  expect(wrongRange[0] === 1 && wrongRange[1] < 15).toBe(true);
  const valued = json("value", file, "--checked", checks, "--rounds", "20").rows;
  expect([valued[4].label, valued[8].label]).toEqual(["setosa", "setosa"]);
  const trusting = json("value", file, "--checked", checks, "--checked-dev", "--rounds", "20");
  expect(spots.every(({ row }) => trusting.rows[row - 1].value === null)).toBe(true);
  expect(refusal("value", file, "--checked-dev")).toContain("that takes 50 of them, and there are 0");
  expect(refusal("review", file, "--checked", fileWith("row,label\n151,setosa"))).toContain("no row “151”");
});
