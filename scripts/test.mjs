// @ts-check
// Builds, finds browsers, and runs the Rust, command-line and browser tests.
import "./build.mjs";
import { ensureBrowsers } from "./browsers.mjs";
import { run, runPackage } from "./toolchain.mjs";

ensureBrowsers();
run("cargo", ["test", "--quiet"]);
runPackage("@playwright/test/cli.js", ["test"]);
