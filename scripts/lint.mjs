// @ts-check
// The type check needs the generated bindings, so this builds first.
import "./build.mjs";
import { attempt, run, runPackage, WASM_BUILD } from "./toolchain.mjs";

if (!attempt("cargo", ["clippy", "--version"]) || !attempt("cargo", ["fmt", "--version"])) {
  run("rustup", ["component", "add", "clippy", "rustfmt"]);
}
run("cargo", ["fmt", "--all", "--check"]);
run("cargo", ["clippy", "--quiet", "--workspace", "--all-targets", "--", "-D", "warnings"]);
run("cargo", ["clippy", "--quiet", ...WASM_BUILD, "--", "-D", "warnings"]);
runPackage("@biomejs/biome/bin/biome", ["ci", "--error-on-warnings"]);
runPackage("typescript/bin/tsc", []);
