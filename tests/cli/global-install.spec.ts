import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { root } from "./run.ts";

// A small package stands in for ours, whose build from a fresh clone takes minutes.
test("a package that is installed globally from git outlives npm's temporary clone", () => {
  const [repository, prefix] = ["repository", "prefix"].map((name) => test.info().outputPath(name));
  mkdirSync(repository, { recursive: true });
  copyFileSync(join(root, "scripts/global-install.mjs"), join(repository, "global-install.mjs"));
  const files = {
    "package.json": JSON.stringify({
      name: "small",
      version: "1.0.0",
      bin: "cli.cjs",
      scripts: { prepare: "node build.mjs" },
    }),
    "build.mjs": `(await import("./global-install.mjs")).unlinkTemporaryClone(import.meta.dirname);`,
    "cli.cjs": `#!/usr/bin/env node\nconsole.log("installed");`,
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(repository, name), text);
  const run = (program, ...args) => execFileSync(program, args, { cwd: repository, encoding: "utf8", stdio: "pipe" });
  run("git", "init");
  run("git", "add", ".");
  run("git", "-c", "user.name=test", "-c", "user.email=test@example.org", "commit", "-m", "Start");
  run("npm", "install", "--global", "--prefix", prefix, `git+${pathToFileURL(repository)}`);
  expect(run(join(prefix, "bin/small"))).toBe("installed\n");
});
