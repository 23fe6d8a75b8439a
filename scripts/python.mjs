// @ts-check
// Python's tools, in an environment of their own. The app itself needs none of them.
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isMissing } from "./missing.mjs";
import { attempt, findOnPath, root, run } from "./toolchain.mjs";

const HOME = join(root, ".cache/python");
// Without its GPU libraries, XGBoost is a small download. That build is not made for macOS, whose own has none.
const XGBOOST = process.platform === "darwin" ? "xgboost" : "xgboost-cpu";
const TOOLS = "maturin mypy pandas-stubs pytest ruff types-tqdm";
const PACKAGES = `${TOOLS} matplotlib pandas polars pyarrow scikit-learn shap tqdm typing-extensions ${XGBOOST}`;
export const PYTHON = join(HOME, process.platform === "win32" ? "Scripts/python.exe" : "bin/python");

/** False if there is no Python, which it says. */
export function ensurePython() {
  const stamp = join(HOME, "installed");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === PACKAGES) return true;
  const system = findOnPath("python3", "python.exe");
  if (isMissing("Python with venv", system && attempt(system, ["-m", "venv", HOME]))) return false;
  run(PYTHON, ["-m", "pip", "install", "--quiet", ...PACKAGES.split(" ")]);
  writeFileSync(stamp, PACKAGES);
  return true;
}

/** Builds the wheel with one of Cargo's profiles, and installs it. @type {(profile: string) => void} */
export function installWheel(profile) {
  const wheels = join(root, "build/wheels");
  rmSync(wheels, { recursive: true, force: true });
  run(PYTHON, [
    "-m",
    "maturin",
    "build",
    "--quiet",
    "-m",
    "python/Cargo.toml",
    "-i",
    PYTHON,
    "--profile",
    profile,
    "--out",
    wheels,
  ]);
  run(PYTHON, [
    "-m",
    "pip",
    "install",
    "--quiet",
    "--force-reinstall",
    "--no-deps",
    ...readdirSync(wheels).map((name) => join(wheels, name)),
  ]);
}
