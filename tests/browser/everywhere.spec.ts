// The ways to get the app, and the people and browsers that it must serve.
import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import puppeteer from "puppeteer-core";
import sirv from "sirv";
import { findFirefox } from "../../scripts/browsers.mjs";
import { root } from "../cli/run.ts";
import { barriers, downloaded, expect, oneFile, test } from "./app.ts";
import { finished, openValuePage } from "./value-page.ts";

/** For each page, what is there once its numbers are final, and where those are. */
const PAGES = {
  "learn?step=game": [".shares dd", ".shares dd"],
  explore: [".stage-foot b", ".stage-foot b"],
  value: ['[data-status="done"]', ".row-table td"],
  compare: ['[data-status="done"]', ".scores td"],
};

/** Works with Playwright and Puppeteer alike. */
async function numbersOn(page, address) {
  const numbers = {};
  for (const [name, [ready, cells]] of Object.entries(PAGES)) {
    await page.goto("about:blank");
    await page.goto(`${address}#/${name}`);
    await page.waitForSelector(ready, { timeout: 90_000 });
    numbers[name] = await page.$$eval(cells, (found) => found.map((cell) => cell.textContent));
    expect(numbers[name].join(), name).toMatch(/\d/);
  }
  return numbers;
}

test("all four pages have the same numbers from a sub-path, from the one file and in Firefox", async ({ page }) => {
  test.setTimeout(300_000);
  const files = sirv(join(root, "dist/site"));
  const host = createServer((request, reply) => {
    const [, inside] = request.url.split("/class/2026");
    if (inside) files(Object.assign(request, { url: inside }), reply);
    else reply.writeHead(404).end();
  }).listen(0, "127.0.0.1");
  await once(host, "listening");
  const numbers = await numbersOn(page, `http://127.0.0.1:${host.address().port}/class/2026/`);
  host.close();

  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  expect(await numbersOn(page, oneFile)).toEqual(numbers);
  expect(requests.filter((url) => !/^(blob:|data:)/.test(url) && !url.startsWith(oneFile))).toEqual([]);

  test.skip(!findFirefox(), "Firefox is not installed");
  const firefox = await puppeteer.launch({ browser: "firefox", executablePath: findFirefox() });
  try {
    expect(await numbersOn(await firefox.newPage(), oneFile)).toEqual(numbers);
  } finally {
    await firefox.close();
  }
});

test("the first page is at most 500 kB gzipped, and offers the one file", async ({ page }) => {
  const bodies = [];
  page.on("response", (response) => response.url().startsWith("http") && bodies.push(response.body()));
  await page.goto("./");
  await expect(page.locator(".segment text").first()).toBeVisible();
  await page.waitForLoadState("networkidle");
  const bytes = (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  expect(bytes).toBeGreaterThan(200_000);
  expect(bytes).toBeLessThanOrEqual(500_000);
  const file = String(await downloaded(page, page.getByRole("link", { name: "as one file" })));
  expect(file.slice(0, 600)).toContain("default-src 'none'");
  expect(file.slice(0, 600)).not.toContain("connect-src");
});

test("a browser without SIMD is told which versions work", async ({ page }) => {
  await page.addInitScript(() => {
    WebAssembly.compile = () => Promise.reject(new WebAssembly.CompileError("invalid opcode 0xfd"));
  });
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText(/SIMD.*Chrome.*Firefox.*Safari/);
});

for (const [width, colorScheme] of [
  [390, "light"],
  [1366, "dark"],
]) {
  test(`Value and Compare fit ${width} px and are accessible in ${colorScheme}`, async ({ page }) => {
    await page.setViewportSize({ width, height: 800 });
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    const check = async () => {
      await expect(page.locator(".outdated")).toHaveCount(0);
      expect(await barriers(page)).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    };
    await openValuePage(page);
    await finished(page);
    await check();
    await page.getByText("Columns, dev and test files").click();
    await page.getByText("More settings").click();
    await page.getByRole("radio", { name: /^Wrong labels/ }).check();
    await page.getByText(/^Why does the model/).waitFor();
    await check();
    await page.getByRole("link", { name: "Compare" }).click();
    await page.getByText("3 of 3 seeds done.").waitFor();
    await finished(page);
    await check();
  });
}
