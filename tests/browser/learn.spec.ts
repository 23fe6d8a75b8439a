// Learn's exhibits, one at a time.
import { expect, test } from "./app.ts";
import { button, copied, exhibit, go, openGame, overflow, shares, TAXI, worth } from "./learn-page.ts";

test.beforeEach(openGame);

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
  await expect(shares(page).first()).toHaveText("4.5");
  await worth(page, "Ada").fill("3e400");
  await expect(worth(page, "Ada")).toHaveAttribute("aria-invalid", "false");
  await expect(shares(page).first()).toHaveText(`${10n ** 400n}.5`);
  expect(await overflow(page)).toBe(0);
});

test("stepping reaches the formula, whose terms light their orders and edge", async ({ page }) => {
  await go(page, "walkthrough");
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
  await go(page, "walkthrough");
  await tabTo(button(walk, "Next"));
  for (const key of ["Enter", "ArrowRight", "ArrowRight", "ArrowLeft"]) await page.keyboard.press(key);
  await expect(walk.locator(".stepper")).toContainText("Step 3 of 12");
  await page.keyboard.press("End");
  await expect(walk.locator(".result")).toHaveText("=20");
  await tabTo(walk.locator(".edge.own").first());
  await expect(walk.locator(".orders .lit")).toHaveCount(2);

  await go(page, "rows");
  const values = exhibit(page, "rows").locator("tbody td");
  await tabTo(page.getByRole("button", { name: /^Point C/ }));
  await expect(values.last()).toHaveText("0.05");
  for (const key of ["Enter", "ArrowRight"]) await page.keyboard.press(key);
  await expect(page.getByRole("button", { name: /^Point C, Ripe, redness 19/ })).toBeFocused();
  await expect(values.last()).toContainText("0.2");
});

test("an edit that is recorded just as the reader leaves does not bring them back", async ({ page }) => {
  await page.getByLabel("Player 3").evaluate((name) => {
    const [realTimeout, waiting] = [setTimeout, []];
    globalThis.setTimeout = (run, _, ...values) => waiting.push(() => run(...values));
    name.value = "Di";
    name.dispatchEvent(new Event("input", { bubbles: true }));
    globalThis.setTimeout = realTimeout;
    // The address changes at once, but the page hears of it in a later task.
    location.hash = "#/learn?step=walkthrough";
    for (const run of waiting) run();
  });
  expect(page.url()).toMatch(/step=walkthrough$/);
  await expect(exhibit(page, "walkthrough")).toBeVisible();
});

test("a link carries the state, and names stay text in the page and in LaTeX", async ({ page, context }) => {
  await page.getByLabel("Player 3").fill("<b>\\x_$&}");
  await worth(page, "Ada").fill("7/3");
  await expect(shares(page).first()).toContainText("7/9");
  await go(page, "walkthrough");
  const walk = exhibit(page, "walkthrough");
  await walk.getByRole("radio", { name: "Formula" }).check();
  await expect(walk.locator(".derivation mtext").first()).toHaveText("<b>\\x_$&}");
  const latex = await copied(page, button(walk, "Copy as LaTeX"));
  expect(latex).toContain("\\varphi_{\\text{<b>\\textbackslash{}x\\_\\$\\&\\}}}");
  expect(latex).toContain("&= \\frac{371}{18}\\approx 20.611");

  const slide = await context.newPage();
  await slide.goto(await copied(page, "Copy link for slides"));
  await expect(slide.locator(".result")).toHaveText("=37118≈20.611");
  await expect(slide.locator(".exhibit, nav, header")).toHaveCount(1);
});

test("a damaged link gives the default and a notice", async ({ page }) => {
  const changed = (change) => Buffer.from(JSON.stringify(change)).toString("base64url");
  const faults = [{ worths: Array(8).fill("x") }, { row: 7 }, { gameWalk: { player: 3, step: 0 } }];
  for (const query of [
    "v=2&s=!",
    `v=3&s=${changed({})}`,
    `v=1&s=${changed({})}`,
    ...faults.map((fault) => `v=2&s=${changed(fault)}`),
  ]) {
    await page.goto("about:blank");
    await page.goto(`./#/learn?step=game&${query}`);
    await expect(page.getByText("This link is damaged")).toBeVisible();
    await expect(shares(page)).toHaveText(TAXI);
  }
});

test("each axiom can be broken by another rule", async ({ page }) => {
  await go(page, "axioms");
  const axioms = exhibit(page, "axioms");
  for (const name of ["Efficiency", "Symmetry", "Null player", "Additivity"]) {
    const card = axioms.getByRole("region", { name });
    await card.getByRole("button", { name: "Try to break it" }).click();
    await expect(card).toContainText("Broken");
    await expect(axioms.getByText("Holds")).toHaveCount(3);
  }
});

test("practice is marked step by step, and prints with its key", async ({ page }) => {
  await go(page, "practice");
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
  await expect(practice.locator(".result").first()).toHaveText("=192=9.5");

  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("heading")).toHaveText(["Shapley values: game 1", "Answer key: game 1"]);
});

test("a pasted table is solved, and its missing coalition named", async ({ page }) => {
  await go(page, "table");
  const table = exhibit(page, "table");
  await table.getByRole("textbox").fill("coalition\tworth\n\t0\nX\t1\nY\t3\nX+Y\t10");
  await expect(shares(page, "table")).toHaveText(["4", "6"]);
  await table.getByRole("textbox").fill("coalition,worth\n,0\nX,1\nY,3");
  await expect(table.getByRole("alert")).toContainText("“X+Y” is missing");
  await expect(shares(page, "table")).toHaveCount(0);
  await table.getByRole("textbox").fill("nobody,0\n{X},1.5\n{Y},3\n{X,Y},10");
  await expect(shares(page, "table")).toHaveText(["4.25", "5.75"]);
  await table.getByLabel("Start from").selectOption({ label: "A blank table for 10 players" });
  await expect(shares(page, "table")).toHaveCount(10);
});

test("SHAP credits an ignored feature only by conditioning", async ({ page }) => {
  const rows = exhibit(page, "waterfall").locator("tbody tr");
  const choose = async (name) => {
    await go(page, "shap");
    await page.getByRole("radio", { name }).check();
    await go(page, "waterfall");
  };
  await choose("Correlated");
  await expect(rows.locator("td:last-child")).toHaveText(["0", "17/3 ≈ 5.667"]);
  await expect(page.getByText("The model ignores Hats, yet")).toBeVisible();
  await choose("Independent");
  await expect(rows.locator("td")).toHaveText(["12", "10", "−3", "12", "10", "−3"]);
  await go(page, "shap");
  await page.getByLabel("Coefficient of Wind").fill("10");
  await expect(page.getByText("This model is your own")).toBeVisible();
  await go(page, "waterfall");
  await expect(page.getByRole("img", { name: /Base value: 39; Sun: \+12.*Wind: \+5; Prediction: 66/ })).toBeVisible();
  await go(page, "additive");
  await expect(page.getByText("you would expect 49, and g says 51")).toBeVisible();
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
    await go(page, name);
    const cell = exhibit(page, name).locator("table").getByText(word, { exact: true }).last();
    expect(await cell.evaluate(lines), word).toBe(1);
  }
  await go(page, "game");
  await page.getByLabel("Player 1").fill("W".repeat(20));
  await worth(page, "Ben").fill("3e400");
  await expect(shares(page).nth(1)).toContainText("e400");
  expect(await overflow(page)).toBe(0);
  await go(page, "walkthrough");
  const walk = exhibit(page, "walkthrough");
  await expect(walk.locator(".orders")).toBeVisible();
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

test("half a number is never kept", async ({ page }) => {
  for (const typed of ["1,200", "7/0"]) {
    await worth(page, "Ada").selectText();
    await page.keyboard.type(typed, { delay: 30 });
    await expect(worth(page, "Ada")).toHaveAccessibleDescription(/Still using 12\./);
    await expect(shares(page)).toHaveText(TAXI);
  }
  expect(await copied(page, "Copy link")).toMatch(/step=game$/);
});

test("large worths get distinct ticks", async ({ page }) => {
  await go(page, "shap");
  await page.getByLabel("Constant of the model").fill("25000000");
  await expect(page.getByText("This model is your own")).toBeVisible();
  await go(page, "waterfall");
  await expect(page.locator(".tick").first()).toContainText("25,000,0");
  const ticks = (await page.locator(".tick").allTextContents()).filter(Boolean);
  expect(new Set(ticks).size).toBe(Math.max(2, ticks.length));
});

test("the core, dividends and voting give their known answers", async ({ page }) => {
  await go(page, "core");
  await expect(page.getByText("Your guess is outside the core")).toBeVisible();
  for (let time = 0; time < 3; time++) await page.getByRole("application").press("ArrowUp");
  await expect(page.getByText("Your guess is in the core")).toBeVisible();
  await button(page, "See a game whose core is empty").click();
  await expect(page.getByText("The core is empty")).toBeVisible();
  await go(page, "dividends");
  await expect(page.locator(".totals td")).toHaveText(Array(3).fill("1/3 ≈ 0.333"));
  await go(page, "voting");
  await page.getByRole("radio", { name: "1958" }).check();
  await expect(page.getByText("Luxembourg never change")).toBeVisible();
  await expect(page.getByRole("img", { name: /France: 7\/30/ })).toBeVisible();
  await page.getByLabel("Quota").fill("18");
  await expect(page.getByRole("alert")).toContainText("at most the 17 seats");
  await expect(page.locator(".powers")).toHaveCount(0);
});

test("homework is marked with hints, and a student’s link holds no answer", async ({ page, context }) => {
  await go(page, "homework");
  await button(page, "Show the key").click();
  const [, right] = (await page.locator(".key li").nth(1).textContent()).match(/so x = (\d+)/);
  const blank = page.getByRole("region", { name: "A missing worth" }).getByRole("textbox");
  for (const [typed, mark] of [
    [`-${right}`, /Check the sign/],
    [right, /Right/],
  ]) {
    await blank.fill(typed);
    await blank.press("Enter");
    await expect(blank).toHaveAccessibleDescription(mark);
  }
  const student = await context.newPage();
  await student.goto(await copied(page, "Copy link for students"));
  await expect(student.locator(".task")).toHaveText(
    await page
      .locator(".task h3")
      .allTextContents()
      .then((titles) => titles.map((title) => new RegExp(title))),
  );
  await expect(student.getByText(/Answer key|Show the key|Right$/)).toHaveCount(0);
  await expect(student.getByRole("region", { name: "A missing worth" }).getByRole("textbox")).toHaveValue("");
});
