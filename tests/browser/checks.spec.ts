// Checks by a person: spot checks, a queue that learns, a trial of the advice, and files of checks.
import { readFileSync } from "node:fs";
import { fileWith, json, sample } from "../cli/run.ts";
import { barriers, expect, test } from "./app.ts";
import {
  button,
  checked,
  decided,
  field,
  finished,
  openSettings,
  review,
  saved,
  showQueue,
  valueFile,
} from "./value-page.ts";

const queue = (page) => page.getByRole("table", { name: "Review queue" });
const onScreen = async (page) => (await queue(page).locator(".row-button").allInnerTexts()).map(Number);
const learnt = (page) => expect(page.locator(".counting")).toHaveAttribute("aria-busy", "false");

/** A rule has put the boundary in the wrong place, so the columns predict every mistake. */
const POINTS = Array.from({ length: 300 }, (_, row) => [((row * 37) % 100) + 0.5, ((row * 53) % 89) + 0.5]);
const RULED = ["x,y,label", ...POINTS.map(([x, y]) => `${x},${y},${x > 25 ? "high" : "low"}`)].join("\n");
const ruledTruth = (row) => (POINTS[row - 1][0] > 50 ? "high" : "low");

const CLEAN = readFileSync(sample("breast_cancer"), "utf8").trim().split("\n");
const other = (label) => (label === "benign" ? "malignant" : "benign");
const FLIPPED = CLEAN.map((line, row) => (row % 10 === 3 ? line.replace(/\w+$/, other) : line)).join("\n");
const cleanTruth = (row) => CLEAN[row].replace(/.*,/, "");

/** Answers the rows that are put to the user, with one key each. */
async function answer(page, rows, truth) {
  const card = page.locator(".sitting");
  for (let done = 0; done < rows; done++) {
    await expect(card.getByRole("heading")).toContainText(`: ${done} of`);
    const [row] = (await card.locator(".meaning").innerText()).match(/\d+/);
    const key = card.getByRole("button", { name: truth(Number(row)), exact: true });
    await page.keyboard.press(await key.getAttribute("aria-keyshortcuts"));
  }
}

test("spot checks count what the columns cannot see, teach the queue, and serve as dev rows @quick", async ({
  page,
}) => {
  await review(page, RULED);
  await expect(page.locator(".how-many")).toContainText(/From the columns alone.*could be far higher/);
  await button(page, "How many are wrong? Check 50 rows").click();
  await expect(page.locator(".sitting")).not.toContainText(/favoured|looks like|Suspicion/);
  expect(await barriers(page)).toEqual([]);
  await answer(page, 50, ruledTruth);
  await expect(page.locator(".how-many")).toContainText(/from 50 spot checks.*more would halve it/);
  const [low, high] = (await page.locator(".how-many").innerText()).match(/\d+/g).map(Number);
  expect(low <= 75 && 75 <= high && high - low < 80).toBe(true);
  await expect(page.getByText(/Of \d+ rows labelled “high” that you checked, \d+ were “low”/)).toBeVisible();

  await page.keyboard.press("Escape");
  const shown = await onScreen(page);
  expect(shown.filter((row) => POINTS[row - 1][0] > 25 && ruledTruth(row) === "low").length).toBeGreaterThan(8);
  await expect(page.getByText(/The next 20 checks in the queue should find about/)).toBeVisible();
  for (const key of "kkk") await page.keyboard.press(key);
  await checked(page, 53);
  await learnt(page);
  expect(await onScreen(page)).toEqual(shown);

  await page.getByLabel("Value the other rows against my spot checks").click();
  await expect(page.getByText(/values against the spot checks/i)).toBeVisible();
  await page.getByRole("table", { name: "Review queue" }).locator(".row-button").last().click();
  for (const key of "ku") await page.keyboard.press(key);
  await learnt(page);
  await expect(page.getByRole("alert")).toHaveCount(0);
  await finished(page);
  const project = await saved(page, "Save project");
  expect(JSON.parse(project).values.result.rows.filter(({ value }) => value === null).length).toBeGreaterThanOrEqual(
    50,
  );
  await valueFile(page, "private.csv", project);
  await showQueue(page);
  await checked(page, 53);
  await expect(page.locator(".facts").first()).toContainText("after 53 decisions");
});

test("advice is followed only after it has survived ten checks, and undoes in one step", async ({ page }) => {
  await review(page, FLIPPED);
  await page.getByRole("button", { name: /^Follow the advice on \d+ rows/ }).click();
  await decided(page, 0);
  await answer(page, 10, cleanTruth);
  await expect(page.getByText(/The advice was right on (9|10) of the 10/)).toBeVisible();
  await expect(page.getByText(/benign loses \d+ of its \d+ rows and gains \d+/)).toBeVisible();
  await page.getByRole("button", { name: /^Change \d+ rows/ }).click();
  await checked(page, 10);
  const cleaned = (await saved(page, "Cleaned table")).trim().split("\n");
  expect(cleaned.filter((line, row) => line !== CLEAN[row]).length).toBeLessThan(20);
  await page.keyboard.press("u");
  await decided(page, 10);
});

test("advice that fails its trial changes nothing", async ({ page }) => {
  await review(page, FLIPPED);
  await page.getByRole("button", { name: /^Follow the advice on/ }).click();
  for (let row = 0; row < 10; row++) await page.keyboard.press("k");
  await expect(page.getByText("The advice was right on 0 of the 10")).toBeVisible();
  await expect(page.getByRole("button", { name: /^Change/ })).toHaveCount(0);
  await button(page, "Back to the queue").click();
  await expect(button(page, "No other row is advised to change")).toBeDisabled();
});

test("rows to check go out as a file, and come back with the command line's result", async ({ page }) => {
  await review(page, RULED);
  const [header, ...lines] = (await saved(page, "Download rows to check")).trim().split("\n");
  expect(header).toBe("row,label,given_label,x,y");
  const answers = ["-", "?", "middle"];
  const filled = lines
    .slice(0, 60)
    .map((line, at) => line.replace(",", `,${answers[at] ?? ruledTruth(parseInt(line, 10))}`));
  const file = fileWith([header, ...filled, ...lines.slice(60)].join("\n"), "checks.csv");
  await field(page, "Read checks…").setInputFiles(file);
  await checked(page, 60);
  const { verdicts, wrongRange } = json("review", fileWith(RULED), "--checked", file);
  await expect(page.locator(".how-many b")).toHaveText(verdicts[0].message);
  expect(await saved(page, "Report")).toMatch(new RegExp(`Between ${wrongRange[0]} and[\\s\\S]*--checked`));
  expect(await saved(page, "Cleaned table")).toContain(",middle\n");
  await field(page, "Read checks…").setInputFiles(fileWith("row,label\n999,low\n"));
  await expect(page.getByRole("alert")).toContainText("there is no row “999”");
  await checked(page, 60);
});

test("undo after Value again, a class filter, a reopened project and a key in the Method list", async ({ page }) => {
  await review(page);
  const [first, second] = await onScreen(page);
  for (const key of "kd") await page.keyboard.press(key);
  await button(page, "Value again").click();
  await finished(page);
  await page.keyboard.press("u");
  await expect(page.locator(".case .meaning")).toContainText(`Row ${second} is`);

  await openSettings(page);
  await field(page, "Method").focus();
  await page.keyboard.press("d");
  await decided(page, 2);
  await expect(field(page, "Method").locator("option:checked")).toHaveText("CS-Shapley");

  await field(page, "Class").selectOption({ label: "versicolor" });
  await valueFile(page, "private.csv", await saved(page, "Save project"));
  await showQueue(page);
  await expect(field(page, "Class").locator("option:checked")).toHaveText(/^All/);
  await expect(page.getByRole("region", { name: "Did it help?" }).getByLabel("Hold out for testing")).toBeEnabled();
  await page.getByText("Your decisions, latest first").click();
  await expect(page.getByText(`Row ${first}: keep (checked)`)).toBeVisible();
});
