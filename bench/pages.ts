// What a person waits for in Chromium.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { chromium, type Page } from "@playwright/test";
import { questions } from "./beyond.ts";
import { dragTimes, stageDragTimes } from "./drag.ts";
import { tenSources } from "./sources.ts";
import { halves, readSet, writeSplit } from "./splits.ts";
import { CLI, markdown, median, secondsOf } from "./support.ts";

const finished = (page: Page) => page.locator('[data-status="done"]').waitFor();

async function openValuePage(page: Page): Promise<void> {
  await page.goto(new URL("#/value", page.url()).href);
  await page.reload();
  await page.getByRole("radio", { name: "Values" }).check();
  await finished(page);
}

/** Milliseconds from loading the page to the first findings about its sample. */
async function firstFindings(page: Page): Promise<number> {
  await page.goto(new URL("#/value", page.url()).href);
  await page.reload();
  await page.getByRole("list", { name: "Findings" }).waitFor();
  return page.evaluate(() => performance.now());
}

const drop = (page: Page, file: string) => page.locator("input[type=file]").first().setInputFiles(file);

/** Milliseconds to the first picture of the values, and to a settled ranking. */
async function settling(page: Page): Promise<[number, number]> {
  await openValuePage(page);
  const started = performance.now();
  await drop(page, "www/samples/breast_cancer.csv");
  await page.getByRole("option", { name: "breast_cancer.csv" }).waitFor({ state: "attached" });
  await page.getByRole("img", { name: /^Every row’s value/ }).waitFor();
  const first = performance.now() - started;
  await page.getByText("The ranking is settled.").waitFor();
  return [first, performance.now() - started];
}

async function thousandRows(page: Page, data: string): Promise<number> {
  const { header, rows } = await readSet(data, "cifar10");
  const { train } = await writeSplit(header, halves(rows, 1000, "page")[0], []);
  await openValuePage(page);
  await page.getByText(/^Settings: /).click();
  await page.getByLabel("Run", { exact: true }).selectOption({ label: "A set number of rounds" });
  await finished(page);
  return secondsOf(async () => {
    await drop(page, train);
    await page.getByText("1,000 rows").first().waitFor();
    await finished(page);
  });
}

/** Milliseconds from pressing Stop, in a long run on the open table, to the last change on the page. */
async function stopTime(page: Page): Promise<number> {
  await page.getByLabel("Rounds").fill("100000");
  await page.getByLabel("Rounds").press("Enter");
  await page.waitForTimeout(2000);
  return page.locator(".progress-line").evaluate(async (line) => {
    const pressed = performance.now();
    let changed = pressed;
    const note = () => {
      changed = performance.now();
    };
    new MutationObserver(note).observe(document.body, { subtree: true, characterData: true, attributes: true });
    line.querySelector("button")?.click();
    await new Promise((resolve) => setTimeout(resolve, 2000));
    return changed - pressed;
  });
}

async function firstQueue(page: Page, file: string, rows: string): Promise<number> {
  await openValuePage(page);
  await page.getByRole("radio", { name: "Wrong labels" }).check();
  return secondsOf(async () => {
    await drop(page, file);
    await page.getByText(`${rows} rows`).first().waitFor();
    await page.getByRole("button", { name: "Keep", exact: true }).waitFor({ timeout: 120_000 });
  });
}

/** Each is two questions of one intent, so that no two are alike. */
async function manySentences(): Promise<string> {
  const deck = (await questions()).sort((a, b) => a.label.localeCompare(b.label));
  const pair = (index: number) => {
    const own = deck.filter(({ label }) => label === deck[index % deck.length]?.label);
    const halves = [index, index + 1 + Math.floor(index / deck.length)].map((at) =>
      own[at % own.length]?.cells.replaceAll('"', ""),
    );
    return { cells: `"${halves.join(" ")}"`, label: own[0]?.label ?? "" };
  };
  return (
    await writeSplit(
      "text,label",
      Array.from({ length: 2000 }, (_, index) => pair(index)),
      [],
    )
  ).train;
}

async function sourcesTime(page: Page, data: string): Promise<number> {
  const { train, dev } = await tenSources(data, "cifar10");
  await openValuePage(page);
  await drop(page, train);
  await page.getByText("2,000 rows").first().waitFor();
  await page.getByText("Columns, dev and test files").click();
  await page.getByLabel("Add a dev file…").setInputFiles(dev);
  await page.getByText("Remove the dev file").waitFor();
  return secondsOf(async () => {
    await page.getByLabel("Role of vendor").selectOption({ label: "Source" });
    await page.getByText("Exact, from all 1,024 sets").waitFor();
  });
}

export async function pages(data: string): Promise<string> {
  const server = spawn(process.execPath, [CLI, "serve", "--port", "0"]);
  const [url = ""] = String(await once(server.stdout, "data")).match(/http\S+/) ?? [];
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
  try {
    const page = await browser.newPage({ viewport: { width: 1366, height: 900 } });
    await page.goto(url);
    const stage = await stageDragTimes(page);
    const drags = await dragTimes(page);
    const [first, settled] = await settling(page);
    const lines = [
      ["Dragging the point on the stage to all three views, median", median(stage)],
      ["The same, slowest", Math.max(...stage)],
      ["Dragging one of 60 points to new values on screen, median", median(drags)],
      ["The same, slowest", Math.max(...drags)],
      ["Opening Value to its first findings", await firstFindings(page)],
      ["Dropping the 569 rows of breast cancer to a first picture", first],
      ["The same, to a settled ranking", settled],
      ["Dropping 1,000 rows of cifar10 to 500 rounds done", 1000 * (await thousandRows(page, data))],
      ["Pressing Stop on that table to the final values", await stopTime(page)],
      [
        "Naming the column of 10 sources, in 2,000 rows of cifar10, to exact values",
        1000 * (await sourcesTime(page, data)),
      ],
      ["Dropping 2,000 sentences to a review queue", 1000 * (await firstQueue(page, await manySentences(), "2,000"))],
    ];
    const churn = join(data, "../wild/Telco-Customer-Churn.csv");
    if (existsSync(churn))
      lines.push([
        "Dropping 7,043 rows of Telco churn to a review queue",
        1000 * (await firstQueue(page, churn, "7,043")),
      ]);
    return markdown(["From, to", "ms"], lines);
  } finally {
    await browser.close();
    server.kill();
  }
}
