// The last release, built from git, as a peer.
import { existsSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { outputOf } from "./support.ts";

export const RELEASE = "bceee78";
const HOME = ".cache/released";
export const RELEASED_CLI = `${HOME}/dist/node/cli.cjs`;

export async function buildRelease(): Promise<void> {
  if (existsSync(RELEASED_CLI)) return;
  console.error(`Building ${RELEASE} from git…`);
  await mkdir(HOME, { recursive: true });
  await outputOf("git", ["archive", "--output", `${HOME}.tar`, RELEASE]);
  await outputOf("tar", ["-xf", `${HOME}.tar`, "-C", HOME]);
  await outputOf(process.execPath, [`${HOME}/scripts/build.mjs`]);
}
