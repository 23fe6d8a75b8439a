// The Python packages that the benchmark runs beside the wasm, in an environment of their own.
import { existsSync, writeFileSync } from "node:fs";
import { outputOf } from "./support.ts";

const HOME = ".cache/peers";
const PYTHON = `${HOME}/${process.platform === "win32" ? "Scripts" : "bin"}/python`;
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

export const askPeer = async <T>(script: string, args: string[]): Promise<T> =>
  JSON.parse(await outputOf(PYTHON, [`bench/peers/${script}.py`, ...args]));
