// Sentences, pictures and measurements on the page.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { isMissing } from "../../scripts/missing.mjs";
import { root, sample, serve } from "../cli/run.ts";
import { fetchedWeights } from "../cli/weights.ts";
import { barriers, expect, test } from "./app.ts";
import { button, decided, drop, field, finished, openValuePage, saved, showQueue, shows } from "./value-page.ts";

const queue = (page) => page.getByRole("table", { name: "Review queue" });

async function openPictures(page) {
  await field(page, "Folder of pictures").setInputFiles(join(root, "tests/fixtures/pictures"));
  await shows(page, "pictures");
  await finished(page);
}

test("sentences and pictures are shown, exported and saved, and no request carries them or leaves the origin", async ({
  page,
  context,
  site,
}) => {
  const requests = [];
  context.on("request", (request) => requests.push(request));
  await openValuePage(page);
  await showQueue(page);
  await drop(
    page,
    "asked.csv",
    readFileSync(sample("questions"), "utf8").replace("calculated?,exchange_rate", "calculated?,pending_top_up"),
  );
  await expect(queue(page)).toContainText("How is an exchange rate calculated?");
  await button(queue(page), "Row 1").click();
  await expect(page.getByRole("region", { name: "The words that speak for each class" })).toContainText(
    /exchange_rate.*exchange \d+ of/,
  );
  expect(await barriers(page)).toEqual([]);

  await openPictures(page);
  await expect(queue(page).locator("img")).toHaveCount(4);
  await expect(page.locator("svg image").first()).toBeVisible();
  await button(page, "Drop").click();
  expect(await saved(page, "Table with values")).toMatch(/^path,label,shapley_value[\s\S]*round\/a\.png,round,/);
  const zipped = (await saved(page, "Cleaned pictures")).match(/(round|sharp)\/\w+\.\w{3}/g);
  expect(new Set(zipped).size).toBe(3);
  const project = await saved(page, "Save project");
  await page.reload();
  await shows(page, "Four digits");
  await drop(page, "pictures.shapley", project);
  await showQueue(page);
  await expect(page.getByRole("img", { name: "sharp/c.webp" }).first()).toBeVisible();
  expect(await saved(page, "Report")).toMatch(/to drop:<\/b> \d \((round|sharp)\//);

  const ownFile = new RegExp(`^(blob:)?${site}[\\w.-]*(\\?[0-9a-f]{8})?$`);
  expect(
    requests
      .filter((request) => request.method() !== "GET" || !ownFile.test(request.url()))
      .map((request) => request.url()),
  ).toEqual([]);
});

test("with the weights, given, kept or served, the features are timm's", async ({ page }) => {
  const weights = await fetchedWeights();
  test.skip(isMissing("The file of ResNet-18's weights", weights));
  const expectTimms = async () => {
    await expect(field(page, "Keep ResNet-18’s weights in this browser")).toBeVisible();
    const [, { pictures }] = JSON.parse(
      Buffer.from(JSON.parse(await saved(page, "Save project")).files.file, "base64"),
    );
    const dot = (a, b) => a.reduce((sum, x, at) => sum + x * b[at], 0);
    const recorded = JSON.parse(readFileSync(join(root, "tests/fixtures/timm.json")));
    expect(pictures).toHaveLength(4);
    for (const { path, features: ours } of pictures) {
      const theirs = recorded[path];
      expect.soft(dot(ours, theirs) / Math.sqrt(dot(ours, ours) * dot(theirs, theirs)), path).toBeGreaterThan(0.999);
    }
  };
  await openValuePage(page);
  await openPictures(page);
  await showQueue(page);
  await button(page, "Keep").click();
  await drop(page, "pictures.shapley", await saved(page, "Save project"));
  await expect(page.getByText("so open their folder or zip again first")).toBeVisible();
  await openPictures(page);
  await field(page, "Give the weights file…").setInputFiles(weights);
  await field(page, "Keep ResNet-18’s weights in this browser").check();
  await expect(page.getByText("Storing…")).toBeHidden();
  await expectTimms();
  await decided(page, 1);
  await page.reload();
  await shows(page, "Four digits");
  await openPictures(page);
  await expectTimms();

  const { url, stop } = await serve(undefined, "--weights", weights);
  await openValuePage(page, url);
  await openPictures(page);
  await expectTimms().finally(stop);
});

test("a measurement is cut into bands in one click, and the text beside it is used", async ({ page }) => {
  await openValuePage(page);
  const lines = Array.from(
    { length: 60 },
    (_, row) => `${(row * 7) % 13},it has ${row} rooms and a view,${(row * 11) % 60}.5`,
  );
  await drop(page, "homes.csv", ["x,note,price", ...lines].join("\n"));
  await field(page, "Read it as").selectOption({ label: "Bands" });
  await expect(page.getByText(/not for a regression/)).toBeVisible();
  await expect(page.getByRole("table", { name: "Rows and their values" })).toContainText("rooms and a view");
});
