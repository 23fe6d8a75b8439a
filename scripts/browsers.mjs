// @ts-check
// Where the browsers are, for the tests and the benchmark.
import { findOnPath } from "./toolchain.mjs";

export const findChromium = () => process.env.CHROMIUM ?? findOnPath("chromium", "chromium-browser", "google-chrome");
export const findFirefox = () => process.env.FIREFOX ?? findOnPath("firefox-esr", "firefox");

/** Without a browser on the path, Playwright uses its own. */
export const chromiumOptions = () => ({
  executablePath: findChromium(),
  args: ["--disable-background-networking", "--disable-component-update"],
});
