// @ts-check
// Rust → wasm → bindings → the site and the command line, all in dist/.
import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ensurePackages, ensureWasmTarget, root, run, runPackage, WASM_TARGET } from "./toolchain.mjs";

ensurePackages();
ensureWasmTarget();
run("cargo", ["build", "--release", "--lib", "--target", WASM_TARGET, "--target-dir", "target"]);

const compiled = join(root, "target", WASM_TARGET, "release/shapley_lab.wasm");
const stamp = join(root, "build/compiled.sha256");
const digest = createHash("sha256").update(readFileSync(compiled)).digest("hex");
if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== digest) {
  const quickly = ["--config", "profile.dev.opt-level=0", "--target-dir", "target/tools"];
  run("cargo", ["run", "--quiet", "-p", "bindgen", ...quickly, "--", compiled, "build"]);
  runPackage("binaryen/bin/wasm-opt", ["-O1", "build/shapley_lab_bg.wasm", "-o", "build/shapley_lab_bg.wasm"]);
  // These types describe an instance, whereas the page imports the file.
  rmSync(join(root, "build/shapley_lab_bg.wasm.d.ts"));
  writeFileSync(stamp, digest);
}

rmSync(join(root, "dist"), { recursive: true, force: true });
runPackage("webpack/bin/webpack.js", []);
