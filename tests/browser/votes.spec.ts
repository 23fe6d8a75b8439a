import { readFileSync } from "node:fs";
import { fileWith, json, sample, splitVotes } from "../cli/run.ts";
import { barriers, expect, test } from "./app.ts";
import { button, checked, drop, field, openValuePage, saved, shows, showTab, type } from "./value-page.ts";

const labelsIn = (csv) =>
  csv
    .trim()
    .split("\n")
    .slice(1)
    .map((line) => line.split(",").at(-1));

test("the page asks about columns like the label, and takes each answer", async ({ page }) => {
  await openValuePage(page);
  const open = async (name) => {
    await drop(page, name, readFileSync(sample("annotators")));
    await shows(page, name);
    await expect(page.getByText("Are these columns annotators: “A”, “B”, “C”?")).toBeVisible();
  };
  await open("first.csv");
  await expect(page.getByRole("heading", { name: "Least sure first" })).toBeVisible();
  expect(await barriers(page)).toEqual([]);
  await button(page, "Yes, they are annotators").click();
  await expect(page.getByText("Are these columns")).toBeHidden();
  await expect(page.locator(".description")).toContainText("320 votes");
  await open("second.csv");
  await button(page, "No, leave them out").click();
  await expect(page.locator(".description")).toContainText("Left out: A, B, C");
  await expect(page.getByRole("radio", { name: "Annotators" })).toBeHidden();
});

test("a file of votes gives a consensus, which checks overrule and the cleaned table and a project hold", async ({
  page,
}) => {
  const { table, votes } = splitVotes();
  const { rows } = json("review", fileWith(table), "--votes", fileWith(votes));
  await openValuePage(page);
  await drop(page, "wines.csv", table);
  await shows(page, "wines.csv");
  await page.getByText("Columns, dev and test files").click();
  const addVotes = async (content) => {
    const [chooser] = await Promise.all([
      page.waitForEvent("filechooser"),
      page.getByText("Add a votes file…").click(),
    ]);
    await chooser.setFiles(fileWith(content, "votes.csv"));
  };
  await addVotes(`${votes}\n1,A,cultivar 2`);
  await expect(page.getByRole("alert")).toContainText("On line 322, “A” votes on row 1 again, after line 2.");
  await addVotes(votes);
  await expect(page.locator(".how-many")).toContainText("The consensus of 320 votes by 3 annotators changes");
  await expect(page.getByRole("table", { name: "Annotators’ accuracy" })).toContainText(
    "“cultivar 2” labelled “cultivar 3”",
  );
  const first = rows.find(({ rank }) => rank === 1);
  await expect(page.getByRole("region", { name: "The selected row" })).toContainText(`Row ${first.row} is labelled`);
  await expect(page.getByRole("table", { name: "Who voted on this row" })).toBeVisible();
  expect(labelsIn(await saved(page, "Cleaned table"))).toEqual(rows.map(({ consensus }) => consensus));

  await button(page, "A new class…").click();
  await type(page, "The right class", "vinegar");
  await checked(page, 1);
  const cleaned = await saved(page, "Cleaned table");
  expect(labelsIn(cleaned)[first.row - 1]).toBe("vinegar");
  expect(await saved(page, "Table with values")).toMatch(/^.*,advice,consensus,consensus_confidence\n/);
  expect(await saved(page, "Report")).toMatch(
    /Consensus[\s\S]*What each annotator adds[\s\S]*review wines.csv --checked/,
  );
  const project = await saved(page, "Save project");
  await page.reload();
  await shows(page, "Four digits");
  await drop(page, "wines.shapley", project);
  await checked(page, 1);
  await expect(page.getByRole("alert")).toBeHidden();
  expect(await saved(page, "Cleaned table")).toBe(cleaned);
});

test("three annotators are valued, paid and worked through", async ({ page }) => {
  await openValuePage(page);
  await field(page, "Table").selectOption({ label: "Three annotators (made up)" });
  await showTab(page, "Annotators");
  await type(page, "Budget to split", 340);
  await expect(
    page
      .getByRole("table", { name: /^Annotators, in points/ })
      .getByRole("row")
      .nth(1),
  ).toContainText("168.33");
  await page.getByRole("radio", { name: "Formula" }).check();
  await expect(page.locator(".stepper")).toContainText("0.2902");
  expect(await barriers(page)).toEqual([]);
});

test("a table of votes alone opens on its consensus, which can be checked, saved and opened again", async ({
  page,
}) => {
  const lines = readFileSync(sample("annotators"), "utf8").trim().split("\n");
  const table = lines.map((line, row) => `${row ? `wine-${row}` : "id"},${line.split(",").slice(-3)}`).join("\n");
  const { rows } = json("review", fileWith(table));
  await openValuePage(page);
  await drop(page, "votes.csv", table);
  await shows(page, "votes.csv");
  await expect(page.getByText("This table has votes and no features.")).toBeVisible();
  await expect(page.getByRole("table", { name: "Who voted on this row" })).toBeVisible();
  await expect(page.getByRole("radio", { name: "Findings" })).toBeHidden();
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect(labelsIn(await saved(page, "Cleaned table"))).toEqual(rows.map(({ consensus }) => consensus));
  await page.keyboard.press("k");
  await checked(page, 1);
  expect(await saved(page, "Report")).toContain("The consensus of 320 votes");
  const project = await saved(page, "Save project");
  await page.reload();
  await shows(page, "Four digits");
  await drop(page, "votes.shapley", project);
  await checked(page, 1);
  await expect(page.locator(".how-many")).toContainText("The consensus of 320 votes");
});
