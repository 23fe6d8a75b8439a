// @ts-check
// Builds the product and then the benchmark or the reproduction, and runs that.
import "./build.mjs";
import { resolve } from "node:path";
import { ensureBrowsers, findChromium } from "./browsers.mjs";
import { bundle } from "./bundle.mjs";
import { ensurePython, installWheel } from "./python.mjs";
import { fail, run } from "./toolchain.mjs";

const [program, folder, ...parts] = process.argv.slice(2);
if (!folder) fail(`Usage: npm run ${program} -- DATA_FOLDER [PART...]. See docs/reproduction.md for the data.`);
/** @param {string[]} names */
const measures = (...names) =>
  program === "bench" && (parts.length === 0 || names.some((name) => parts.includes(name)));
if (measures("pages")) {
  ensureBrowsers();
  if (findChromium()) process.env.CHROMIUM = findChromium();
}
if (measures("python", "arrays") && ensurePython()) installWheel("python");
await bundle({ measuring: true });
run(process.execPath, [`build/${program}.cjs`, resolve(process.env.INIT_CWD ?? ".", folder), ...parts]);
