import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { isMissing } from "../../scripts/missing.mjs";
import { PYTHON } from "../../scripts/python.mjs";
import { fileWith, root, sample } from "../cli/run.ts";
import { expect, test } from "./app.ts";
import { drop, openValuePage, shows } from "./value-page.ts";

test("the Python manual's program runs outside the checkout, and the page opens what it saves", async ({ page }) => {
  test.skip(isMissing("Python", existsSync(PYTHON)));
  const cwd = dirname(fileWith(readFileSync(sample("iris")), "iris.csv"));
  const program = readFileSync(join(root, "docs/python.md"), "utf8").split("```python\n")[1].split("```")[0];
  execFileSync(PYTHON, ["-c", program], { cwd });
  await openValuePage(page);
  await drop(page, "iris.shapley", readFileSync(join(cwd, "iris.shapley")));
  await shows(page, "table");
  await expect(page.locator(".facts")).toContainText("200 rounds");
  await expect(page.getByText("made afresh")).toBeHidden();
});
