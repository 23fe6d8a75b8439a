// @ts-check
// Builds, and runs the Rust tests, the command-line tests and the browser tests that are tagged @quick.
import "./build.mjs";
import { ensureChromium } from "./browsers.mjs";
import { run, runPackage } from "./toolchain.mjs";

ensureChromium();
run("cargo", ["test", "--quiet", "--tests"]);
runPackage("@playwright/test/cli.js", ["test", "--grep", "cli.\\S+\\.spec\\.ts|@quick"]);
