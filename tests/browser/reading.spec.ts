import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../cli/run.ts";
import { chartButton, downloaded, expect, oneFile, test } from "./app.ts";
import { button, drop, field, finished, openValuePage, shows, valueFile } from "./value-page.ts";

const fixture = (name) => readFileSync(join(root, "tests/fixtures/formats", name));
const rows = (header, line) => [header, ...Array.from({ length: 30 }, (_, row) => line(row))].join("\n");

test("the page asks about an ambiguous label, and offers to read one literally", async ({ page }) => {
  await openValuePage(page);
  await drop(
    page,
    "loans.csv",
    rows("default,x,branch", (row) => `${row % 2},${(row * 7) % 31},${"CQS"[row % 3]}`),
  );
  await expect(page.getByRole("button", { name: /^Predict/ })).toHaveCount(2);
  await page.getByRole("button", { name: /^Predict.*default/ }).click();
  await finished(page);
  await expect(field(page, "Label").locator("option:checked")).toHaveText("default");
  await expect(page.getByText("Which column do you want")).toBeHidden();

  await drop(
    page,
    "genes.csv",
    rows("x,label", (row) => `${(row * 7) % 31},${["AA", "Aa", "aa"][row % 3]}`),
  );
  await page.getByRole("button", { name: /literally$/ }).click();
  await expect(page.locator(".description")).toContainText("3 classes");
});

test("a sample is offered of a table that is too long, though its classes come in turn", async ({ page }) => {
  await openValuePage(page);
  const lines = Array.from({ length: 300_000 }, (_, row) => `${row % 997},${row < 150_000 ? "a" : "b"}`);
  await drop(page, "long.csv", `x,label\n${lines.join("\n")}`);
  await page
    .getByRole("button", { name: /^Use a sample/ })
    .first()
    .click();
  await expect(page.locator(".description")).toContainText("2 classes");
});

test("a chart's file is sound XML, whatever a class is called", async ({ page }) => {
  await openValuePage(page);
  await valueFile(
    page,
    "bell.csv",
    rows("x,label", (row) => `${(row * 7) % 31},${["a\x07", "b\x1b"][row % 2]}`),
  );
  const svg = String(await downloaded(page, await chartButton(page, "Values by class", "SVG")));
  expect(svg).not.toMatch(/\p{Cc}/u);
});

test("the one file is under 8 MB, reads Parquet, and gives a workbook back as one", async ({ page }) => {
  expect(readFileSync(new URL(oneFile)).length).toBeLessThan(8e6);
  await openValuePage(page, oneFile);
  await valueFile(page, "table.parquet", fixture("zstd.parquet"));
  await valueFile(page, "table.xls", fixture("table.xls"));
  await drop(page, "again.xlsx", await downloaded(page, button(page, "Table with values")));
  await shows(page, "again.xlsx");
  await finished(page);
  await expect(page.locator(".description")).toContainText("12 rows, 12 columns, 2 classes");
});
