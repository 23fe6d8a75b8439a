// The Python packages that the benchmark runs beside the wasm, in an environment of their own.
import { existsSync, writeFileSync } from "node:fs";
import { outputOf } from "./support.ts";

const HOME = ".cache/peers";
const pythonIn = (home: string): string => `${home}/${process.platform === "win32" ? "Scripts" : "bin"}/python`;
const PYTHON = pythonIn(HOME);
/** shap needs a newer NumPy than pyDVL allows. */
const SHAP_HOME = ".cache/shap";
export const SHAP_PYTHON = pythonIn(SHAP_HOME);
const INSTALLED = `${HOME}/installed`;

export async function installPeers(): Promise<void> {
  if (existsSync(INSTALLED)) return;
  console.error("Installing valda, pyDVL and cleanlab from PyPI…");
  await outputOf("python3", ["-m", "venv", HOME]);
  await outputOf(PYTHON, ["-m", "pip", "install", "pyDVL==0.10.0", "cleanlab", "scikit-learn", "tqdm"]);
  // Its declared dependencies include torch, which its CS-Shapley does not use.
  await outputOf(PYTHON, ["-m", "pip", "install", "--no-deps", "valda==0.1.10"]);
  writeFileSync(INSTALLED, "");
}

export async function installShap(): Promise<void> {
  if (existsSync(`${SHAP_HOME}/installed`)) return;
  console.error("Installing shap from PyPI…");
  await outputOf("python3", ["-m", "venv", SHAP_HOME]);
  await outputOf(SHAP_PYTHON, ["-m", "pip", "install", "shap", "scikit-learn"]);
  writeFileSync(`${SHAP_HOME}/installed`, "");
}

export const askPeer = async <T>(script: string, args: string[], python = PYTHON): Promise<T> =>
  JSON.parse(await outputOf(python, [`bench/peers/${script}.py`, ...args]));
