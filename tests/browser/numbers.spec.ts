// A numeric target on the page.
import { readFileSync } from "node:fs";
import { sample } from "../cli/run.ts";
import { barriers, expect, test } from "./app.ts";
import { button, checked, field, finished, openValuePage, saved, showQueue, showTab, valueFile } from "./value-page.ts";

const LINES = readFileSync(sample("concrete"), "utf8").trim().split(/\r?\n/).slice(0, 301);
const SLIPPED = LINES.map((line, row) => (row === 3 ? line.replace("40.27", "402.7") : line)).join("\n");

test("a measurement is valued as a number on every tab, and a slip is named and mended @quick", async ({ page }) => {
  await openValuePage(page);
  await valueFile(page, "concrete.csv", SLIPPED);
  await expect(page.getByText("Value against the target")).toBeVisible();
  await expect(page.locator(".meaning")).toContainText("Row 3 has the target 402.7");
  await expect(page.getByText("Effect of row 3 on low, middle and high targets")).toBeVisible();
  await expect(page.getByRole("radio", { name: "Who helps whom" })).toHaveCount(0);
  await showTab(page, "Findings");
  await expect(page.getByText(/Ridge regression removes [\d.]+% of the absolute error/)).toBeVisible();
  await expect(page.getByText("Predicted against true")).toBeVisible();
  await showTab(page, "Explain");
  await expect(page.getByRole("heading", { name: /Row 3 has a strength of 402.7/ })).toBeVisible();
  await expect(page.getByText("A model with no training rows")).toBeVisible();
  await showTab(page, "More data?");
  await expect(page.getByText("As one third grows")).toBeVisible();

  await showQueue(page);
  await expect(page.locator(".case .meaning")).toContainText("It looks ten times too large, and would then be 40.27");
  expect(await barriers(page)).toEqual([]);
  await page.keyboard.press("r");
  await button(page, "Right as it is").click();
  await button(page, "How many are wrong? Check 50 rows").click();
  await field(page, "The right number").fill("-1.5");
  await field(page, "The right number").press("Enter");
  await checked(page, 3);
  await page.keyboard.press("u");
  expect((await saved(page, "Cleaned table")).trim().split("\n")).toEqual(LINES);
  await valueFile(page, "concrete.csv", await saved(page, "Save project"));
  await checked(page, 2);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("whole numbers with few values are classes, and can be read as a number or as bands", async ({ page }) => {
  await openValuePage(page);
  const stars = LINES.map((line, row) => (row ? line.replace(/[^,]*$/, (cell) => Math.ceil(cell / 15)) : line));
  await valueFile(page, "stars.csv", stars.join("\n"));
  for (const [reading, description, method] of [
    ["A number", "a number to predict", "Data Shapley · Ridge regression"],
    ["Bands", "3 classes", "CS-Shapley · Logistic regression"],
    ["Classes", "6 classes", "CS-Shapley · Logistic regression"],
  ]) {
    await field(page, "Read it as").selectOption({ label: reading });
    await expect(page.locator(".description")).toContainText(description);
    await expect(page.getByText(`Settings: ${method}`)).toBeVisible();
  }
  await finished(page);
});
