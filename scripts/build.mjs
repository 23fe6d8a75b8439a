// @ts-check
// Rust → wasm → bindings → the site, the one-file app, the command line and the library, all in dist/.
import { copyFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { bundle } from "./bundle.mjs";
import { writeDeclarations } from "./declarations.mjs";
import { unlinkTemporaryClone } from "./global-install.mjs";
import { ensurePackages, ensureWasmTarget, root } from "./toolchain.mjs";
import { buildModules } from "./wasm.mjs";

unlinkTemporaryClone(root);
const packages = ensurePackages();
ensureWasmTarget();
await buildModules({ quick: process.argv.includes("--quick") });
await writeDeclarations();
await packages;
rmSync(join(root, "dist"), { recursive: true, force: true });
await bundle({});
// TypeScript needs types that say they are CommonJS.
copyFileSync(join(root, "www/engine/public.d.ts"), join(root, "dist/node/library.d.cts"));
