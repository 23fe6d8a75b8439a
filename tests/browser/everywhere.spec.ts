// The ways to get the app, and the people and browsers that it must serve.
import { gzipSync } from "node:zlib";
import { barriers, downloaded, expect, test } from "./app.ts";
import { finished, openValuePage } from "./value-page.ts";

test("the front door and Learn's first screen are at most 463 kB gzipped, and offer the one file", async ({ page }) => {
  const bodies = [];
  page.on("response", (response) => response.url().startsWith("http") && bodies.push(response.body()));
  await page.goto("./");
  await page.getByRole("link", { name: "Start the course" }).click();
  await expect(page.locator(".segment text").first()).toBeVisible();
  await page.waitForLoadState("networkidle");
  const bytes = (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  expect(bytes).toBeGreaterThan(200_000);
  expect(bytes).toBeLessThanOrEqual(463_000);

  const file = String(await downloaded(page, page.getByRole("link", { name: "as one file" })));
  expect(file.slice(0, 600)).toContain("default-src 'none'");
  expect(file.slice(0, 600)).not.toContain("connect-src");
});

test("a browser without SIMD is told which versions work", async ({ page }) => {
  await page.addInitScript(() => {
    WebAssembly.compile = () => Promise.reject(new WebAssembly.CompileError("invalid opcode 0xfd"));
  });
  await page.goto("./#/learn");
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
    await page.getByText(/^Settings: /).click();
    await page.getByRole("radio", { name: /^Wrong labels/ }).check();
    await page.getByText(/^Why does the model/).waitFor();
    await check();
    await page.getByRole("link", { name: "Compare" }).click();
    await page.getByText("1 of 1 seed done.").waitFor();
    await finished(page);
    await check();
  });
}
