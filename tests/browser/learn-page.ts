import { expect } from "./app.ts";

export const go = (page, step) =>
  page
    .locator(".lessons a")
    .first()
    .evaluate((link, step) => {
      const params = new URLSearchParams(link.hash.split("?")[1]);
      params.set("step", step);
      location.hash = `#/learn?${params}`;
    }, step);
export const exhibit = (page, name) => page.locator(`[data-exhibit="${name}"]`);
export const shares = (page, name = "game") => exhibit(page, name).locator(".shares dd");
export const worth = (page, members) => page.getByRole("textbox", { name: `Worth of ${members}`, exact: true });
export const button = (scope, name) => scope.getByRole("button", { name, exact: true });
export const overflow = (page) => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);

export const TAXI = ["4", "7", "19"];

export async function copied(page, control) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  if (typeof control === "string") await page.getByText("Share", { exact: true }).click();
  await (typeof control === "string" ? button(page, control) : control).click();
  return page.evaluate(() => navigator.clipboard.readText());
}

export async function openGame({ page }) {
  await page.goto("./#/learn?step=game");
  await expect(shares(page)).toHaveText(TAXI);
}
