import { barriers, expect, test } from "./app.ts";

const exhibit = (page, name) => page.locator(`[data-exhibit="${name}"]`);
const shares = (page, name = "game") => exhibit(page, name).locator(".shares dd");
const worth = (page, members) => page.getByRole("textbox", { name: `Worth of ${members}`, exact: true });
const button = (scope, name) => scope.getByRole("button", { name, exact: true });
const overflow = (page) => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);

const TAXI = ["4", "7", "19"];

async function copied(page, control) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await control.click();
  return page.evaluate(() => navigator.clipboard.readText());
}

test.beforeEach(async ({ page }) => {
  await page.goto("./");
  await expect(shares(page)).toHaveText(TAXI);
});

test("the story shows before the core arrives", async ({ page }) => {
  await page.route(/\.wasm/, () => {});
  await page.reload();
  await expect(page.getByText("share a taxi home")).toBeVisible();
  await expect(shares(page)).toHaveCount(0);
});

test("the presets give their closed forms, and Back undoes a choice", async ({ page }) => {
  const sixth = "1/6 ≈ 0.167";
  const answers = {
    Gloves: [sixth, sixth, "2/3 ≈ 0.667"],
    "Majority vote": Array(3).fill("1/3 ≈ 0.333"),
    "A null player": [4 + 4 / 2, 6 + 4 / 2, 0].map(String),
    Twins: [2 + 6 / 2, 2 + 6 / 2, 6].map(String),
    "Shared taxi": [12 / 3, 12 / 3 + 6 / 2, 12 / 3 + 6 / 2 + 12].map(String),
  };
  for (const [name, values] of Object.entries(answers)) {
    await page.getByRole("radio", { name }).check();
    await expect(shares(page)).toHaveText(values);
  }
  await page.goBack();
  await expect(shares(page)).toHaveText(answers.Twins);
});

test("an unreadable cell is marked while the last good result stays", async ({ page }) => {
  await worth(page, "Ada").fill("7/0");
  await expect(worth(page, "Ada")).toHaveAttribute("aria-invalid", "true");
  await expect(worth(page, "Ada")).toHaveAccessibleDescription(/divides by zero.*Still using 12/);
  await expect(shares(page)).toHaveText(TAXI);
  await worth(page, "nobody").fill("-1,5");
  await expect(shares(page).first()).toHaveText("9/2 = 4.5");
  await worth(page, "Ada").fill("3e400");
  await expect(worth(page, "Ada")).toHaveAttribute("aria-invalid", "false");
  await expect(shares(page).first()).toHaveText(`${2n * 10n ** 400n + 1n}/2 ≈ 1e400`);
  expect(await overflow(page)).toBe(0);
});

test("stepping reaches the formula, whose terms light their orders and edge", async ({ page }) => {
  const walk = exhibit(page, "walkthrough");
  await button(walk, "Next").click();
  await expect(walk.locator(".stepper")).toContainText("Cy adds 30 − 12 = 18");
  await button(walk, "Back").click();
  await expect(walk.locator(".stepper")).toContainText("Step 1 of 12");
  await walk.getByRole("radio", { name: "Formula" }).check();
  await expect(walk.locator(".result")).toHaveText("=19");

  await walk.locator(".derivation .piece").first().hover();
  await expect(walk.locator(".orders .lit th")).toHaveText(["CyAdaBen", "CyBenAda"]);
  await expect(walk.locator(".edge.lit")).toHaveText("+30");
  await walk.locator(".orders tbody tr").nth(1).hover();
  await expect(walk.locator(".subsets .lit th")).toHaveText("Ada");
  await walk.locator(".edge.own rect").last().hover({ force: true });
  await expect(walk.locator(".orders .lit th")).toHaveText(["AdaBenCy", "BenAdaCy"]);
  await expect(walk.locator(".subsets .lit th")).toHaveText("Ada Ben");
});

test("the keyboard alone edits, steps, points and moves a training row", async ({ page }) => {
  const tabTo = async (target) => {
    while (!(await target.evaluate((element) => element === document.activeElement))) await page.keyboard.press("Tab");
  };
  const walk = exhibit(page, "walkthrough");
  await tabTo(worth(page, "Ada, Ben and Cy"));
  await page.keyboard.type("33");
  await expect(shares(page)).toHaveText(["5", "8", "20"]);
  await tabTo(button(walk, "Next"));
  for (const key of ["Enter", "ArrowRight", "ArrowRight", "ArrowLeft"]) await page.keyboard.press(key);
  await expect(walk.locator(".stepper")).toContainText("Step 3 of 12");
  await page.keyboard.press("End");
  await expect(walk.locator(".result")).toHaveText("=20");
  await tabTo(walk.locator(".edge.own").first());
  await expect(walk.locator(".orders .lit")).toHaveCount(2);

  const values = exhibit(page, "rows").locator("tbody td");
  await tabTo(page.getByRole("button", { name: /^Point C/ }));
  await expect(values.last()).toHaveText("1/10 = 0.1");
  for (const key of ["Enter", "ArrowRight"]) await page.keyboard.press(key);
  await expect(page.getByRole("button", { name: /^Point C, Ripe, size 15/ })).toBeFocused();
  await expect(values.last()).toHaveText("1/4 = 0.25");
});

test("a link carries the state, and names stay text in the page and in LaTeX", async ({ page, context }) => {
  await page.getByLabel("Player 3").fill("<b>\\x_$&}");
  await worth(page, "Ada").fill("7/3");
  await expect(shares(page).first()).toContainText("7/9");
  const walk = exhibit(page, "walkthrough");
  await walk.getByRole("radio", { name: "Formula" }).check();
  await expect(walk.locator(".derivation mtext").first()).toHaveText("<b>\\x_$&}");
  const latex = await copied(page, button(walk, "Copy as LaTeX"));
  expect(latex).toContain("\\varphi_{\\text{<b>\\textbackslash{}x\\_\\$\\&\\}}}");
  expect(latex).toContain("&= \\frac{371}{18}\\approx 20.611");

  const slide = await context.newPage();
  await slide.goto(await copied(page, button(walk, "Copy link for slides")));
  await expect(slide.locator(".result")).toHaveText("=37118≈20.611");
  await expect(slide.locator(".exhibit, .prose, header")).toHaveCount(1);
});

test("a damaged link gives the default and a notice", async ({ page }) => {
  const link = await copied(page, button(exhibit(page, "game"), "Copy link"));
  const good = JSON.parse(Buffer.from(link.split("&s=")[1], "base64url").toString());
  const changed = (change) => Buffer.from(JSON.stringify({ ...good, ...change })).toString("base64url");
  const faults = [{ worths: good.worths.with(1, "x") }, { row: 7 }, { gameWalk: { player: 3, step: 0 } }];
  for (const query of ["v=1&s=!", `v=2&s=${changed({})}`, ...faults.map((fault) => `v=1&s=${changed(fault)}`)]) {
    await page.goto("about:blank");
    await page.goto(`./#/learn?${query}`);
    await expect(page.getByText("This link is damaged")).toBeVisible();
    await expect(shares(page)).toHaveText(TAXI);
  }
});

test("each axiom can be broken by another rule", async ({ page }) => {
  const axioms = exhibit(page, "axioms");
  for (const name of ["Efficiency", "Symmetry", "Null player", "Additivity"]) {
    const card = axioms.getByRole("region", { name });
    await card.getByRole("button", { name: "Try to break it" }).click();
    await expect(card).toContainText("Broken");
    await expect(axioms.getByText("Holds")).toHaveCount(3);
  }
});

test("practice is marked step by step, and prints with its key", async ({ page }) => {
  const practice = exhibit(page, "practice");
  const weight = practice.getByLabel("Weight when A joins nobody");
  for (const [typed, mark] of [
    ["1/4", /not equally likely/],
    ["1/3", /Right/],
  ]) {
    await weight.fill(typed);
    await weight.press("Enter");
    await expect(weight).toHaveAccessibleDescription(mark);
  }
  await button(practice, "Show the working").click();
  await expect(practice.locator(".result")).toHaveText("=192=9.5");

  await page.evaluate(() => Object.assign(window, { print() {} }));
  await button(practice, "Print a worksheet").click();
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("heading")).toHaveText(["Shapley values: game 1", "Answer key: game 1"]);
});

test("a pasted table is solved, and its missing coalition named", async ({ page }) => {
  const table = exhibit(page, "table");
  await table.getByRole("textbox").fill("coalition\tworth\n\t0\nX\t1\nY\t3\nX+Y\t10");
  await expect(shares(page, "table")).toHaveText(["4", "6"]);
  await table.getByRole("textbox").fill("coalition,worth\n,0\nX,1\nY,3");
  await expect(table.getByRole("alert")).toContainText("“X+Y” is missing");
  await expect(shares(page, "table")).toHaveText(["4", "6"]);
  await table.getByLabel("Start from").selectOption({ label: "A blank table for 10 players" });
  await expect(shares(page, "table")).toHaveCount(10);
});

test("SHAP credits an ignored feature only by conditioning", async ({ page }) => {
  const rows = exhibit(page, "waterfall").locator("tbody tr");
  await page.getByRole("radio", { name: "Correlated" }).check();
  await expect(rows.locator("td:last-child")).toHaveText(["0", "17/3 ≈ 5.667"]);
  await page.getByRole("radio", { name: "Independent" }).check();
  await expect(rows.locator("td")).toHaveText(["12", "10", "−3", "12", "10", "−3"]);
  await page.getByLabel("Coefficient of Wind").fill("10");
  await expect(page.getByRole("img", { name: /Base value: 39; Sun: \+12.*Wind: \+5; Prediction: 66/ })).toBeVisible();
});

test("on a phone, words stay whole, and long names and numbers stay on the page", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  const lines = (element) => {
    const range = document.createRange();
    range.selectNode(element.firstChild);
    return range.getClientRects().length;
  };
  for (const [name, word] of [
    ["shap", "Prediction"],
    ["shap", "50"],
    ["waterfall", "Conditional"],
    ["properties", "rises"],
  ]) {
    const cell = exhibit(page, name).locator("table").getByText(word, { exact: true }).last();
    expect(await cell.evaluate(lines), word).toBe(1);
  }
  await page.getByLabel("Player 1").fill("W".repeat(20));
  await page.getByLabel("Constant of the model").fill("1234567/7654321");
  await worth(page, "Ben").fill("3e400");
  await expect(shares(page).nth(1)).toContainText("e400");
  expect(await overflow(page)).toBe(0);
  const walk = exhibit(page, "walkthrough");
  const heights = () => walk.locator(".orders tr").evaluateAll((rows) => rows.map((row) => row.offsetHeight));
  const resting = await heights();
  for (const row of await walk.locator(".orders tbody tr").all()) {
    await row.focus();
    await expect(row).toHaveClass("lit");
    expect(await heights(), "pointing moves nothing").toEqual(resting);
  }
  await walk.getByRole("radio", { name: "Formula" }).check();
  expect(await overflow(page)).toBe(0);
});

for (const [width, colorScheme] of [
  [1366, "light"],
  [390, "dark"],
]) {
  test(`it fits ${width} px and is accessible in ${colorScheme}`, async ({ page }) => {
    await page.setViewportSize({ width, height: 844 });
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await exhibit(page, "shap-walkthrough").getByRole("radio", { name: "Formula" }).check();
    await button(page, "Show the working").click();
    expect(await overflow(page)).toBe(0);
    expect(await barriers(page)).toEqual([]);
  });
}
