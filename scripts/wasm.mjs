// @ts-check
// Rust → the wasm modules and their bindings, in build/.
import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fail, root, run, runAside, WASM_BUILD, WASM_TARGET } from "./toolchain.mjs";

/** @type {(...settings: string[]) => string[]} */
const configured = (...settings) => settings.flatMap((setting) => ["--config", setting]);

const TOOL_BUILD = [
  ...["--quiet", "-p", "bindgen", "--target-dir", "target/tools"],
  ...configured("profile.dev.opt-level=0", "profile.dev.debug-assertions=false", "profile.dev.overflow-checks=false"),
];

/** Only what changed is compiled again, at the price of some inlining. The dependencies are shared. */
const INCREMENTAL = configured(
  "profile.release.package.shapley-lab.incremental=true",
  "profile.release.package.shapley-lab.codegen-units=256",
);

/** @type {(name: string) => void} */
function bind(name) {
  const compiled = join(root, "target", WASM_TARGET, "release", `${name}.wasm`);
  const stamp = join(root, `build/${name}.sha256`);
  const digest = createHash("sha256").update(readFileSync(compiled)).digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;
  run("cargo", ["run", ...TOOL_BUILD, "--", compiled, "build"]);
  const declarations = join(root, `build/${name}.d.ts`);
  // Tsify does not know that an IndexMap is a map.
  writeFileSync(declarations, readFileSync(declarations, "utf8").replaceAll("IndexMap<", "Record<"));
  // TypeScript would merge two Rust types of one name, in silence.
  const types = readFileSync(declarations, "utf8").match(/(?<=^export (?:interface|type) )\w+/gm) ?? [];
  const twice = types.find((type, index) => types.indexOf(type) < index);
  if (twice) fail(`Rename one of the two Rust types behind “${twice}”.`);
  // These types describe an instance, whereas the page imports the file.
  rmSync(join(root, `build/${name}_bg.wasm.d.ts`));
  writeFileSync(stamp, digest);
}

/** @type {(options: { quick: boolean }) => Promise<void>} */
export async function buildModules({ quick }) {
  // The tool is built on whichever core is idle.
  const tool = runAside("cargo", ["build", ...TOOL_BUILD]);
  run("cargo", ["build", "--release", ...WASM_BUILD, "--target-dir", "target", ...(quick ? INCREMENTAL : [])]);
  await tool;
  for (const name of ["core", "games", "pictures", "reader"]) bind(`shapley_${name}`);
}
