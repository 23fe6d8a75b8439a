// @ts-check
import { execFileSync } from "node:child_process";
import { lstatSync, mkdirSync, readFileSync, realpathSync, unlinkSync } from "node:fs";
import { basename, join } from "node:path";

/**
 * To prepare `npm install --global git+URL`, npm links its temporary clone into the place where the package should go. It
 * then unpacks through that link, and deletes the clone. This puts a folder back in time.
 * @type {(root: string) => void}
 */
export function unlinkTemporaryClone(root) {
  const { npm_config_global, npm_execpath, _PACOTE_NO_PREPARE_: stillLinking } = process.env;
  if (npm_config_global !== "true" || !npm_execpath || stillLinking || !basename(root).startsWith("git-clone")) return;
  const packages = execFileSync(process.execPath, [npm_execpath, "root", "--global"], { encoding: "utf8" }).trim();
  const place = join(packages, JSON.parse(readFileSync(join(root, "package.json"), "utf8")).name);
  if (lstatSync(place, { throwIfNoEntry: false })?.isSymbolicLink() && realpathSync(place) === realpathSync(root)) {
    unlinkSync(place);
    mkdirSync(place);
  }
}
