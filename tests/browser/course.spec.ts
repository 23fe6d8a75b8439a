// One path through the lessons: the front door, links, and work that is never lost on the way.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../cli/run.ts";
import { barriers, expect, test } from "./app.ts";
import { button, copied, exhibit, go, openGame, overflow, shares, worth } from "./learn-page.ts";

const link = (page, name) => page.getByRole("link", { name, exact: true });

test("the front door has a way in for each reader, and a picture for shared links", async ({ page, request }) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  await page.goto("./");
  expect(await barriers(page)).toEqual([]);
  const picture = await page.locator('meta[property="og:image"]').getAttribute("content");
  expect((await request.get(picture)).headers()["content-type"]).toBe("image/png");
  for (const [way, address] of [
    ["Start the course", /learn\?step=taxi$/],
    ["Explore CS-Shapley", /explore\?step=stage$/],
    ["Value a table", /value$/],
  ]) {
    await expect(link(page, way)).toBeInViewport({ ratio: 1 });
    await link(page, way).click();
    await expect(page).toHaveURL(address);
    await link(page, "Shapley Lab").click();
  }
  await page.goto("./?embed=cube");
  await expect(page.locator(".cube")).toBeVisible();
});

test("every term of the glossary leads to a screen, and every link of the manual to a heading", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  const addresses = (selector) => page.locator(selector).evaluateAll((all) => all.map(({ hash }) => hash));
  await page.goto("#/glossary");
  await expect(page.getByText("@software")).toBeVisible();
  expect([await barriers(page), await overflow(page)]).toEqual([[], 0]);
  for (const address of new Set(await addresses("dt a"))) {
    await page.goto(address);
    await expect(page.locator(".lessons [aria-current], .screens [aria-current]").last()).toHaveAttribute(
      "href",
      new RegExp(`${address.split("?")[1]}$`),
    );
  }
  await link(page, "Manual").click();
  await expect(page.locator("h1")).toHaveText("Teaching with it");
  expect(await barriers(page)).toEqual([]);
  const within = new Set();
  for (const address of await addresses(".manual nav a")) {
    await page.goto(address);
    await expect(page.locator(".manual [aria-current]")).toHaveAttribute("href", address);
    expect(await overflow(page), address).toBe(0);
    for (const found of await addresses('.manual article a[href^="#"]')) within.add(found);
  }
  for (const address of within) {
    const params = new URLSearchParams(address.split("?")[1]);
    await page.goto(address);
    await expect(page.locator(".manual [aria-current]")).toHaveAttribute("href", `#/manual?page=${params.get("page")}`);
    if (params.has("at")) await expect(page.locator(`[id="${params.get("at")}"]`), address).toBeVisible();
  }
});

test("a link holds only what was changed, and the chosen point", async ({ page, context }) => {
  await openGame({ page });
  expect(await copied(page, "Copy link")).toMatch(/#\/learn\?step=game$/);
  await worth(page, "Ada").fill("7/3");
  await expect(shares(page).first()).toContainText("7/9");
  expect(new URL(await copied(page, "Copy link")).hash.length).toBeLessThan(110);

  await page.goto("#/explore?step=playground");
  await page.locator('[data-row="7"]').click();
  await page.getByRole("application").press("ArrowUp");
  const shared = await copied(page, button(page, "Copy link"));
  expect(new URL(shared).hash.length).toBeLessThan(280);
  const other = await context.newPage();
  await other.goto(shared);
  await expect(other.locator(".readout")).toContainText("Point 7,");
  await expect(other.locator(".handle > title")).toHaveText(await page.locator(".handle > title").allTextContents());
});

test("Back, and links between pages, keep the reader's work, but another's link replaces it", async ({ page }) => {
  await page.goto("#/learn");
  await page.getByRole("link", { name: /^Next/ }).click();
  await worth(page, "Ada").fill("15");
  await expect(shares(page).first()).toHaveText("5");
  await page.goBack();
  await expect(page.getByRole("slider", { name: "Ada’s home" })).toHaveAttribute("aria-valuenow", "15");

  await go(page, "classes");
  await page.getByRole("link", { name: "Next: CS-Shapley" }).click();
  await button(page, "Put i among class B").click();
  await page.getByRole("link", { name: /By hand/ }).click();
  await link(page, "six orders").click();
  await expect(page.getByRole("img", { name: "Six orders" })).toHaveAccessibleName(/Ada adds 15/);
  await go(page, "classes");
  await page.getByRole("link", { name: "Next: CS-Shapley" }).click();
  await expect(button(page, "Put i back")).toBeVisible();

  const theirs = Buffer.from(JSON.stringify({ names: ["Di", "Ben", "Cy"] })).toString("base64url");
  await page.goto(`#/learn?step=game&v=2&s=${theirs}`);
  await expect(worth(page, "Di")).toHaveValue("12");
  await page.goBack();
  await page.goBack();
  await page.getByRole("link", { name: /A fair split/ }).click();
  await expect(page.getByRole("slider", { name: "Ada’s home" })).toHaveAttribute("aria-valuenow", "15");
});

test("the footer's Next shows the average before it moves on", async ({ page }) => {
  await page.goto("#/learn?step=orders");
  await link(page, "Next: Take the average").click();
  await expect(page.locator(".means b")).toHaveText(["4", "7", "19"]);
  await link(page, "Next: One player’s share").click();
  await link(page, "Next: Take the average").click();
  await expect(page.locator(".stepper")).toContainText("That is the Shapley value");
});

test("a reader's own game is read as gains or costs, and a rounded sum says so", async ({ page }) => {
  await openGame({ page });
  for (const [members, typed] of Object.entries({
    Ada: "0.1",
    Ben: "0.1",
    Cy: "0.2",
    "Ada and Ben": "0.3",
    "Ada and Cy": "0.5",
    "Ben and Cy": "0.5",
    "Ada, Ben and Cy": "1",
  }))
    await worth(page, members).fill(typed);
  await expect(page.getByText("0.283 + 0.283 + 0.433 ≈ 1")).toBeVisible();
  await go(page, "core");
  await expect(page.getByText("Ada gets all")).toBeVisible();
  await expect(page.getByText("The Shapley value is in the core")).toBeVisible();
  await page.getByRole("radio", { name: "Costs to pay" }).check();
  await expect(page.getByText("The core is empty")).toBeVisible();
});

test("the additive model names its own value function, and the example can be restored", async ({ page }) => {
  await page.goto("#/learn?step=shap");
  await page.getByLabel("Coefficient of Wind").fill("10");
  await button(page, "Restore the example").click();
  await expect(page.getByLabel("Coefficient of Wind")).toHaveValue("-6");
  await go(page, "additive");
  await expect(page.locator(".written dd").nth(1)).toContainText("rest");
  await go(page, "averages");
  await page.getByRole("radio", { name: "Conditional" }).check();
  await go(page, "additive");
  await expect(page.locator(".written dd").nth(1)).toContainText(/[|∣]/);
});

test("practice and homework each keep their own number and key, and worksheets ask for a name", async ({ page }) => {
  await page.goto("#/learn?step=practice");
  await page.getByLabel("Game number").fill("7");
  await page.getByLabel("Game number").press("Enter");
  await button(page, "Show the working").click();
  await go(page, "homework");
  await expect(page.getByLabel("Set number")).toHaveValue("1");
  await expect(button(page, "Show the key")).toBeVisible();
  await page.emulateMedia({ media: "print" });
  for (const address of ["learn?step=homework", "learn?step=practice", "explore?step=hand"]) {
    await page.goto(`#/${address}`);
    await expect(page.getByText("Name: __")).toBeVisible();
  }
});

test("tomato C shows what the lessons say of it", async ({ page }) => {
  await page.goto("#/learn?step=rows");
  const values = exhibit(page, "rows").locator("tbody td");
  await expect(values).toHaveText(["0.35", "0.3", "0.05"]);
  await expect(page.getByText("A and B alone get 10 of 10 right, and with C they get 7.")).toBeVisible();
  await go(page, "classes");
  const charts = page.getByRole("img", { name: /^Change in dev tomatoes/ });
  await expect(charts.last()).toHaveAccessibleName(/Own class: −2; Other class: −1/);
  for (const row of [0, 1]) await expect(charts.nth(row)).toHaveAccessibleName(/Own class: \+/);
});

test("a penguin's cube, orders and waterfall agree with the shap package, and follow the reader's pick", async ({
  page,
}) => {
  const { probability } = JSON.parse(readFileSync(join(root, "tests/fixtures/shap/penguins.json"), "utf8"));
  const written = (value) => `${value < 0 ? "−" : "\\+"}${Math.abs(value).toFixed(3)}`;
  await page.goto("#/learn?step=penguins");
  for (const row of [305, 10]) {
    await go(page, "penguins");
    if (row !== 305) await page.getByRole("combobox", { name: "Penguin" }).selectOption({ index: row });
    const [base, ...values] = probability[row];
    const corners = async () => (await page.locator(".corner .strong").allTextContents()).map(Number);
    await expect
      .poll(async () => (await corners())[7])
      .toBeCloseTo(
        values.reduce((sum, value) => sum + value, base),
        3,
      );
    await go(page, "penguin-walkthrough");
    await expect(page.locator(".stepper")).toContainText(Math.abs(values[0]).toFixed(4).slice(0, 4));
    await go(page, "penguin-waterfall");
    await expect(page.getByRole("img", { name: /^Probability of Chinstrap/ })).toHaveAccessibleName(
      new RegExp([`Base value: ${base.toFixed(3)}`, ...values.map(written)].join(".*")),
    );
  }
});

test("in the browser too, both estimates close in on the wine's exact values", async ({ page }) => {
  await page.goto("#/learn?step=kernel");
  const errors = async (worths) =>
    (await page.getByRole("img", { name: `Errors after ${worths} ` }).getAttribute("aria-label"))
      .match(/0\.\d+/g)
      .map(Number);
  const first = await errors(48);
  await page.getByRole("slider").press("End");
  const last = await errors(1536);
  for (const way of [0, 1]) expect(last[way]).toBeLessThan(first[way] / 4);
});

/** The numbers that a line break cuts in two. */
function brokenNumbers() {
  const [walker, broken] = [document.createTreeWalker(document.querySelector(".exhibit"), NodeFilter.SHOW_TEXT), []];
  while (walker.nextNode()) {
    for (const { 0: number, index } of walker.currentNode.data.matchAll(/[−≈]?\d[\d.,/]*\d/g)) {
      const range = new Range();
      range.setStart(walker.currentNode, index);
      range.setEnd(walker.currentNode, index + number.length);
      if (
        new Set([...range.getClientRects()].map(({ top }) => Math.round(top))).size > 1 &&
        !walker.currentNode.parentElement.closest("svg")
      )
        broken.push(number);
    }
  }
  return broken;
}

test("on a phone, no number breaks across lines", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  for (const typed of ["1250.5", "-1234/7"]) {
    await openGame({ page });
    await worth(page, "Ada").fill(typed);
    await worth(page, "Ada and Ben").fill("98765");
    await expect(shares(page).last()).not.toHaveText("19");
    for (const name of ["game", "orders", "walkthrough", "axioms", "rivals", "core", "dividends"]) {
      await go(page, name);
      await expect(exhibit(page, name).locator(".exhibit .card:not(.waiting)").first()).toBeVisible();
      expect.soft([await page.evaluate(brokenNumbers), await overflow(page)], name).toEqual([[], 0]);
    }
    await page.goto("about:blank");
  }
});
