import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../cli/run.ts";
import { expect, test } from "./app.ts";
import { button, open, radio, settled } from "./explore-page.ts";
import { openStudies, ration, skipAhead, watchWorkers } from "./workers.ts";

test("the search finds a pair that ties on accuracy, whose order reverses at a large c", async ({ page }) => {
  await open(page, "pair");
  const changes = async (name) => {
    const cells = page.getByRole("row", { name }).locator(".change");
    await expect(cells).toHaveCount(2);
    return (await cells.allTextContents()).map((text) => Number(text.replace("−", "-")));
  };
  const [accuracy, worth] = [await changes(/^Accuracy/), await changes(/^Class-wise/)];
  expect(accuracy[0]).toBe(accuracy[1]);
  expect(worth[0]).toBeGreaterThan(worth[1]);
  await page.getByRole("link", { name: "Next: The score" }).click();
  await expect(page.getByText("is ahead")).toBeVisible();
  await expect(page.locator(".filled-in")).toContainText(/0\.500.*e.*0\.283.*0\.664/);
  await radio(page, "Plain accuracy").check();
  await expect(page.locator(".outcome-text")).toContainText("A tie");
  await page.getByLabel("The base, c").press("End");
  await expect(page.locator(".filled-in")).toContainText("1,100");
  await expect(page.getByText("The order has reversed")).toBeVisible();
});

test("the search finds a pair in Fashion-MNIST, and says when there is none", async ({ page }) => {
  await open(page, "pair");
  await page.getByLabel("Search in").selectOption({ label: "Fashion-MNIST" });
  await expect(page.getByRole("rowheader", { name: /T-shirt/ })).toBeVisible();
  await page.getByLabel("Search in").selectOption({ label: "Your playground" });
  await page.getByRole("link", { name: /Playground/ }).click();
  await page.getByLabel("Preset").selectOption({ label: "Clean" });
  await page.getByRole("link", { name: /Two points/ }).click();
  await expect(page.getByText("There is no such pair")).toBeVisible();
});

test("a round steps, plays to its normalisation and pauses", async ({ page }) => {
  await open(page, "round");
  const narration = page.locator(".narration");
  await expect(narration).toContainText("The environment is drawn");
  await button(page, "Step").click();
  await expect(narration).toContainText(/arrives.*from 0\.000 to/);
  await button(page, "Play").click();
  await button(page, "Pause").click();
  await page.getByLabel("Round 1").press("End");
  await page.getByLabel("Round 1").press("ArrowLeft");
  await button(page, "Play").click();
  await expect(narration).toContainText("Normalisation");
  await expect(button(page, "Play")).toBeVisible();
  await button(page, "Go to round 240").click();
  await expect(narration).toContainText("After 240 rounds");
  await expect(page.getByRole("img", { name: /^The values, normalised/ })).toContainText("0.05");
});

test("a small set is exact, for every method that can be, and is mapped", async ({ page }) => {
  await open(page, "playground");
  await radio(page, "12").check();
  for (const label of await page.getByLabel("Compare CS-Shapley with").locator("option").allTextContents()) {
    await page.getByLabel("Compare CS-Shapley with").selectOption({ label });
    await radio(page, label).check();
    await expect(page.getByRole("heading", { name: `Points coloured by ${label}` })).toBeVisible();
    await settled(page);
    await expect(page.locator("[data-values]")).toContainText(label.includes("OOB") ? "Estimated" : "Exact");
    await expect(page.getByRole("img", { name: `Ranks under CS-Shapley and ${label}` })).toBeVisible();
  }
  await radio(page, "CS-Shapley").check();
  await expect(page.locator("[data-values]")).toContainText("Exact");
  await page.getByLabel("Map a new point’s value").check();
  await expect(page.locator('.tiles [fill*="harmful"]').first()).toBeVisible();
  await expect(page.locator('.tiles [fill*="helpful"]').first()).toBeVisible();
});

test("no points, one class and coinciding points are explained", async ({ page }) => {
  await open(page, "playground");
  await button(page, "Clear").click();
  await expect(page.getByText("There are no training points")).toBeVisible();
  await button(page, "Add").click();
  await expect(page.getByText("Every training point is in class A")).toBeVisible();
  await button(page, "Add").click();
  await button(page, "Relabel").click();
  await expect(page.getByText("All the training points coincide")).toBeVisible();
  await expect(page.locator("main")).not.toContainText("NaN");
  await page.getByRole("link", { name: "5 One round" }).click();
  await expect(page.getByText("All the training points coincide")).toBeVisible();
});

test("another f or g fails a property, with numbers", async ({ page }) => {
  await open(page, "functions");
  await expect(page.getByText("holds", { exact: true })).toHaveCount(4);
  await radio(page, "x²").check();
  await expect(page.locator(".failed")).toContainText(/Additivity: fails.*0\.25.*0\.13/);
  await page.getByRole("link", { name: /9 Additivity/ }).click();
  await expect(page.getByText("which is not")).toHaveCount(1);
  await page.getByLabel("Where to cut the class").press("Home");
  await expect(page.getByText("the same as")).toHaveCount(2);
});

test("Back undoes a choice, and stays in the lesson", async ({ page }) => {
  await open(page, "playground");
  await radio(page, "3").check();
  await radio(page, "Data Shapley").check();
  await page.goBack();
  await expect(radio(page, "CS-Shapley")).toBeChecked();
  await expect(radio(page, "3")).toBeChecked();
  await page.goBack();
  await expect(radio(page, "2")).toBeChecked();
});

test("a link with impossible state gives the default", async ({ page }) => {
  for (const change of [{ model: "none" }, { subject: 2 }, { round: 1e9 }, { edited: "01012" }, { edited: "zz010" }]) {
    const state = Buffer.from(JSON.stringify(change)).toString("base64url");
    await page.goto(`#/explore?step=playground&v=2&s=${state}`);
    await page.reload();
    await expect(page.getByText("This link is damaged")).toBeVisible();
    await expect(page.locator(".handle")).toHaveCount(30);
  }
});

test("leaving the page closes every job", async ({ page }) => {
  await watchWorkers(page);
  await open(page, "playground");
  await radio(page, "60").check();
  await settled(page);
  await ration(page, 0);
  await page.getByLabel("Map a new point’s value").check();
  await expect.poll(() => page.evaluate(() => withheld.length)).toBeGreaterThan(0);
  // Only work that has lasted a while is given a Stop button, at its next report.
  await skipAhead(page, 1000);
  await expect.poll(() => ration(page, 1).then(() => button(page, "Stop").isVisible())).toBe(true);
  await button(page, "Stop").click();
  await button(page, "Continue").click();
  expect(await openStudies(page)).toBeGreaterThan(0);
  await page.getByRole("link", { name: "Learn" }).click();
  await expect.poll(() => openStudies(page)).toBe(0);
});

test("nearest neighbours get the reason that there is no pair, in both lessons", async ({ page }) => {
  await open(page, "pair");
  await page.getByLabel("Classifier").selectOption({ index: 1 });
  await expect(page.getByText("can only gain votes")).toBeVisible();
  await page.getByRole("link", { name: "Next: The score" }).click();
  await button(page, "Use logistic regression").click();
  await expect(page.getByText("is ahead")).toBeVisible();
});

test("a result of earlier settings is dimmed until the new one comes", async ({ page }) => {
  await watchWorkers(page);
  await open(page, "playground");
  await settled(page);
  const opacity = () => page.locator(".readout > dl").evaluate((list) => Number(getComputedStyle(list).opacity));
  await ration(page, 0);
  await page.getByLabel("Classifier").selectOption({ index: 2 });
  await expect.poll(opacity).toBeLessThan(0.5);
  await ration(page, Infinity);
  await expect.poll(opacity).toBe(1);
});

test("the presets that prove something show it in the removal, and claim it only as drawn", async ({ page }) => {
  await open(page, "playground");
  const lead = async () => {
    const label = await page.getByRole("img", { name: /^Weighted accuracy drops/ }).getAttribute("aria-label");
    const [own, rival] = label.match(/\d\.\d+/g).map(Number);
    return own - rival;
  };
  await page.getByLabel("Preset").selectOption({ label: "CS-Shapley wins" });
  await expect.poll(lead).toBeGreaterThan(0.04);
  await page.getByLabel("Preset").selectOption({ label: "CS-Shapley loses" });
  await expect.poll(lead).toBeLessThan(-0.1);
  await button(page, "Draw again").click();
  await expect(page.locator(".claim")).toHaveClass(/changed/);
});

test("the value map and its progress leave the plot as it was", async ({ page }) => {
  await watchWorkers(page);
  await open(page, "playground");
  await settled(page);
  const box = () => page.locator(".ground").boundingBox();
  const before = await box();
  await ration(page, 0);
  await page.getByLabel("Map a new point’s value").check();
  await expect.poll(() => page.evaluate(() => withheld.length)).toBeGreaterThan(0);
  await skipAhead(page, 1000);
  await expect.poll(() => ration(page, 1).then(() => button(page, "Stop").isVisible())).toBe(true);
  expect(await box()).toEqual(before);
});

test("the honest screen counts the wins of our reproduction", async ({ page }) => {
  await open(page, "evidence");
  await expect(page.locator(".wins td")).toHaveText([..."8000", ..."0260", ..."3302", ..."5300"]);
  await page.getByRole("link", { name: "it loses" }).click();
  await expect(page.locator(".claim:not(.changed)")).toContainText("nearly all of one class");
});

test("the matrix opens on a cell whose most harmful pictures were relabelled", async ({ page }) => {
  const lines = (name) => readFileSync(join(root, `www/samples/${name}.csv`), "utf8").split("\n");
  const [given, original] = [lines("four_digits"), new Set(lines("digits"))];
  const labels = new Map([...original].map((line) => [line.replace(/\w+$/, ""), line.match(/\w*$/)[0]]));
  const changes = given
    .filter((line) => !original.has(line))
    .map((line) => `${labels.get(line.replace(/\w+$/, ""))} as ${line.match(/\w+$/)}`);
  expect(
    ["eight as three", "nine as five", "five as eight"].map(
      (kind) => changes.filter((change) => change === kind).length,
    ),
  ).toEqual([12, 12, 6]);
  await open(page, "matrix");
  await expect(page.getByText("twelve eights as three, twelve nines as five, and six fives as eight")).toBeVisible();
  await expect(page.locator(".behind img").first()).toBeVisible();
  await expect(button(page, "Stop")).toHaveCount(0);
  const rows = await page.locator(".behind img").evaluateAll((all) => all.map(({ alt }) => Number(alt.slice(4))));
  expect(rows.slice(0, 5).filter((row) => !original.has(given[row])).length).toBeGreaterThanOrEqual(4);
  const first = await page.locator(".behind b").textContent();
  await page.locator('.matrix-cell[aria-pressed="false"]').first().click();
  await expect(page.locator(".behind b")).not.toHaveText(first);
});
