// @ts-check
// Builds, finds browsers, and runs the Rust, Python, command-line and browser tests.
import "./build.mjs";
import { ensureBrowsers } from "./browsers.mjs";
import { ensurePython, installWheel, PYTHON } from "./python.mjs";
import { run, runPackage } from "./toolchain.mjs";

ensureBrowsers();
run("cargo", ["test", "--quiet"]);
if (ensurePython()) {
  installWheel("dev");
  run(PYTHON, ["-m", "pytest", "--quiet", "-p", "no:cacheprovider", "python/tests"]);
}
runPackage("@playwright/test/cli.js", ["test"]);
