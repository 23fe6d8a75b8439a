// @ts-check
// Finds or installs what the build and the tests need.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, statSync } from "node:fs";
import { constants, getPriority, setPriority } from "node:os";
import { delimiter, join, resolve } from "node:path";

export const root = resolve(import.meta.dirname, "..");
export const WASM_TARGET = "wasm32-unknown-unknown";
export const WASM_BUILD = ["--bins", "--features", "modules", "--target", WASM_TARGET];

/** `npm pack` prints its file's name for scripts to read, so the build that it starts talks on standard error. */
const output = process.env.npm_lifecycle_event === "prepare" ? process.stderr.fd : "inherit";

/** @type {(command: string, args: string[]) => boolean} */
export const attempt = (command, args) =>
  spawnSync(command, args, { cwd: root, stdio: ["inherit", output, "inherit"] }).status === 0;

/** @type {(command: string, args: string[]) => void} */
export function run(command, args) {
  if (!attempt(command, args)) fail(`This step failed: ${command} ${args.join(" ")}`);
}

/** Runs a step on the cores that other steps leave idle. @type {(command: string, args: string[]) => Promise<void>} */
export async function runAside(command, args) {
  const child = spawn(command, args, { cwd: root, stdio: ["ignore", output, "inherit"] });
  if (child.pid) setPriority(child.pid, Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
  const [status] = await once(child, "exit");
  if (status !== 0) fail(`This step failed: ${command} ${args.join(" ")}`);
}

/** Runs a script of an installed package, which needs no shell on any system.
 * @type {(script: string, args: string[]) => void} */
export const runPackage = (script, args) => run(process.execPath, [join(root, "node_modules", script), ...args]);

/** @type {(message: string) => never} */
export function fail(message) {
  console.error(message);
  process.exit(1);
}

/** @type {(...names: string[]) => string | undefined} */
export function findOnPath(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export async function ensurePackages() {
  const stamp = join(root, "node_modules/.package-lock.json");
  if (existsSync(stamp) && statSync(stamp).mtimeMs >= statSync(join(root, "package-lock.json")).mtimeMs) return;
  // `npm install --global` hands its flags down to the build that it starts.
  const install = [
    "ci",
    "--global=false",
    "--location=project",
    "--include=dev",
    "--ignore-scripts",
    "--no-audit",
    "--no-fund",
  ];
  const npm = process.env.npm_execpath;
  await (npm ? runAside(process.execPath, [npm, ...install]) : runAside("npm", install));
}

function hasWasmTarget() {
  const answer = spawnSync("rustc", ["--print", "target-libdir", "--target", WASM_TARGET], { encoding: "utf8" });
  return answer.status === 0 && existsSync(answer.stdout.trim());
}

export function ensureWasmTarget() {
  if (hasWasmTarget() || (attempt("rustup", ["target", "add", WASM_TARGET]) && hasWasmTarget())) return;
  const prefix = join(root, ".cache/rust");
  const packages = ["rust=1.96.0", `rust-std-${WASM_TARGET}=1.96.0`];
  if (!existsSync(prefix)) attempt("micromamba", ["create", "-y", "-p", prefix, "-c", "conda-forge", ...packages]);
  process.env.PATH = `${join(prefix, "bin")}${delimiter}${process.env.PATH}`;
  if (!hasWasmTarget()) fail(`Building needs Rust 1.95 or later with the ${WASM_TARGET} target: see https://rustup.rs`);
}

/** Installs Debian packages, where this user may. What browsers recommend is a whole desktop, daemons included.
 * @type {(...names: string[]) => boolean} */
export function installWithApt(...names) {
  if (process.getuid?.() !== 0 || !findOnPath("apt-get")) return false;
  const install = ["install", "-y", "-qq", "--no-install-recommends", ...names];
  return attempt("apt-get", ["update", "-qq"]) && attempt("apt-get", install);
}
