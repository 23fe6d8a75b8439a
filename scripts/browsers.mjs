// @ts-check
// Where the browsers and other outside programs are, for the tests and the benchmark.
import { findOnPath, installWithApt, runPackage } from "./toolchain.mjs";

export const findChromium = () => process.env.CHROMIUM ?? findOnPath("chromium", "chromium-browser", "google-chrome");
export const findFirefox = () => process.env.FIREFOX ?? findOnPath("firefox-esr", "firefox");
export const findWebKit = () => findOnPath("xvfb-run") && findOnPath("WebKitWebDriver");
export const findSpreadsheet = () => findOnPath("soffice");

/** Without a browser on the path, Playwright uses its own. */
export const chromiumOptions = () => ({
  executablePath: findChromium(),
  args: ["--disable-background-networking", "--disable-component-update"],
});

/** Debian's build where it can be installed, and Playwright's own elsewhere. */
export function ensureChromium() {
  if (!findChromium() && !installWithApt("chromium")) runPackage("@playwright/test/cli.js", ["install", "chromium"]);
}

/** Installs Debian's builds, where that can be done. */
export function ensureBrowsers() {
  ensureChromium();
  if (!findFirefox()) installWithApt("firefox-esr");
  if (!findWebKit()) installWithApt("webkit2gtk-driver", "xvfb", "xauth");
  if (!findSpreadsheet()) installWithApt("libreoffice-calc");
  if (!findOnPath("rsvg-convert")) installWithApt("librsvg2-bin");
}
