import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./scripts/browsers.mjs";

export default defineConfig({
  testDir: "tests",
  testMatch: "*.spec.ts",
  timeout: 180_000,
  expect: { timeout: 60_000 },
  workers: 2,
  forbidOnly: true,
  reporter: "list",
  use: { viewport: { width: 1366, height: 900 }, launchOptions: chromiumOptions() },
});
