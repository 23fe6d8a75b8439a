import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { root } from "../cli/run.ts";
import { expect, oneFile, test } from "./app.ts";
import { button, drop, faultyIris, field, finished, openValuePage, saved, valueFile } from "./value-page.ts";

const VERSION_1 = readFileSync(join(root, "tests/fixtures/version-1.shapley"), "utf8");
const MARKUP = "<img src=x onerror=alert(1)>";

const queue = (page) => page.getByRole("table", { name: "Review queue" });
const firstRows = async (page) => (await queue(page).locator(".row-button").allInnerTexts()).map(Number);
const decided = (page, count) => expect(page.locator(".decided")).toHaveText(`${count} decided.`);
const showQueue = (page) => page.getByRole("radio", { name: /^Wrong labels/ }).check();

async function review(page, table = faultyIris()) {
  await openValuePage(page);
  await valueFile(page, "private.csv", table);
  await showQueue(page);
}

test("the whole journey fixes the labels, and no request carries data or leaves the origin", async ({
  page,
  context,
  site,
}) => {
  const requests = [];
  context.on("request", (request) => requests.push(request));
  await review(page);
  await expect(page.getByText("About 2 of the 150 labels look wrong.")).toBeVisible();
  await expect(page.getByRole("table", { name: "Test accuracy before and after" })).toHaveCount(0);
  const order = await firstRows(page);
  expect(order.slice(0, 2).sort()).toEqual([20, 5]);
  await expect(page.locator(".meaning")).toContainText("but it looks like setosa");
  await expect(page.getByText(`Why does the model disagree with row ${order[0]}?`)).toBeVisible();

  await button(queue(page), `Row ${order[0]}`).click();
  for (const key of "rrdku") await page.keyboard.press(key);
  await decided(page, 3);
  expect(await firstRows(page)).toEqual(order);
  await button(page, "Value again").click();
  await expect(page.getByText("No labels look wrong.")).toBeVisible();
  await finished(page);

  const original = faultyIris().trim().split("\n");
  const mended = original.map((line, row) => (row === 5 || row === 20 ? line.replace("virginica", "setosa") : line));
  expect((await saved(page, "Cleaned table")).trim().split("\n")).toEqual(mended.toSpliced(order[2], 1));
  const annotated = (await saved(page, "Table with values")).trim().split("\n");
  expect(annotated.map((line) => line.split(",").slice(0, 5).join())).toEqual(original);
  expect(annotated[5]).toMatch(/,relabel,setosa$/);
  await saved(page, "Save project");
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("table", { name: "Settings" })).toContainText("Seed0");
  await expect(page.getByText("Row 5: relabel as setosa")).toBeVisible();

  expect(page.url()).toBe(`${site}#/value`);
  expect(requests.length).toBeGreaterThan(5);
  const ownFile = new RegExp(`^(blob:)?${site}[\\w.-]*(\\?[0-9a-f]{8})?$`);
  const suspect = requests.filter((request) => request.method() !== "GET" || !ownFile.test(request.url()));
  expect(suspect.map((request) => request.url())).toEqual([]);
});

for (const [name, address] of Object.entries({ "the site": "", "the one file": oneFile })) {
  test(`a worker of ${name} cannot reach another server`, async ({ page, context }) => {
    const reached = [];
    const other = createServer((request, reply) => reply.end(String(reached.push(request.url)))).listen(0, "127.0.0.1");
    await once(other, "listening");
    const url = `http://127.0.0.1:${other.address().port}`;
    // The pool may end a worker just after a run, which would cut its attempt short.
    await page.addInitScript(() => {
      Worker.prototype.terminate = () => {};
    });
    await openValuePage(page, address);
    const attempt = (url) =>
      fetch(url, { mode: "no-cors" }).then(
        () => "reached",
        () => "blocked",
      );
    expect(page.workers().length).toBeGreaterThan(1);
    for (const sender of [page, ...page.workers()])
      expect(await sender.evaluate(attempt, `${url}/leak`)).toBe("blocked");
    // The same call from a page with no policy shows that the server would have answered.
    const unbound = await context.newPage();
    await unbound.goto(`${url}/page`);
    expect(await unbound.evaluate(attempt, `${url}/control`)).toBe("reached");
    expect(reached).not.toContain("/leak");
    other.close();
  });
}

test("bulk decisions undo in one step, and held-out rows judge them", async ({ page }) => {
  await review(page);
  await page
    .getByRole("region", { name: "Did it help?" })
    .getByLabel("Hold out for testing")
    .selectOption({ index: 2 });
  await expect(page.getByText("of the 120 labels")).toBeVisible();
  await page.getByRole("button", { name: /^Tick the/ }).click();
  await button(page, "Relabel all").click();
  await expect(page.locator(".decided")).not.toHaveText("0 decided.");
  await expect(page.getByRole("table", { name: "Test accuracy before and after" })).toContainText(/All30/);
  await button(page, "Undo").click();
  await decided(page, 0);
});

test("markup stays text on the page, and formulas stay text in an export", async ({ page }) => {
  await review(
    page,
    faultyIris().replace("sepal_length", MARKUP).replaceAll("setosa", "=cmd()").replace("5.1,", "-5.1,"),
  );
  await expect(page.getByLabel("The row’s cells")).toContainText(MARKUP);
  await expect(page.getByText(/^Why does the model/)).toBeVisible();
  await expect(page.locator("main img")).toHaveCount(0);
  expect((await saved(page, "Table with values")).split("\n")[1]).toMatch(/^-5\.1,3\.5,1\.4,0\.2,'=cmd\(\),/);
});

test("a version 1 project opens whole, and what it saves opens the same", async ({ page }) => {
  await openValuePage(page);
  await valueFile(page, "private.csv", VERSION_1);
  await showQueue(page);
  await decided(page, 3);
  const project = await saved(page, "Save project");
  expect(JSON.parse(project)).toMatchObject({ version: 2, decisions: JSON.parse(VERSION_1).decisions });
  const table = await saved(page, "Table with values");
  expect(table).toContain(String(JSON.parse(VERSION_1).values.rows[0].worth.value));
  await page.reload();
  await finished(page);
  await valueFile(page, "private.csv", project);
  expect(await saved(page, "Table with values")).toBe(table);
});

test("a damaged or newer project is refused, and the work stays", async ({ page }) => {
  await review(page);
  await button(page, "Drop").click();
  const changed = (change) => JSON.stringify({ ...JSON.parse(VERSION_1), ...change });
  const refusals = {
    "cut short": VERSION_1.slice(0, 5000),
    "newer Shapley Lab": changed({ version: 3 }),
    "“choices” is missing or wrong": changed({ choices: 3 }),
    "a row that its table lacks": changed({ decisions: [[999, { action: "drop" }]] }),
  };
  for (const [cause, text] of Object.entries(refusals)) {
    await drop(page, "work.shapley", text);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
  await decided(page, 1);
});

test("work is kept across a reload only on request, and unsaved decisions bring a warning", async ({ page }) => {
  await review(page);
  await button(page, "Drop").click();
  const [warning] = await Promise.all([
    page.waitForEvent("dialog"),
    page.evaluate(() => setTimeout(() => location.reload())),
  ]);
  expect(warning.type()).toBe("beforeunload");
  await warning.dismiss();

  await page.getByLabel("Keep this work in this browser").check();
  await expect(page.getByText("Unsaved decisions")).toHaveCount(0);
  await page.reload();
  await showQueue(page);
  await decided(page, 1);
  await button(page, "Forget it").click();
  await saved(page, "Save project");
  await page.reload();
  await expect(field(page, "Table").locator("option:checked")).toHaveText("Breast cancer");
});

async function keepOneDecision(page) {
  await review(page);
  await button(page, "Drop").click();
  await page.getByLabel("Keep this work in this browser").check();
  await expect(page.getByText("Unsaved decisions")).toHaveCount(0);
}

test("another table asks before it replaces the work kept in the browser, after a reload too", async ({ page }) => {
  await keepOneDecision(page);
  for (let visit = 0; visit < 2; visit++) {
    const asked = page.waitForEvent("dialog").then((question) => question.dismiss());
    await drop(page, "other.csv", faultyIris());
    await asked;
    await page.reload();
    await showQueue(page);
    await decided(page, 1);
  }
});

test("kept work survives a reload on the Compare page", async ({ page }) => {
  await keepOneDecision(page);
  await page.getByRole("link", { name: "Compare" }).click();
  await page.reload();
  await expect(field(page, "Table").locator("option:checked")).toHaveText("private.csv");
  await expect(page.getByText("without your decisions")).toBeVisible();
});

test("a project opens on the Compare page, and is valued on Value if it has no values", async ({ page }) => {
  await page.goto("#/compare");
  await expect(field(page, "Table").locator("option:checked")).toHaveText("Breast cancer");
  await drop(page, "work.shapley", JSON.stringify({ ...JSON.parse(VERSION_1), values: undefined }));
  await expect(field(page, "Table").locator("option:checked")).toHaveText("private.csv");
  await page.getByRole("link", { name: "Value", exact: true }).click();
  await finished(page);
  await showQueue(page);
  await decided(page, 3);
});

test("a reopened project goes on at an undecided row, and any decision can be taken back", async ({ page }) => {
  await openValuePage(page);
  await valueFile(page, "private.csv", VERSION_1);
  await showQueue(page);
  await button(page, "Keep").click();
  await decided(page, 4);
  const [dropped] = JSON.parse(VERSION_1).decisions.find(([, { action }]) => action === "drop");
  await button(page, "Value again").click();
  await expect(page.getByText("This is the earlier queue")).toHaveCount(0);
  await page.getByText("Your decisions, latest first").click();
  await button(page, `Take back row ${dropped}`).click();
  await decided(page, 3);
  expect((await saved(page, "Cleaned table")).trim().split("\n")).toHaveLength(51);
});

test("keys in the list of labels, a held key and the redo key decide nothing", async ({ page }) => {
  await review(page);
  await field(page, "New label").press("End");
  await expect(field(page, "New label").locator("option:checked")).toHaveText("versicolor");
  await decided(page, 0);
  await button(page, "Relabel as").click();
  await expect(queue(page).getByTitle("relabel as versicolor")).toBeVisible();
  for (let press = 0; press < 4; press++) await page.keyboard.down("d");
  await page.keyboard.press("Control+Shift+Z");
  await decided(page, 2);
});

test("long names leave the classes distinct, the decisions in sight and numbers whole", async ({ page }) => {
  const long = faultyIris()
    .replace("sepal_length", "length_of_the_sepal_as_measured_in_the_field_in_centimetres")
    .replace(/setosa|versicolor|virginica/g, "Flower of the genus Iris $& as named in the field");
  await review(page, long);
  await button(page, "Drop").click();
  await expect(queue(page).locator("td.name").first()).toHaveText(/^…virginica/);
  expect(await queue(page).evaluate((table) => table.offsetWidth - table.parentElement.clientWidth)).toBeLessThan(2);
  const [first, second] = await page
    .locator(".row-cells dd")
    .evaluateAll((all) => all.map((dd) => dd.getBoundingClientRect().width));
  expect(first).toBeCloseTo(second, 0);
});
