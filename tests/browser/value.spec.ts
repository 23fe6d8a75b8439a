import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileWith, root, run, sample } from "../cli/run.ts";
import { chartButton, downloaded, expect, test } from "./app.ts";
import {
  button,
  drop,
  faultyIris,
  field,
  finished,
  openSettings,
  openValuePage,
  saved,
  setRounds,
  shows,
  type,
  valueFile,
} from "./value-page.ts";
import { openStudies, ration, watchWorkers } from "./workers.ts";

const fromCommandLine = (file, ...flags) => run("value", file, ...flags).stdout;
const values = (page) => saved(page, "Download values");
const facts = (page) => page.locator(".facts");
const roundsShown = async (page) => Number((await facts(page).innerText()).match(/([\d,]+) round/)[1].replace(",", ""));

test.beforeEach(async ({ page }) => {
  await watchWorkers(page);
  await openValuePage(page);
});

test("a credited sample is valued until it is settled", async ({ page }) => {
  await expect(page.locator(".description")).toContainText(/569 rows.*Wolberg/);
  await finished(page);
  await expect(page.getByText("The ranking is settled.")).toBeVisible();
  expect(await values(page)).toBe(fromCommandLine(sample("breast_cancer")));
});

test("the table sorts and pages, and choosing a row shows it everywhere", async ({ page }) => {
  await valueFile(page, "iris.csv", faultyIris());
  const rows = page.getByRole("table", { name: "Rows and their values" });
  await expect(page.locator(".meaning")).toContainText(/Row (5|20), labelled virginica, is unusually low/);
  await button(rows, "Row").click();
  await button(page, "Next").click();
  await button(rows, "Row 11").click();
  await page.keyboard.press("ArrowDown");
  await expect(page.locator(".meaning")).toContainText("Row 12, labelled setosa, does not stand out");
  const chart = async (format) => downloaded(page, await chartButton(page, "Effect of row 12 by class", format));
  expect(String(await chart("SVG"))).toMatch(/^<svg.*own class.*setosa/s);
  expect(String((await chart("PNG")).subarray(1, 4))).toBe("PNG");
});

test("stopping, losing workers, leaving and coming back do not change the numbers", async ({ page }) => {
  await finished(page);
  await ration(page, 0);
  await setRounds(page, 4000);
  await ration(page, 12);
  await expect(facts(page)).toContainText(/^CS-Shapley.*round.*left/);
  await button(page, "Stop").click();
  await expect(facts(page)).toContainText("stopped");
  const stoppedAt = await roundsShown(page);
  const partial = await values(page);
  expect(stoppedAt).toBeLessThan(4000);
  expect(partial).toBe(fromCommandLine(sample("breast_cancer"), "--rounds", String(stoppedAt)));

  await ration(page, 12);
  await button(page, "Continue").click();
  await expect.poll(() => roundsShown(page)).toBeGreaterThan(stoppedAt);
  const kill = (index) =>
    page.evaluate((index) => [...workers.keys()].at(index).dispatchEvent(new ErrorEvent("error")), index);
  await kill(-1);
  await page.getByRole("link", { name: "Learn" }).click();
  await page.getByRole("link", { name: "Value" }).click();
  await button(page, "Stop").waitFor();
  await kill(0);
  await ration(page, Infinity);
  await finished(page);
  expect(await values(page)).toBe(fromCommandLine(sample("breast_cancer"), "--rounds", "4000"));
});

test("changing the settings and the file in mid-run leaves no stale result", async ({ page }) => {
  await ration(page, 2);
  await field(page, "Table").selectOption({ label: "Digits" });
  await expect(page.locator(".description")).toContainText("1,797 rows");
  await openSettings(page);
  await field(page, "Classifier").selectOption({ index: 1 });
  await drop(page, "wine.csv", readFileSync(sample("wine")));
  await field(page, "Method").selectOption({ index: 1 });
  await ration(page, Infinity);
  await valueFile(page, "iris.csv", faultyIris());
  expect(await values(page)).toBe(
    fromCommandLine(fileWith(faultyIris()), "--until-stable", "--method", "tmc", "--model", "knn"),
  );
});

test("bad input is named, and the previous result is a click away", async ({ page }) => {
  await finished(page);
  const before = await values(page);
  const bad = {
    "is empty": "",
    "one class": "x,label\n1.5,a\n7,a\n",
    "ine 4": "x,y,label\n1,2,a\n4,3,b\n2,1,9,a\n0,5,b\n",
  };
  for (const [cause, text] of Object.entries(bad)) {
    await drop(page, "bad.csv", text);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
  await button(page, "Stay with Breast cancer").click();
  await drop(page, "bad.csv", bad["one class"]);
  await shows(page, "bad.csv");
  await expect(page.locator(".results").or(button(page, "Download values"))).toHaveCount(0);
  await button(page, "Stay with Breast cancer").click();
  expect(await values(page)).toBe(before);
});

test("a semicolon file, pasted cells and a file with no header give the clean file's values", async ({
  page,
  context,
}) => {
  const clean = readFileSync(sample("iris"), "utf8");
  const expected = fromCommandLine(sample("iris"), "--until-stable");
  await valueFile(page, "german.csv", `Messungen\r\n\r\n${clean.replaceAll(",", ";").replaceAll(".", ",")}`);
  expect(await values(page)).toBe(expected);

  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((cells) => navigator.clipboard.writeText(cells), clean.replaceAll(",", "\t"));
  await page.keyboard.press("ControlOrMeta+V");
  await expect(field(page, "Table")).toContainText("Pasted cells");
  await finished(page);
  expect(await values(page)).toBe(expected);

  await valueFile(page, "iris.data", clean.slice(clean.indexOf("\n") + 1).replaceAll(",", " "));
  expect(await values(page)).toBe(expected);
  await page.getByText("Columns, dev and test files").click();
  await field(page, "Role of column 3").selectOption({ label: "Left out" });
  await expect(page.locator(".description")).toContainText("Left out: column 3");
  await finished(page);
  expect(await values(page)).toBe(fromCommandLine(sample("iris"), "--until-stable", "--ignore", "3"));
});

test("a workbook opens at its table, and another sheet can be chosen", async ({ page }) => {
  const workbook = join(root, "tests/fixtures/fruit.xlsx");
  await valueFile(page, "fruit.xlsx", readFileSync(workbook));
  await expect(page.locator(".description")).toContainText("24 rows, 3 columns, 2 classes");
  await page.getByText("Columns, dev and test files").click();
  await field(page, "Sheet").selectOption({ label: "Late fruit" });
  await expect(page.locator(".description")).toContainText("12 rows");
  await finished(page);
  expect(await values(page)).toBe(fromCommandLine(workbook, "--until-stable", "--sheet", "3"));
});

test("a second change of role, made before the first is read, builds on it", async ({ page }) => {
  await page.getByText("Columns, dev and test files").click();
  await page.locator(".column-list select").evaluateAll((selects) => {
    for (const select of selects.slice(0, 2)) {
      select.selectedIndex = [...select.options].findIndex(({ text }) => text === "Left out");
      select.dispatchEvent(new Event("change"));
    }
  });
  await expect(page.locator(".description")).toContainText("Left out: mean_radius, mean_texture.");
});

test("ambiguous numbers are named, and the preview settles them", async ({ page }) => {
  await drop(page, "unsure.csv", "x;label\n1,234;a\n7;b\n2;a\n9;b\n");
  await expect(page.getByRole("alert")).toContainText("1234 or 1.234");
  await field(page, "Decimal mark").selectOption({ label: "Comma: 1.234,5" });
  await expect(page.getByRole("alert")).toHaveCount(0);
  await finished(page);
  expect(await values(page)).toBe(fromCommandLine(fileWith("x,label\n1.234,a\n7,b\n2,a\n9,b\n"), "--until-stable"));
});

test("too many rows bring the offer of a sample", async ({ page }) => {
  const lines = Array.from({ length: 100_001 }, (_, row) => `${Math.sin(row)},${row % 4 ? "a" : "b"}\n`);
  await drop(page, "long.csv", `x,label\n${lines.join("")}`);
  await button(page, "Use a sample of 2,000 rows").click();
  await expect(page.getByText("sample of 2000 of the 100001 rows")).toBeVisible();
});

test("fifty runs leave no studies, workers or results behind", async ({ page }) => {
  const session = await page.context().newCDPSession(page);
  const heap = async () => {
    await session.send("HeapProfiler.collectGarbage");
    return (await session.send("Runtime.getHeapUsage")).usedSize;
  };
  await valueFile(page, "iris.csv", faultyIris());
  await setRounds(page, 10);
  const runs = async (first, last) => {
    for (let seed = first; seed <= last; seed++) {
      await type(page, "Seed", seed);
      await finished(page);
    }
    return heap();
  };
  const heapBefore = await runs(1, 10);
  const heapAfter = await runs(11, 60);
  await expect.poll(() => openStudies(page)).toBe(0);
  const [living, cores] = await page.evaluate(() => [workers.size, navigator.hardwareConcurrency]);
  expect(living, "one worker a core up to eight, and the coordinator").toBeLessThanOrEqual(Math.min(cores, 8) + 1);
  expect(heapAfter / heapBefore).toBeLessThan(1.25);
});

test("a guessed label says so, and one that nothing predicts brings a warning", async ({ page }) => {
  const coin = (row) => (row === 0 ? "coin" : Math.sin(row * row) > 0 ? "heads" : "tails");
  const lines = faultyIris().trim().replace("species", "kind").split("\n");
  await valueFile(page, "coins.csv", lines.map((line, row) => `${line},${coin(row)}`).join("\n"));
  await expect(page.getByText("A guess: is this")).toBeVisible();
  await expect(page.getByText("do not show that the columns predict the label")).toBeVisible();
  await field(page, "Label").selectOption("kind");
  await expect(page.getByText(/A guess: is this|do not show that/)).toHaveCount(0);
});

test("a file that the browser drags in from a folder opens", async ({ page, context }) => {
  const session = await context.newCDPSession(page);
  const data = { items: [], files: [sample("wine")], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await session.send("Input.dispatchDragEvent", { type, x: 600, y: 500, data });
  }
  await expect(page.locator(".description")).toContainText("178 rows");
});

test("the score, the splits and the group give the command line's numbers", async ({ page }) => {
  const table = faultyIris()
    .trim()
    .split("\n")
    .map((line, row) => `${row ? `P${row % 30}` : "patient"},${line}`)
    .join("\n");
  await valueFile(page, "clinic.csv", table);
  await page.getByText("Columns, dev and test files").click();
  await field(page, "Role of patient").selectOption({ label: "Group" });
  await expect(page.locator(".description")).toContainText("Rows with one patient stay together");
  await setRounds(page, 100);
  await field(page, "Score").selectOption({ label: "Balanced accuracy" });
  await field(page, "Splits").selectOption({ label: "10" });
  await expect(facts(page)).toContainText("100 rounds · 10 splits");
  await finished(page);
  const flags = "--rounds 100 --splits 10 --score balanced --group patient".split(" ");
  expect(await values(page)).toBe(fromCommandLine(fileWith(table), ...flags));
});

test("Stop ends workers that do not answer", async ({ page }) => {
  await ration(page, 0);
  await setRounds(page, 100);
  await expect.poll(() => page.evaluate(() => withheld.length)).toBeGreaterThan(0);
  await button(page, "Stop").click();
  await expect.poll(() => page.evaluate(() => withheld.filter(([worker]) => workers.has(worker)).length)).toBe(0);
});

test("a reader that fails to load says so, and can be tried again", async ({ page }) => {
  await page.route(/shapley_reader/, (route) => route.abort());
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("did not load");
  await page.unroute(/shapley_reader/);
  await button(page, "Try again").click();
  await finished(page);
});

test("a pairing that would be slow waits, and offers a sample", async ({ page }) => {
  await field(page, "Table").selectOption({ label: "Digits" });
  await openSettings(page);
  await field(page, "Classifier").selectOption({ label: "Support vector machine" });
  await expect(page.getByText("roughly 4 min to settle, so it waits for you to press Continue")).toBeVisible();
  await ration(page, 0);
  await button(page, "Use a sample of 1,000 rows").click();
  await expect(button(page, "Stop")).toBeVisible();
  await expect(page.getByText("so it waits for you")).toBeHidden();
});
