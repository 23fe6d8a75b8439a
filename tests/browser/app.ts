// Tests get a page whose base URL is the built app, and fail on any uncaught error in it.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { test as base, expect } from "@playwright/test";
import axe from "axe-core";
import { root, serve } from "../cli/run.ts";

export { expect };

export const oneFile = pathToFileURL(join(root, "dist/shapley-lab.html")).href;

export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const { url, stop } = await serve();
      await use(url);
      stop();
    },
    { scope: "worker" },
  ],
  baseURL: ({ site }, use) => use(site),
  page: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await use(page);
    expect(errors).toEqual([]);
  },
});

/** What axe-core finds that is serious or worse. */
export async function barriers(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(async () => {
    // Text that is still fading in has less contrast than it ends with.
    const still = new CSSStyleSheet();
    still.replaceSync("*, ::before, ::after { animation: none !important; transition: none !important }");
    document.adoptedStyleSheets.push(still);
    const results = await axe.run();
    document.adoptedStyleSheets.pop();
    return results;
  });
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html.slice(0, 120)).join(" | ")}`);
}

/** The bytes of the file that clicking `button` downloads. */
export async function downloaded(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
  return readFileSync(await download.path());
}

/** Opens a chart's menu, and gives the button that downloads it as "SVG" or "PNG". */
export async function chartButton(page, title, format) {
  await page.getByLabel(`Download “${title}”`, { exact: true }).click();
  return page.getByRole("button", { name: `Download “${title}” as ${format}` });
}
