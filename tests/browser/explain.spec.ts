import { json, sample } from "../cli/run.ts";
import { barriers, expect, test } from "./app.ts";
import { button, drop, faultyIris, field, showQueue, shows, showTab, type } from "./value-page.ts";

const headline = (page) => page.locator(".explained h2");
const waterfall = (page) => page.locator(".two-games .figure svg.chart");
const rowsSide = (page) => page.getByRole("region", { name: "By the training rows" });
const percent = (share) => `${(100 * share).toFixed(1)}%`;

async function settled(page) {
  await expect(rowsSide(page).locator("[aria-busy]")).toHaveAttribute("aria-busy", "false");
  await expect(rowsSide(page).locator(".progress-line")).toHaveAttribute("data-status", "done");
}

async function explain(page, name, content) {
  await page.goto("#/value");
  await shows(page, "Four digits");
  if (content) await drop(page, name, content);
  else await field(page, "Table").selectOption({ label: name });
  await shows(page, name);
  await showTab(page, "Explain");
}

/** Both sides end at this number. */
async function endAt(page, number) {
  await expect(waterfall(page)).toHaveAccessibleName(new RegExp(`The prediction: ${number}\\.$`));
  await expect(rowsSide(page).getByRole("row", { name: /^The prediction/ })).toContainText(number);
  await expect(page.locator(".same-number")).toContainText(number);
}

test("a mistake is explained twice, its rows are tried without, and they go to the label queue @quick", async ({
  page,
}) => {
  await explain(page, "private.csv", faultyIris());
  await expect(headline(page)).toHaveText(/^Row (5|20) is labelled “virginica”, but the model predicts “setosa”/);
  await type(page, "Rows of the table", "3, 151");
  await expect(page.getByText("The table has no row “151”.")).toBeVisible();
  await type(page, "Rows of the table", 47);
  await expect(headline(page)).toContainText("Row 47 is labelled “setosa”");
  await settled(page);
  const ticks = rowsSide(page).getByRole("checkbox");
  const names = await ticks.evaluateAll((boxes) => boxes.map((box) => box.ariaLabel));
  expect(names.slice(0, 2).sort()).toEqual(["Try without row 20", "Try without row 5"]);
  for (const tick of (await ticks.all()).slice(2)) await tick.uncheck();
  await button(page, "Try without these rows").click();
  const trial = page.getByRole("table", { name: "Before and after retraining" });
  await expect(trial).toContainText("Without 2 rows");
  const [before, after] = await trial
    .getByRole("row", { name: /^Probability/ })
    .getByRole("cell")
    .allTextContents();
  expect(Number.parseFloat(after)).toBeGreaterThan(Number.parseFloat(before));
  await endAt(page, before);
  expect(new URL(page.url()).hash).toBe("#/value");
  await button(page, "Check their labels").click();
  await expect(page.locator(".tabs")).toBeInViewport();
  await expect(page.getByText(/^Why does the model disagree with row (5|20)\?/)).toBeVisible();
  await button(page, "See the training rows behind this prediction").click();
  await expect(headline(page)).toHaveText(/^Row (5|20) is labelled/);
});

test("an edit moves both sides, the walkthrough plays the same game, and a dot opens its row", async ({ page }) => {
  await explain(page, "Penguins");
  await type(page, "Rows of the table", 307);
  const [{ base, prediction }] = json("shap", sample("penguins"), "--rows", "307").rows;
  await endAt(page, percent(prediction));
  await field(page, "bill_length_mm, as a number").fill("55");
  await expect(headline(page)).toContainText("With your edits, the model predicts “Chinstrap”");
  await expect(waterfall(page)).toHaveAccessibleName(/bill_length_mm = 55: \+/);
  await settled(page);
  await endAt(page, await page.locator(".same-number b").textContent());
  await button(page, "Restore the row").click();
  await endAt(page, percent(prediction));

  await button(page, "Work it out step by step").click();
  for (const worth of [base, prediction])
    await expect(page.locator(".walkthrough")).toContainText(String(Number(worth.toFixed(4))));

  await expect(page.getByText("over 344 rows")).toBeVisible();
  await expect(page.getByText("The rings mark row 307.")).toBeVisible();
  await field(page, "Column").selectOption({ label: "island" });
  await expect(page.getByRole("img", { name: /against island/ })).toContainText("Biscoe");
  const dot = page
    .getByRole("img", { name: /against island/ })
    .locator(".marker")
    .first();
  await dot.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await dot.boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2);
  await expect(headline(page)).not.toContainText("Row 307");
  await expect(waterfall(page)).toHaveAccessibleName(/^Probability of “Chinstrap”/);

  await field(page, "Model to explain").selectOption({ label: "Support vector machine" });
  await expect(waterfall(page)).toHaveAccessibleName(/^Margin of “Chinstrap”/);
  await field(page, "Model to explain").selectOption({ label: "Neural network" });
  await expect(rowsSide(page)).toContainText("too slow");
  await expect(waterfall(page)).toHaveAccessibleName(/^Probability of “Chinstrap”/);
});

test("a sentence has its words coloured, and can be rewritten", async ({ page }) => {
  await explain(page, "Bank questions");
  await type(page, "Rows of the table", 1);
  await expect(page.locator(".coloured-words")).toHaveText("How is an exchange rate calculated?");
  await expect(page.locator(".coloured-words .for", { hasText: "rate" })).toBeVisible();
  await field(page, "The row’s sentence").fill("My <b>card</b> is lost");
  await expect(page.locator(".coloured-words")).toHaveText("My <b>card</b> is lost");
  await expect(page.locator(".coloured-words .against", { hasText: "lost" })).toBeVisible();
  await showQueue(page);
  await expect(page.locator(".coloured-words")).toBeVisible();
});

for (const [width, colorScheme] of [
  [390, "light"],
  [1366, "dark"],
]) {
  test(`the mistakes of one kind are explained together, at ${width} px in ${colorScheme}`, async ({ page }) => {
    await page.setViewportSize({ width, height: 800 });
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await explain(page, "Four digits");
    await expect(headline(page)).toContainText("Dev row");
    await field(page, "All mistakes of one kind").selectOption({ index: 1 });
    await expect(headline(page)).toHaveText(/^These \d+ rows are labelled “eight”, and the model predicts “three”/);
    await expect(rowsSide(page).locator("[aria-busy=false] img")).toHaveCount(15);
    await expect(page.getByText("over 319 rows")).toBeVisible();
    expect(await barriers(page)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  });
}
