// Work that is kept in the browser.
import { expect, test } from "./app.ts";
import { button, checked, decided, drop, faultyIris, field, review, saved, showQueue, shows } from "./value-page.ts";

test("work is kept across a reload only on request, and unsaved decisions bring a warning", async ({ page }) => {
  await review(page);
  await button(page, "Drop").click();
  const [warning] = await Promise.all([
    page.waitForEvent("dialog"),
    page.evaluate(() => setTimeout(() => location.reload())),
  ]);
  expect(warning.type()).toBe("beforeunload");
  await warning.dismiss();

  await page.getByLabel("Keep this work in this browser").check();
  await expect(page.getByText("Unsaved decisions")).toHaveCount(0);
  await page.reload();
  await showQueue(page);
  await decided(page, 1);
  await button(page, "Forget it").click();
  await saved(page, "Save project");
  await page.reload();
  await expect(field(page, "Table").locator("option:checked")).toHaveText("Four digits");
});

async function keepOneDecision(page) {
  await review(page);
  await button(page, "Drop").click();
  await page.getByLabel("Keep this work in this browser").check();
  await expect(page.getByText("Unsaved decisions")).toHaveCount(0);
}

test("another table asks before it replaces the work kept in the browser, after a reload too", async ({ page }) => {
  await keepOneDecision(page);
  for (let visit = 0; visit < 2; visit++) {
    const asked = page.waitForEvent("dialog").then((question) => question.dismiss());
    await drop(page, "other.csv", faultyIris());
    await asked;
    await page.reload();
    await showQueue(page);
    await decided(page, 1);
  }
});

test("kept work survives a reload on the Compare page", async ({ page }) => {
  await keepOneDecision(page);
  await page.getByRole("link", { name: "Compare" }).click();
  await page.reload();
  await expect(field(page, "Table").locator("option:checked")).toHaveText("private.csv");
  await expect(page.getByText("without your decisions")).toBeVisible();
});

test("decisions outlast a reload that follows at once", async ({ page }) => {
  await keepOneDecision(page);
  await page.evaluate(() => {
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "d", bubbles: true }));
    window.isOld = true;
    location.reload();
  });
  await page.waitForFunction(() => !window.isOld);
  await showQueue(page);
  await decided(page, 2);
});

test("a second tab says that the first keeps the work, and neither overwrites it nor undoes Forget", async ({
  page,
  context,
}) => {
  await keepOneDecision(page);
  const second = await context.newPage();
  await second.goto("#/value");
  await expect(second.getByText("This work is open in another tab")).toBeVisible();
  await showQueue(second);
  for (const count of [2, 3]) {
    await button(second, "Keep").click();
    await decided(second, count);
  }
  await expect(second.getByText("Unsaved decisions")).toBeVisible();
  const third = await context.newPage();
  await third.goto("#/value");
  await showQueue(third);
  await decided(third, 1);

  await button(page, "Forget it").click();
  await expect(second.getByText("This work is open in another tab")).toHaveCount(0);
  await button(second, "Keep").click();
  await saved(second, "Save project");
  await third.reload();
  await shows(third, "Four digits");
});

test("a full quota brings a message, and Forget still works", async ({ page, context, site }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => Object.assign(window, { askedToPersist: true });
  });
  const session = await context.newCDPSession(page);
  await session.send("Storage.overrideQuotaForOrigin", { origin: new URL(site).origin, quotaSize: 1 });
  await review(page);
  await button(page, "Drop").click();
  await page.getByLabel("Keep this work in this browser").click();
  await expect(page.getByRole("alert")).toContainText("would not store the work");
  await expect(page.getByText("Unsaved decisions")).toBeVisible();
  expect(await page.evaluate(() => window.askedToPersist)).toBe(true);
  await button(page, "Forget it").click();
  await expect(page.getByRole("alert")).toHaveCount(0);
  await decided(page, 1);
});

test("the theme outlasts a reload", async ({ page }) => {
  await page.goto("#/value");
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  await shows(page, "Four digits");
  const light = await background();
  await page.getByRole("button", { name: /dark/i }).click();
  await page.reload();
  await shows(page, "Four digits");
  expect(await background()).not.toBe(light);
});

test("a second tab still says that it keeps nothing once the first is closed, and checks are kept", async ({
  page,
  context,
}) => {
  await keepOneDecision(page);
  await button(page, "Keep").click();
  await expect(page.getByText("Unsaved decisions")).toHaveCount(0);
  const second = await context.newPage();
  await second.goto("#/value");
  await expect(second.getByText("This work is open in another tab")).toBeVisible();
  await page.close();
  await expect(second.getByText(/Another tab kept this work.*Changes made here are not kept/)).toBeVisible();
  await showQueue(second);
  await checked(second, 1);
});
