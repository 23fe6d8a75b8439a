// @ts-check
// The type check needs the generated bindings, so this builds first.
import "./build.mjs";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { ensurePython, PYTHON } from "./python.mjs";
import { attempt, root, run, runPackage, WASM_BUILD } from "./toolchain.mjs";

if (!attempt("cargo", ["clippy", "--version"]) || !attempt("cargo", ["fmt", "--version"])) {
  run("rustup", ["component", "add", "clippy", "rustfmt"]);
}
// rustfmt does not find the modules that a macro declares.
const sources = readdirSync(join(root, "src"), { recursive: true, encoding: "utf8" }).filter((name) =>
  name.endsWith(".rs"),
);
run("cargo", ["fmt", "--all", "--check", "--", ...sources.map((name) => join("src", name))]);
run("cargo", ["clippy", "--quiet", "--workspace", "--all-targets", "--", "-D", "warnings"]);
run("cargo", ["clippy", "--quiet", ...WASM_BUILD, "--", "-D", "warnings"]);
runPackage("@biomejs/biome/bin/biome", ["ci", "--error-on-warnings"]);
runPackage("typescript/bin/tsc", []);
if (ensurePython()) {
  run(PYTHON, ["-m", "ruff", "check", "--no-cache"]);
  run(PYTHON, ["-m", "ruff", "format", "--check", "--no-cache"]);
  run(PYTHON, [
    "-m",
    "mypy",
    "--strict",
    "--ignore-missing-imports",
    "--cache-dir",
    ".cache/mypy",
    "python/shapley_lab",
  ]);
}
