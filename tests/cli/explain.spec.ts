import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect, test } from "@playwright/test";
import { json, refusal, root, run, sample } from "./run.ts";

const library = createRequire(import.meta.url)("../../dist/node/library.cjs");
const penguins = sample("penguins");
const sum = (values) => values.reduce((sum, value) => sum + value, 0);

test("shap and explain end at one number, as the library does, on any number of workers", async () => {
  const asked = ["--rows", "3,307", "--class", "Chinstrap"];
  const [shap, explain] = ["shap", "explain"].map((command) => json(command, penguins, ...asked, "--workers", "3"));
  const ends = shap.rows.map(({ base, values }) => base + sum(Object.values(values)));
  expect(explain.explained.map(({ output }) => output)).toEqual(ends.map((end) => expect.closeTo(end, 9)));
  expect(1 / 3 + sum(explain.rows.map(({ value }) => value))).toBeCloseTo(sum(ends) / 2, 9);
  expect(explain.rows).toHaveLength(342);
  const options = { rows: [3, 307], class: "Chinstrap", workers: 1 };
  expect(await library.shap(readFileSync(penguins), options)).toEqual(shap);
  expect(await library.explain(readFileSync(penguins), options)).toEqual(explain);
});

test("their tables have a line for each row, each word or each training row", () => {
  const lines = (...args) =>
    run(...args)
      .stdout.trim()
      .split(/\r?\n/);
  const iris = lines("shap", sample("iris"));
  expect([iris.length, iris[0]]).toEqual([
    151,
    expect.stringMatching(/^row,class,base,prediction,value:sepal_length_cm,/),
  ]);
  expect(lines("shap", sample("wine"), "--rows", "1")[0]).toContain(",stderr:alcohol,");
  const words = lines("shap", sample("questions"), "--rows", "1").map((line) => line.split(",")[4]);
  expect(words).toEqual(["word", "how", "is", "an", "exchange", "rate", "calculated"]);
  const rows = lines("explain", sample("iris"), "--rows", "1", "--rows", "2");
  expect([rows.length, rows[0], rows[1]]).toEqual([149, "row,label,value,stderr", expect.stringMatching(/^3,setosa,/)]);
});

test("bad rows and unknown classes are refused by name", () => {
  expect(refusal("explain", penguins, "--rows", "3,345")).toContain("no row 345");
  expect(refusal("shap", penguins, "--rows", "2-4")).toMatch(/^--rows .*“2-4”/);
  expect(refusal("shap", penguins, "--class", "Emperor")).toMatch(/“Emperor”.*“Adelie”/);
});

test("the library has every function that it declares, in Node and in a page", async () => {
  const declared = readFileSync(`${root}/www/engine/public.d.ts`, "utf8")
    .match(/(?<=^export function )\w+/gm)
    .sort();
  expect(declared).toEqual(expect.arrayContaining(["shap", "explain"]));
  for (const built of [library, await import("../../dist/library.js")])
    expect(Object.keys(built).sort()).toEqual(declared);
});
