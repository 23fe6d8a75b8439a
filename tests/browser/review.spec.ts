import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { root } from "../cli/run.ts";
import { expect, oneFile, test } from "./app.ts";
import {
  button,
  checked,
  decided,
  drop,
  faultyIris,
  field,
  finished,
  openValuePage,
  review,
  saved,
  showQueue,
  shows,
  showTab,
  valueFile,
} from "./value-page.ts";

const VERSION_1 = readFileSync(join(root, "tests/fixtures/version-1.shapley"), "utf8");
const MARKUP = "<img src=x onerror=alert(1)>";

const queue = (page) => page.getByRole("table", { name: "Review queue" });
const firstRows = async (page) => (await queue(page).locator(".row-button").allInnerTexts()).map(Number);

test("the whole journey fixes the labels, and no request carries data or leaves the origin", async ({
  page,
  context,
  site,
}) => {
  const requests = [];
  context.on("request", (request) => requests.push(request));
  await review(page);
  await expect(page.getByText("From the columns alone, about 2 labels look wrong.")).toBeVisible();
  await expect(page.getByRole("table", { name: "Test accuracy before and after" })).toHaveCount(0);
  const order = await firstRows(page);
  expect(order.slice(0, 2).sort()).toEqual([20, 5]);
  await expect(page.locator(".case .meaning")).toContainText("but it looks like setosa");
  await expect(page.getByText(`Why does the model disagree with row ${order[0]}?`)).toBeVisible();

  await button(queue(page), `Row ${order[0]}`).click();
  for (const key of "rrdku") await page.keyboard.press(key);
  await decided(page, 3);
  expect(await firstRows(page)).toEqual(order);
  await button(page, "Value again").click();
  await expect(page.locator(".how-many")).toContainText("Your 2 checks found 2 wrong labels");
  await finished(page);

  const original = faultyIris().trim().split("\n");
  const mended = original.map((line, row) => (row === 5 || row === 20 ? line.replace("virginica", "setosa") : line));
  expect((await saved(page, "Cleaned table")).trim().split("\n")).toEqual(mended.toSpliced(order[2], 1));
  const annotated = (await saved(page, "Table with values")).trim().split("\n");
  expect(annotated.map((line) => line.split(",").slice(0, 5).join())).toEqual(original);
  expect(annotated[5]).toMatch(/,relabel,setosa,.* after 3 decisions,relabel$/);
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
    await page.locator(".meaning").waitFor();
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
  await expect(page.getByText("1 to 10 of 120")).toBeVisible();
  for (const row of (await firstRows(page)).slice(0, 2)) await field(page, `Tick row ${row}`).check();
  await button(page, "Relabel all").click();
  await decided(page, 2);
  await checked(page, 0);
  await expect(page.getByRole("table", { name: "Test accuracy before and after" })).toContainText(/All30/);
  await button(page, "Value again").click();
  await expect(page.getByText(/too few test rows to tell/)).toBeVisible();
  expect(await saved(page, "Report")).toMatch(/rows? to relabel as setosa[\s\S]*too few test rows/);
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
  expect(JSON.parse(project)).toMatchObject({ version: 5, decisions: JSON.parse(VERSION_1).decisions });
  const table = await saved(page, "Table with values");
  expect(table).toContain(String(JSON.parse(VERSION_1).values.rows[0].worth.value));
  await page.reload();
  await shows(page, "Four digits");
  await valueFile(page, "private.csv", project);
  expect(await saved(page, "Table with values")).toBe(table);
});

test("a damaged or newer project is refused, and the work stays", async ({ page }) => {
  await review(page);
  await button(page, "Drop").click();
  const changed = (change) => JSON.stringify({ ...JSON.parse(VERSION_1), ...change });
  const refusals = {
    "cut short": VERSION_1.slice(0, 5000),
    "newer Shapley Lab": changed({ version: 99 }),
    "“choices” is missing or wrong": changed({ choices: 3 }),
    "a row that its table lacks": changed({ decisions: [[999, { action: "drop" }]] }),
  };
  for (const [cause, text] of Object.entries(refusals)) {
    await drop(page, "work.shapley", text);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
  await decided(page, 1);
});

test("a project opens on the Compare page, and is valued on Value if it has no values", async ({ page }) => {
  await page.goto("#/compare");
  await expect(field(page, "Table").locator("option:checked")).toHaveText("Wine");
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
  await finished(page);
  await page.getByText("Your decisions, latest first").click();
  await button(page, `Take back row ${dropped}`).click();
  await decided(page, 3);
  expect((await saved(page, "Cleaned table")).trim().split("\n")).toHaveLength(51);
});

test("keys in the list of labels and a held key decide nothing, and undo can be redone", async ({ page }) => {
  await review(page);
  await field(page, "New label").press("End");
  await expect(field(page, "New label").locator("option:checked")).toHaveText("versicolor");
  await decided(page, 0);
  await button(page, "Relabel as").click();
  await expect(queue(page).getByTitle("relabel as versicolor")).toBeVisible();
  for (let press = 0; press < 4; press++) await page.keyboard.down("d");
  await decided(page, 2);
  await page.keyboard.press("Control+Z");
  await decided(page, 1);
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

test("a double click decides one row, keys decide the ticked rows, and keys work after a click", async ({ page }) => {
  await review(page);
  const order = await firstRows(page);
  await button(page, "Drop").dblclick();
  await decided(page, 1);
  for (const row of order.slice(3, 6)) await field(page, `Tick row ${row}`).check();
  await page.keyboard.press("d");
  await decided(page, 4);
  await button(page, "Keep").click();
  await page.keyboard.press("ArrowDown");
  await expect(page.locator(".meaning")).toContainText(`Row ${order[7]} is`);
  await field(page, "Class").focus();
  await field(page, "Class").selectOption({ label: "versicolor" });
  await page.keyboard.press("r");
  await expect(queue(page).locator(".badge.relabel")).toHaveCount(1);
});

test("decisions that leave one class can be taken back in the reopened project", async ({ page }) => {
  await review(page, "x,label\n1.5,a\n2.5,a\n1,a\n3,a\n9,b\n");
  await button(queue(page), "Row 5").click();
  await button(page, "Drop").click();
  await button(page, "Value again").click();
  await finished(page);
  const project = await saved(page, "Save project");
  await page.reload();
  await shows(page, "Four digits");
  await valueFile(page, "private.csv", project);
  await showQueue(page);
  await page.getByText("Your decisions, latest first").click();
  await button(page, "Take back row 5").click();
  await button(page, "Value again").click();
  await expect(button(queue(page), "Row 5")).toBeVisible();
});

test("a row with a blank label can be given one", async ({ page }) => {
  await review(page, faultyIris().replace("setosa", ""));
  await page.getByText("Give a label to 1 row").click();
  await field(page, "Label of row 1").selectOption({ label: "setosa" });
  await button(page, "Value again").click();
  await showTab(page, "Values");
  await expect(page.getByText("1 to 10 of 150").first()).toBeVisible();
  expect(await saved(page, "Cleaned table")).toBe(faultyIris());
});

test("holding out a share asks first, spares decided rows, and Compare says which rows it uses", async ({ page }) => {
  await review(page);
  for (let row = 0; row < 20; row++) await page.keyboard.press("k");
  await decided(page, 20);
  const asked = page.waitForEvent("dialog").then((question) => question.accept());
  await page
    .getByRole("region", { name: "Did it help?" })
    .getByLabel("Hold out for testing")
    .selectOption({ index: 2 });
  await asked;
  await expect(page.getByRole("table", { name: "Test accuracy before and after" })).toBeVisible();
  await finished(page);
  const { decisions, values } = JSON.parse(await saved(page, "Save project"));
  const heldOut = values.result.rows.filter(({ value }) => value === null).map(({ row }) => row);
  expect(heldOut.length).toBeGreaterThan(15);
  expect(decisions.filter(([row]) => heldOut.includes(row))).toEqual([]);
  await page.getByRole("link", { name: "Compare" }).click();
  await expect(page.locator(".facts")).toContainText(`The test rows are the ${heldOut.length} rows held out`);
});
