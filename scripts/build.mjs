// @ts-check
// Rust → wasm → bindings → the site, the one-file app, the command line and the library, all in dist/.
import { createHash } from "node:crypto";
import { copyFileSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bundle } from "./bundle.mjs";
import { unlinkTemporaryClone } from "./global-install.mjs";
import {
  ensurePackages,
  ensureWasmTarget,
  fail,
  root,
  run,
  runPackage,
  WASM_BUILD,
  WASM_TARGET,
} from "./toolchain.mjs";

/** @type {(name: string) => void} */
function bind(name) {
  const compiled = join(root, "target", WASM_TARGET, "release", `${name}.wasm`);
  const [stamp, wasm] = [join(root, `build/${name}.sha256`), join(root, `build/${name}_bg.wasm`)];
  const digest = createHash("sha256").update(readFileSync(compiled)).digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;
  const quickly = ["--config", "profile.dev.opt-level=0", "--target-dir", "target/tools"];
  run("cargo", ["run", "--quiet", "-p", "bindgen", ...quickly, "--", compiled, "build"]);
  runPackage("binaryen/bin/wasm-opt", ["-O1", wasm, "-o", wasm]);
  // TypeScript would merge two Rust types of one name, in silence.
  const types = readFileSync(join(root, `build/${name}.d.ts`), "utf8").match(/^export interface \w+/gm) ?? [];
  const twice = types.find((type, index) => types.indexOf(type) < index);
  if (twice) fail(`Rename one of the two Rust types behind “${twice}”.`);
  // These types describe an instance, whereas the page imports the file.
  rmSync(`${wasm}.d.ts`);
  writeFileSync(stamp, digest);
}

unlinkTemporaryClone(root);
ensurePackages();
ensureWasmTarget();
run("cargo", ["build", "--release", ...WASM_BUILD, "--target-dir", "target"]);
for (const name of ["core", "games", "pictures", "reader"]) bind(`shapley_${name}`);
rmSync(join(root, "dist"), { recursive: true, force: true });
await bundle({});
// TypeScript needs types that say they are CommonJS.
copyFileSync(join(root, "www/engine/public.d.ts"), join(root, "dist/node/library.d.cts"));
