import { readFileSync } from "node:fs";
import { fileWith, json, run, sample } from "../cli/run.ts";
import { barriers, downloaded, expect, test } from "./app.ts";
import { button, drop, faultyIris, field, finished, saved, shows, showTab, valueFile } from "./value-page.ts";

const digits = [sample("four_digits"), "--dev", sample("four_digits-dev")];
const findings = (page) => page.getByRole("list", { name: "Findings" });
const verdict = (page) => page.locator(".step-verdict");
const wave = (row, turn) => Math.sin(row * row * turn);
const table = (header, rows, line) => [header, ...Array.from({ length: rows }, (_, row) => line(row))].join("\n");

test.beforeEach(async ({ page }) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  await page.goto("#/value");
  await shows(page, "Four digits");
});

test("the first screen says what is wrong, and each finding leads to a tested action", async ({ page }) => {
  await finished(page);
  await expect(page.locator(".description")).toContainText("We changed 30 labels on purpose");
  await expect(findings(page).getByRole("listitem")).toHaveText([
    /labels look wrong/,
    /Logistic regression scores 91\.5%, against 27\.0%.*does better/,
    /mistakes “eight” for “three” in 10 of 86 rows.*just/,
    /lowest-valued rows helps/,
  ]);
  for (const part of [findings(page), page.getByRole("figure")]) await expect(part).toBeInViewport({ ratio: 1 });
  expect(await barriers(page)).toEqual([]);

  await page.getByRole("button", { name: /^See and drop/ }).click();
  const advised = json("prune", ...digits).drop;
  await button(page, `Drop ${advised.length} rows`).click();
  const lines = readFileSync(sample("four_digits"), "utf8").trim().split("\n");
  const cleaned = (await saved(page, "Download the cleaned table")).trim().split(/\r?\n/);
  expect(cleaned).toEqual(lines.filter((_, row) => !advised.includes(row)));
  await button(page, "Undo").click();
  await expect(button(page, "Cleaned table")).toBeDisabled();
  await field(page, "How many to drop").fill("1");
  await expect(verdict(page)).toContainText("the 4 lowest-valued rows");
  expect(await barriers(page)).toEqual([]);

  await showTab(page, "Findings");
  await button(page, "See those rows").click();
  const original = new Set(readFileSync(sample("digits"), "utf8").split("\n"));
  const worst = await page.getByRole("table", { name: "The most harmful rows" }).locator(".row-button").allInnerTexts();
  expect(worst.slice(0, 5).filter((row) => !original.has(lines[Number(row)])).length).toBeGreaterThanOrEqual(4);
  expect(await barriers(page)).toEqual([]);
  await button(page, "Test dropping the worst").click();
  await expect(verdict(page)).toContainText(
    /rows of “three” most harmful to “eight”.*Mistakes of this kind go from 10 to \d\./,
  );

  await showTab(page, "Who helps whom");
  await page.getByRole("button", { name: /^Rows of five on nine/ }).press("Enter");
  await expect(page.locator(".meaning")).toContainText("mistakes “nine” for “five”");
  await showTab(page, "Is the model good?");
  await expect(page.getByRole("img", { name: /Always guessing: 27\.0%.*Random forest: 9/ })).toBeVisible();
  await page.getByRole("button", { name: /^Value the rows with/ }).click();
  await expect(findings(page)).not.toContainText("Logistic regression scores");
});

test("ticked rows are tested, with another classifier too, as the command line tests them", async ({ page }) => {
  await valueFile(page, "iris.csv", faultyIris());
  await showTab(page, "Values");
  for (const row of [5, 20]) await field(page, `Tick row ${row}`).check();
  await button(page, "Test dropping 2 ticked rows").click();
  await field(page, "Model to retrain").selectOption({ label: "Random forest" });
  const [, step] = json("prune", fileWith(faultyIris()), "--rows", "5,20", "--retrain", "forest").steps;
  await expect(verdict(page)).toHaveText(`${step.message} ${step.grounds}`);
  await expect(page.getByText("the rows that judge helped to choose them")).toBeVisible();
  await page.getByRole("button", { name: /^Drop 2 rows/ }).click();
  await button(page, "Value again").click();
  await expect(field(page, "Rows to drop").locator("option")).toHaveText(["The lowest-valued rows"]);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("labels that nothing predicts get no advice", async ({ page }) => {
  const coins = table("x,y,label", 80, (row) => `${wave(row, 1)},${wave(row, 2.3)},${wave(row, 3.7) > 0 ? "a" : "b"}`);
  await valueFile(page, "coins.csv", coins);
  await expect(page.getByText("do not show that the columns predict the label")).toBeVisible();
  await expect(findings(page).getByRole("listitem")).toHaveCount(1);
  await expect(page.getByText("The ranking is settled.")).toHaveCount(0);
});

test("a table that drifts is offered its latest rows as judges", async ({ page }) => {
  const line = (row) => `${wave(row, 1)},${wave(row, 2.3)},${wave(row, row < 100 ? 1 : 2.3) > 0 ? "a" : "b"}`;
  const drifting = table("x,y,label", 240, line);
  await drop(page, "drifting.csv", drifting);
  await button(page, "Judge by the latest 20%").click();
  await expect(page.getByText("The table drifts")).toHaveCount(0);
  await showTab(page, "Values");
  await finished(page);
  expect(await saved(page, "Download values")).toBe(run("value", fileWith(drifting), "--latest", "0.2").stdout);
  await page.getByText("Columns, dev and test files").click();
  await expect(field(page, "Hold out for testing").locator("option:checked")).toHaveText("The latest 20%, as dev rows");
});

test("after decisions the page, its CSV and the report pay alike, and long names are whole", async ({ page }) => {
  const long = (name) => `${name} regional hospital trust laboratory (second batch of the winter)`;
  const vendors = readFileSync(sample("vendors"), "utf8").replace(/^([ABC]),/gm, (_, name) => `${long(name)},`);
  await valueFile(page, "vendors.csv", vendors);
  await showTab(page, "Values");
  for (const tick of (await page.getByLabel(/^Tick row/).all()).slice(0, 8)) await tick.check();
  await button(page, "Test dropping 8 ticked rows").click();
  await page.getByRole("button", { name: /^Drop 8 rows/ }).click();
  await button(page, "Value again").click();
  await page.getByText("Columns, dev and test files").click();
  await field(page, "Role of vendor").selectOption({ label: "Source" });
  await expect(page.locator(".facts")).toContainText("after 8 decisions");
  await finished(page);
  await field(page, "Budget to split").fill("900");
  await field(page, "Budget to split").press("Enter");
  const csv = (await saved(page, "Download the pay as CSV")).trim().split(/\r?\n/).slice(1);
  const pay = csv.map((line) => Number(line.split(",").at(-1)).toFixed(2));
  await expect(page.getByRole("table", { name: /^Sources/ }).locator("tbody td:last-child")).toHaveText(pay);
  const report = String(await downloaded(page, button(page, "Report")));
  for (const amount of pay) expect(report).toContain(`>${amount}<`);
  const chart = page.getByRole("img", { name: /^Shapley value \(points/ });
  expect((await chart.locator("tspan").allTextContents()).join("")).toContain(long("B"));
});
