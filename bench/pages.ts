// What a person waits for in Chromium.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { chromium, type Page } from "@playwright/test";
import { dragTimes } from "./drag.ts";
import { halves, readSet, writeSplit } from "./splits.ts";
import { CLI, markdown, median, secondsOf } from "./support.ts";

async function openValuePage(page: Page): Promise<void> {
  await page.goto(new URL("#/value", page.url()).href);
  await page.reload();
  await page.getByText("The ranking is settled").waitFor();
}

const drop = (page: Page, file: string) => page.locator("input[type=file]").first().setInputFiles(file);

async function thousandRows(page: Page, data: string): Promise<number> {
  const { header, rows } = await readSet(data, "cifar10");
  const { train } = await writeSplit(header, halves(rows, 1000, "page")[0], []);
  await openValuePage(page);
  await page.getByLabel("Run").selectOption("rounds");
  await page.getByText("500 rounds").first().waitFor();
  return secondsOf(async () => {
    await drop(page, train);
    await page.getByText("1,000 rows").first().waitFor();
    await page.locator('[data-phase="finished"]').waitFor();
  });
}

async function firstQueue(page: Page, file: string): Promise<number> {
  await openValuePage(page);
  await page.getByRole("radio", { name: "Wrong labels" }).check();
  return secondsOf(async () => {
    await drop(page, file);
    await page.getByText("7,043 rows").first().waitFor();
    await page.getByRole("button", { name: "Keep", exact: false }).first().waitFor({ timeout: 120_000 });
  });
}

export async function pages(data: string): Promise<string> {
  const server = spawn(process.execPath, [CLI, "serve", "--port", "0"]);
  const [url = ""] = String(await once(server.stdout, "data")).match(/http\S+/) ?? [];
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
  try {
    const page = await browser.newPage({ viewport: { width: 1366, height: 900 } });
    await page.goto(url);
    const drags = await dragTimes(page);
    const lines = [
      ["Dragging one of 60 points to new values on screen, median", median(drags)],
      ["The same, slowest", Math.max(...drags)],
      ["Dropping 1,000 rows of cifar10 to 500 rounds done", 1000 * (await thousandRows(page, data))],
    ];
    const churn = join(data, "../wild/Telco-Customer-Churn.csv");
    if (existsSync(churn))
      lines.push(["Dropping 7,043 rows of Telco churn to a review queue", 1000 * (await firstQueue(page, churn))]);
    return markdown(["From, to", "ms"], lines);
  } finally {
    await browser.close();
    server.kill();
  }
}
