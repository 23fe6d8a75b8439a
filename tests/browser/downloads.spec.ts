// What each download is called, what it holds, and what a spreadsheet makes of it.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { findSpreadsheet } from "../../scripts/browsers.mjs";
import { isMissing } from "../../scripts/missing.mjs";
import { fileWith } from "../cli/run.ts";
import { chartButton, expect, test } from "./app.ts";
import { button, faultyIris, field, finished, review, saved } from "./value-page.ts";

async function expectDownload(page, control, name, content) {
  const [download] = await Promise.all([page.waitForEvent("download"), control.click()]);
  expect(download.suggestedFilename()).toBe(name);
  expect(
    readFileSync(await download.path(), "utf8")
      .replace(/^\uFEFF/, "")
      .slice(0, 2000),
  ).toMatch(content);
}

test("each download has its name and its content", { tag: "@quick" }, async ({ page }) => {
  await review(page);
  await button(page, "Drop").click();
  await page.getByRole("radio", { name: "Values" }).check();
  for (const [label, name, content] of [
    ["Download values", "private values.csv", /^row,label,value,.*,relative\n1,setosa,0\./],
    ["Table with values", "private with values.csv", /^sepal_length_cm,.*,shapley_run,advice\n5\.1,.*seed 0/],
    ["Cleaned table", "private cleaned.csv", /^sepal_length_cm,.*,species\n5\.1,/],
    ["Save project", "private.shapley", /^{"format":"shapley-lab-project","version":5/],
  ]) {
    await expectDownload(page, button(page, label), name, content);
  }
  await expectDownload(page, await chartButton(page, "Values by class", "SVG"), "values-by-class.svg", /^<svg/);
  await expectDownload(page, await chartButton(page, "Values by class", "PNG"), "values-by-class.png", /^.PNG/);
  await expectDownload(page, page.locator("a[download]"), "shapley-lab.html", /^<!doctype html>/i);
  await page.getByRole("link", { name: "Compare" }).click();
  await finished(page);
  await expectDownload(page, button(page, "Download the numbers as CSV"), "removal.csv", /^measure,method,/);
});

/** How many cells LibreOffice takes for formulas, when it is told that `separator` divides them. */
function formulasIn(text, separator) {
  const file = fileWith(text);
  const profile = `-env:UserInstallation=${pathToFileURL(join(dirname(file), "profile"))}`;
  const filter = `--infilter=CSV:${separator.charCodeAt(0)},34,76,1`;
  execFileSync(findSpreadsheet(), [
    profile,
    "--headless",
    filter,
    "--convert-to",
    "fods",
    "--outdir",
    dirname(file),
    file,
  ]);
  return readFileSync(file.replace(/csv$/, "fods"), "utf8").split("table:formula=").length - 1;
}

test("LibreOffice runs no formula from an export, set to commas or to semicolons", async ({ page }) => {
  test.skip(isMissing("LibreOffice", findSpreadsheet()));
  const notes = ["=1+1", "a;=1+1;", "a,=1+1,", 'a";=1+1;"', "a\n=1+1", "+A1", "@SUM(A1)", " =1+1"];
  const lines = faultyIris().trim().replaceAll(",", ";").replaceAll("setosa", "=2+2").split("\n");
  const table = lines.map((line, row) => `"${notes[row % notes.length].replaceAll('"', '""')}";${line}`).join("\n");
  expect(formulasIn(table, ";"), "the table itself").toBeGreaterThan(0);
  await review(page, table);
  const exports = [await saved(page, "Download values"), await saved(page, "Table with values")];
  await field(page, "Write the two tables as").selectOption({ label: "Semicolons, as in your file" });
  exports.push(await saved(page, "Table with values"));
  for (const separator of ",;") expect(formulasIn(exports.join(""), separator), separator).toBe(0);
});
