import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../cli/run.ts";
import { downloaded, expect, oneFile, test } from "./app.ts";
import { button, drop, field, finished, openValuePage, shows, valueFile } from "./value-page.ts";

const fixture = (name) => readFileSync(join(root, "tests/fixtures/formats", name));
const rows = (header, line) => [header, ...Array.from({ length: 30 }, (_, row) => line(row))].join("\n");

test("the page asks about a weak label, and offers to read one literally", async ({ page }) => {
  await openValuePage(page);
  await valueFile(
    page,
    "ship.csv",
    rows("Survived,x,Port", (row) => `${row % 2},${(row * 7) % 31},${"CQS"[row % 3]}`),
  );
  await button(page, "Survived").click();
  await expect(field(page, "Label").locator("option:checked")).toHaveText("Survived");
  await expect(page.getByText("Which column do you want")).toBeHidden();

  await drop(
    page,
    "genes.csv",
    rows("x,label", (row) => `${(row * 7) % 31},${["AA", "Aa", "aa"][row % 3]}`),
  );
  await button(page, "Read label literally").click();
  await expect(page.locator(".description")).toContainText("3 classes");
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
