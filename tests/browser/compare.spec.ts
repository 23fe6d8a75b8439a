import { fileWith, json } from "../cli/run.ts";
import { expect, test } from "./app.ts";
import {
  button,
  drop,
  faultyIris,
  field,
  finished,
  openValuePage,
  saved,
  setRounds,
  type,
  valueFile,
} from "./value-page.ts";
import { ration, watchWorkers } from "./workers.ts";

const scores = (page) => page.locator(".scores").first().locator("td.number");

function expectedScores(...flags) {
  const { results } = json("compare", fileWith(faultyIris()), "--rounds", "30", "--repeats", "3", ...flags);
  return results.map(
    ({ score, spread }) => `${score.toFixed(3).replace("-0.000", "0.000").replace("-", "−")} ± ${spread.toFixed(3)}`,
  );
}

async function compareIris(page, experiment) {
  await openValuePage(page);
  await valueFile(page, "iris.csv", faultyIris());
  await page.getByRole("link", { name: "Compare" }).click();
  await page.getByRole("radio", { name: experiment }).check();
  await setRounds(page, 30);
  await type(page, "Seeds", 3);
  await finished(page);
}

test("it opens on a case with a clear answer, stops, continues, and shows a command that repeats it", async ({
  page,
}) => {
  await watchWorkers(page, 4);
  await page.goto("#/compare");
  await expect(page.locator(".description")).toContainText("178 rows");
  await expect(page.locator(".progress-line")).toContainText("Valuing the rows");
  await button(page, "Stop").click();
  await expect(page.getByText("Stopped.")).toBeVisible();
  await ration(page, Infinity);
  await button(page, "Continue").click();
  await expect(page.getByText("20 of 20 seeds done.")).toBeVisible();
  await expect(page.locator(".verdict").first()).toContainText(/^CS-Shapley leads .*: a clear lead/);
  const [, ...words] = (await page.locator(".command code").textContent()).split(" ");
  expect(words.join(" ")).toBe("compare www/samples/wine.csv --model svm --task noise --repeats 20");
  await expect(page.getByRole("status").filter({ hasText: "The comparison has ended." })).toContainText("leads");
});

test("a change of setting or a table that needs mending takes the old scores away", async ({ page }) => {
  await watchWorkers(page);
  await compareIris(page, "Removal");
  const leftovers = page.locator(".scores").or(page.getByRole("button", { name: /^Download/ }));
  await drop(page, "constant.csv", faultyIris().replace(/,\w+$/gm, ",label"));
  await expect(page.getByRole("alert")).toBeVisible();
  await expect(leftovers).toHaveCount(0);
  await button(page, "Stay with iris.csv").click();
  await expect(scores(page)).toHaveCount(5);
  await ration(page, 0);
  await type(page, "Rounds", 31);
  await expect(leftovers).toHaveCount(0);
});

test("every experiment fits a screen of 320 pixels", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 700 });
  await compareIris(page, "Removal");
  for (const experiment of ["Removal", "Noisy labels", "Transfer"]) {
    await page.getByRole("radio", { name: experiment }).check();
    await finished(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), experiment).toBe(320);
  }
});

test("removal, on the Value page's table, has the command line's scores both ways", async ({ page }) => {
  await compareIris(page, "Removal");
  await expect(scores(page)).toHaveText(expectedScores("--task", "removal"));
  await expect(page.locator(".scores").last().locator("td.number")).toHaveText(
    expectedScores("--task", "removal", "--lowest-first"),
  );
  const lines = (await saved(page, "Download the numbers as CSV")).trim().split("\n");
  expect(lines).toHaveLength(1 + 2 * 5 * 26);
});

test("noisy labels has the command line's scores", async ({ page }) => {
  await compareIris(page, "Noisy labels");
  await field(page, "Labels flipped").selectOption({ label: "10%" });
  await expect(scores(page)).toHaveText(expectedScores("--task", "noise", "--noise", "0.1"));
  await expect(page.getByRole("img", { name: /^Share of flipped labels found against/ })).toBeVisible();
});

test("transfer has a score for each source and target", async ({ page }) => {
  await compareIris(page, "Transfer");
  for (const [group, name] of [
    ["Value with", /neighbours/i],
    ["Retrain", /SVM|support vector/i],
  ])
    await page.getByRole("group", { name: group }).getByRole("checkbox", { name }).check();
  await expect(scores(page)).toHaveCount(2 * (2 * 4 + 1));
  await finished(page);
  const toNetwork = page.locator(".scores td.number:last-child");
  expect((await toNetwork.allInnerTexts()).slice(0, 4)).toEqual(expectedScores("--task", "transfer").slice(0, 4));
});

test("the paper's tables stand beside ours, with no cell missing", async ({ page }) => {
  await page.goto("#/compare");
  await page.getByText("tables 1 and 2, beside ours").click();
  const cells = await page.locator(".published td").allTextContents();
  expect(cells).toHaveLength(4 * 8 * 4);
  expect(cells[0]).toMatch(/^0\.1\d\d\(0\.119\)$/);
  expect(cells.slice(64).filter((cell) => cell.startsWith("0.0"))).toEqual([]);
});

test("a table too small to split is told what it needs", async ({ page }) => {
  await page.goto("#/compare");
  await expect(page.locator(".description")).toBeVisible();
  await drop(page, "tiny.csv", "x,label\n1.5,a\n7,b\n2,a\n9,b\n");
  await expect(page.getByRole("alert")).toContainText("at least 30 labelled rows");
});

test("another table gets the command line's defaults, and the command on show gives the page's scores", async ({
  page,
}) => {
  await page.goto("#/compare");
  await expect(page.locator(".description")).toBeVisible();
  await drop(page, "iris.csv", faultyIris());
  await expect(page.locator(".command code")).toHaveText("shapley-lab compare iris.csv --task removal");
  await expect(page.getByText("1 of 1 seed done.")).toBeVisible();
  const { results } = json("compare", fileWith(faultyIris()), "--task", "removal");
  await expect(scores(page)).toHaveText(
    results.map(({ score }) => score.toFixed(3).replace("-0.000", "0.000").replace("-", "−")),
  );
  await page.getByRole("button", { name: /^Run 5 seeds/ }).click();
  await expect(page.locator(".command code")).toContainText("--repeats 5");
});

test("leaving a run half-way makes no worker panic", async ({ page }) => {
  const logged = [];
  page.on("console", (message) => message.type() === "error" && logged.push(message.text()));
  await page.goto("#/compare");
  await page.locator("select").first().selectOption({ label: "Digits" });
  await expect(page.locator(".description")).toContainText("1,797 rows");
  for (const _ of [1, 2]) {
    await expect(button(page, "Stop")).toBeVisible();
    await page.waitForTimeout(1500);
    await page.getByRole("link", { name: "Shapley Lab" }).click();
    await page.waitForTimeout(500);
    await page.getByRole("link", { name: "Compare", exact: true }).click();
  }
  expect(logged).toEqual([]);
});
