// What the tests of Explore share.
import { expect } from "./app.ts";

export const open = (page, step) => page.goto(`#/explore?step=${step}`);
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const radio = (page, name) => page.getByRole("radio", { name, exact: true });
export const point = (page, row) => page.locator(`[data-row="${row}"]`);
export const settled = (page) => expect(page.locator("[data-values]")).toHaveAttribute("data-values", "final");
export const colours = (page) =>
  page.locator(".handle .marker").evaluateAll((all) => all.map((mark) => mark.getAttribute("fill")));
export const places = (page) => page.locator(".handle > title").allTextContents();
export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}
