// @ts-check
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { fail, root } from "./toolchain.mjs";

/** webpack is imported late, since the build installs it. @type {(env: { measuring?: boolean }) => Promise<void>} */
export async function bundle(env) {
  const [{ default: webpack }, { default: configure }] = await Promise.all([
    import("webpack"),
    import("../webpack.config.js"),
  ]);
  const stats = await promisify(webpack)(configure(env));
  if (stats.hasErrors() || stats.hasWarnings()) console.error(stats.toString("errors-warnings"));
  if (stats.hasErrors()) fail("This step failed: webpack");
  if (!env.measuring) copyFileSync(join(root, "www/preview.png"), join(root, "dist/site/preview.png"));
}
