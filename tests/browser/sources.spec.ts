import { barriers, expect, test } from "./app.ts";
import { button, drop, field, finished, openValuePage, saved, showQueue, shows, type } from "./value-page.ts";

test("three vendors are valued, paid, worked through, reported and saved, and nothing reaches the address", async ({
  page,
}) => {
  await openValuePage(page);
  await field(page, "Table").selectOption({ label: "Three vendors (made up)" });
  const follows = page.getByRole("region", { name: "What follows" });
  await expect(follows).toContainText(/B (harms|adds nothing)/);
  await expect(follows).toContainText(/C adds nothing once you have A.*copy of A/);
  await type(page, "Budget to split", 1000);
  const lineOfA = page
    .getByRole("table", { name: /^Sources/ })
    .getByRole("row")
    .nth(1);
  await expect(lineOfA).toContainText("509.68");
  await page.getByRole("radio", { name: "Formula" }).check();
  await expect(page.locator(".stepper")).toContainText("0.1586");
  expect(new URL(page.url()).hash).toBe("#/value");
  expect(await barriers(page)).toEqual([]);
  expect(await saved(page, "Report")).toMatch(/Wrong labels by source[\s\S]*509\.68[\s\S]*C adds nothing/);

  const project = await saved(page, "Save project");
  expect(JSON.parse(project).sources.sources).toHaveLength(3);
  await page.reload();
  await shows(page, "Four digits");
  await drop(page, "vendors.shapley", project);
  await expect(lineOfA).toContainText("509.68");
  await showQueue(page);
  await expect(page.getByRole("table", { name: "Wrong labels by source" })).toContainText("labelled");
});

test("learning curves say whether more rows would help", async ({ page }) => {
  await openValuePage(page);
  await page.getByRole("radio", { name: "More data?" }).check();
  await expect(page.locator(".progress-line")).toContainText("Going from half of the 427 training rows");
  await finished(page);
  await expect(page.getByRole("img", { name: /^The score against/ })).toHaveCount(2);
  await expect(button(page, "Stop")).toBeHidden();
  expect(await barriers(page)).toEqual([]);
});
