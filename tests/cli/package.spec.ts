// The package as a user gets it: packed, and installed outside the checkout.
import { execSync } from "node:child_process";
import { copyFileSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { buildSync } from "esbuild";
import webpack from "webpack";
import { json, root, sample, serve } from "./run.ts";

const home = mkdtempSync(join(tmpdir(), "shapley-lab-user-"));
const bin = join(home, "node_modules/.bin");
const shell = (command) =>
  execSync(command, {
    cwd: home,
    env: { ...process.env, FORCE_COLOR: "0", PATH: bin + delimiter + process.env.PATH },
    stdio: "pipe",
  }).toString();

const manual = readFileSync(join(root, "docs/command-line.md"), "utf8");
const example = (language) => manual.split(`\`\`\`${language}\n`)[1].split("```")[0];

test.beforeAll(() => {
  const packed = execSync(`npm pack --ignore-scripts --silent --pack-destination "${home}"`, { cwd: root });
  writeFileSync(join(home, "package.json"), '{ "type": "module" }');
  shell(`npm install --offline --no-audit --no-fund ./${String(packed).trim()}`);
  for (const name of ["iris", "annotators", "vendors", "concrete", "four_digits", "four_digits-dev"])
    copyFileSync(sample(name), join(home, `${name}.csv`));
});

test("it serves the app", async ({ page }) => {
  const { url, stop } = await serve(join(bin, "shapley-lab"));
  await page.goto(`${url}#/learn`);
  await expect(page.locator(".segment text").first()).toBeVisible().finally(stop);
});

test("the manual's commands run", () => {
  const outputs = example("sh").trim().split("\n").map(shell);
  expect(readFileSync(join(home, "values.csv"), "utf8").trim().split("\n")).toHaveLength(151);
  expect(outputs.at(-1)).toBe("name,value,exact\nA,2.5,5/2\nB,3.5,7/2\n");
});

test("the manual's program prints what its comments say, and has types", () => {
  writeFileSync(join(home, "example.js"), example("js"));
  const promised = [...example("js").matchAll(/; \/\/ (.*)/g)].map(([, text]) => text);
  expect(shell("node example.js").trim().split("\n")).toEqual(promised);

  const typed = 'import { value } from "shapley-lab";\nexport const text: string = (await value("")).rows[0].row;';
  writeFileSync(join(home, "typed.ts"), typed);
  const tsc = `node "${join(root, "node_modules/typescript/bin/tsc")}" --noEmit --module nodenext typed.ts || true`;
  expect(shell(tsc).trim()).toMatch(/^typed.ts\(2,.*'number' is not assignable to type 'string'\.$/);
});

test("a bundler needs no set-up, and its page gets the command line's numbers", async ({ page }) => {
  writeFileSync(join(home, "page.js"), 'import { value } from "shapley-lab";\nglobalThis.value = value;');
  writeFileSync(join(home, "page.html"), '<script src="dist/main.js"></script>');
  const config = { mode: "none", context: home, entry: "./page.js", output: { path: join(home, "dist") } };
  const stats = await new Promise((done) => webpack(config, (_, stats) => done(stats)));
  expect(stats.toJson().errors).toEqual([]);
  await page.goto(pathToFileURL(join(home, "page.html")).href);
  const result = await page.evaluate((table) => value(table, { rounds: 20 }), readFileSync(sample("iris"), "utf8"));
  expect(result).toEqual(json("value", sample("iris"), "--rounds", "20"));
});

test("CommonJS has types too, and esbuild needs its one setting", () => {
  writeFileSync(
    join(home, "old.cts"),
    'import { game } from "shapley-lab";\ngame({ "": 0, A: 1, B: 2, "A+B": 6 }).then(({ players }) => console.log(players[0]?.exact));',
  );
  expect(
    shell(`node "${join(root, "node_modules/typescript/bin/tsc")}" --noEmit --module node16 old.cts || true`),
  ).toBe("");
  buildSync({
    absWorkingDir: home,
    entryPoints: ["old.cts"],
    outfile: "bundled.cjs",
    bundle: true,
    platform: "node",
    external: ["shapley-lab"],
  });
  expect(shell("node bundled.cjs")).toBe("5/2\n");
});
