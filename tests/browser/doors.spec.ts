// The same table and options at all four doors: the page, the command line, the library and Python.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { isMissing } from "../../scripts/missing.mjs";
import { PYTHON } from "../../scripts/python.mjs";
import { fileWith, run, sample } from "../cli/run.ts";
import { expect, test } from "./app.ts";
import { drop, field, finished, openValuePage, saved, setRounds, shows, type } from "./value-page.ts";

const library = createRequire(import.meta.url)("../../dist/node/library.cjs");
const PROGRAM = `
import json, sys, shapley_lab
try:
    print(json.dumps(dict(shapley_lab.value(sys.argv[1], progress=False, **json.loads(sys.argv[2])))))
except ValueError as refusal:
    print(json.dumps(str(refusal)))`;

const spelt = (name, joint) => name.replace(/[A-Z]/g, (letter) => joint + letter.toLowerCase());

/** Each door's result, or the message of its refusal. */
async function fromPrograms(file, options) {
  const given = Object.entries(options);
  const flags = given.flatMap(([name, value]) => [`--${spelt(name, "-")}`, ...(value === true ? [] : [`${value}`])]);
  const { status, stdout, stderr } = run("value", file, ...flags, "--format", "json");
  const keywords = JSON.stringify(Object.fromEntries(given.map(([name, value]) => [spelt(name, "_"), value])));
  return {
    commandLine: status === 0 ? JSON.parse(stdout) : stderr.trim(),
    library: await library.value(readFileSync(file), options).catch(({ message }) => message),
    python: JSON.parse(execFileSync(PYTHON, ["-c", PROGRAM, file, keywords], { encoding: "utf8" })),
  };
}

async function openOnPage(page, file) {
  await openValuePage(page);
  await drop(page, "table.csv", readFileSync(file));
  await shows(page, "table.csv");
}

/** Native code may round its last digits otherwise. */
const rounded = (result) =>
  JSON.parse(JSON.stringify(result), (_, it) => (typeof it === "number" ? +it.toFixed(9) + 0 : it));

test.beforeEach(() => test.skip(isMissing("Python", existsSync(PYTHON))));

for (const [name, options, choose] of [
  ["the defaults", {}, async () => {}],
  [
    "other options",
    { method: "beta", model: "knn", score: "balanced", rounds: 60, seed: 7, wholeOrders: true },
    async (page) => {
      await setRounds(page, 60);
      await type(page, "Seed", 7);
      await field(page, "Whole orders").check();
      await field(page, "Score").selectOption({ label: "Balanced accuracy" });
      await field(page, "Method").selectOption({ label: "Beta Shapley" });
      await field(page, "Classifier").selectOption({ label: "Nearest neighbours" });
      await expect(page.locator(".facts")).toContainText(/Beta Shapley.*neighbours/i);
    },
  ],
]) {
  test(`every door gives the same result with ${name}`, async ({ page }) => {
    const { commandLine, library, python } = await fromPrograms(sample("penguins"), options);
    expect(commandLine.rows).toHaveLength(344);
    await openOnPage(page, sample("penguins"));
    await choose(page);
    await finished(page);
    const stored = JSON.parse(await saved(page, "Save project")).values.result;
    for (const result of [library, python, stored]) expect(rounded(result)).toEqual(rounded(commandLine));
  });
}

test("every door refuses alike, and gives the remedy in its own terms", async ({ page }) => {
  const file = fileWith(
    ["x,label", ...Array.from({ length: 60 }, (_, row) => `${row},${row ? row % 3 : -1}`)].join("\n"),
  );
  const { commandLine, library, python } = await fromPrograms(file, {});
  expect(library).toContain("-1 beside 0, 1 and 2");
  for (const message of [commandLine, python]) expect(message.slice(0, library.length)).toBe(library);
  expect(commandLine).toContain("--unlabelled");
  expect(python).toContain("unlabelled=");
  await openOnPage(page, file);
  await expect(page.getByText(library)).toBeVisible();
  await page.getByRole("button", { name: "Leave out the rows with -1" }).click();
  await finished(page);
});

test("every program refuses a misspelt option, and one out of range, by its name", async () => {
  for (const [options, message] of [
    [{ sede: 1 }, "value has no option “sede”. Did you mean seed?"],
    [{ rounds: 5, exact: true }, "rounds and exact cannot be used together. Give one of them."],
    [{ splits: 0 }, "splits must be a whole number from 1 to 10,000, not “0”."],
  ]) {
    const found = Object.values(await fromPrograms(sample("iris"), options));
    expect(found.map((refusal) => refusal.replaceAll("--", ""))).toEqual([message, message, message]);
  }
});
