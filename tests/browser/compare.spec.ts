import { fileWith, json } from "../cli/run.ts";
import { expect, test } from "./app.ts";
import { button, drop, faultyIris, field, finished, openValuePage, saved, type, valueFile } from "./value-page.ts";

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
  await page.getByText("More settings").click();
  await type(page, "Rounds", 30);
  await finished(page);
}

test("it opens on a sample, stops, continues and names a winner", async ({ page }) => {
  await page.goto("#/compare");
  await expect(page.getByRole("img", { name: /^Test accuracy against/ }).first()).toBeVisible();
  await button(page, "Stop").click();
  await expect(page.getByText("Stopped.")).toBeVisible();
  await button(page, "Continue").click();
  await expect(page.getByText("3 of 3 seeds done.")).toBeVisible();
  await expect(page.locator(".verdict").first()).toContainText(/leads .* the spread between seeds/);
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
  await expect(page.getByRole("img", { name: /^Share of flips found against/ })).toBeVisible();
});

test("transfer has a score for each source and target", async ({ page }) => {
  await compareIris(page, "Transfer");
  await expect(scores(page)).toHaveCount(2 * (2 * 4 + 1));
  const toNetwork = page.locator(".scores td.number:last-child");
  expect((await toNetwork.allInnerTexts()).slice(0, 4)).toEqual(expectedScores("--task", "transfer").slice(0, 4));
});

test("a table too small to split is told what it needs", async ({ page }) => {
  await page.goto("#/compare");
  await expect(page.locator(".description")).toBeVisible();
  await drop(page, "tiny.csv", "x,label\n1.5,a\n7,b\n2,a\n9,b\n");
  await expect(page.getByRole("alert")).toContainText("at least 30 labelled rows");
});
