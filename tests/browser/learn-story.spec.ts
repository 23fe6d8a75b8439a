// Learn as a story: its opening, the way through it, and its slides.
import { barriers, expect, test } from "./app.ts";
import { button, exhibit, go, openGame, overflow, shares, TAXI, worth } from "./learn-page.ts";

test.beforeEach(openGame);

test("the story shows before the core arrives", async ({ page }) => {
  await page.route(/\.wasm/, () => {});
  await page.reload();
  await expect(page.getByText("share a taxi home")).toBeVisible();
  await expect(shares(page)).toHaveCount(0);
});

test("the answer waits for the reader’s guess, and argues with it", async ({ page }) => {
  await page.goto("./#/learn");
  const divider = page.getByRole("slider", { name: "between Ada and Ben" });
  await expect(divider).toHaveAttribute("aria-valuetext", "Ada pays 10, Ben pays 10, Cy pays 10");
  await expect(page.locator("main")).not.toContainText(/Shapley|19/);
  await button(page, "That is my split").click();
  await expect(page.locator(".verdict")).toContainText("Ada and Ben would walk away. Together they pay 20");
  const press = async (slider, key, times) => {
    for (let time = 0; time < times; time++) await slider.press(key);
  };
  await press(page.getByRole("slider", { name: "between Ben and Cy" }), "ArrowLeft", 9);
  await expect(page.locator(".verdict")).toContainText("Ada pays too much");
  await press(divider, "ArrowLeft", 6);
  await expect(page.locator(".verdict")).toContainText("You found it");

  const [ada, ben] = await Promise.all(
    ["Ada", "Ben"].map((name) => page.getByRole("slider", { name: `${name}’s home` }).boundingBox()),
  );
  await page.mouse.move(ada.x + ada.width / 2, ada.y + 40);
  await page.mouse.down();
  await page.mouse.move(ben.x + ben.width / 2, ada.y + 40, { steps: 4 });
  await page.mouse.up();
  await expect(page.locator(".totals td")).toHaveText(["30", "6", "6", "18"]);
  await page.getByRole("link", { name: "Next: The table of worths" }).click();
  await expect(worth(page, "Ada")).toHaveValue("18");
  await page.getByRole("link", { name: "Shapley Lab" }).click();
  await page.getByRole("link", { name: "Start the course" }).click();
  await expect(page.locator(".totals td")).toHaveText(["30", "6", "6", "18"]);
});

test("the six bars grow, and average into the shares", async ({ page }) => {
  await go(page, "orders");
  await expect(page.getByRole("img", { name: "Six orders" })).toHaveAccessibleName(
    /Ada adds 12; Ada adds 12; Ben adds 18/,
  );
  for (const name of ["second", "third", "Sort", "average"]) await page.getByRole("button", { name }).click();
  await expect(page.locator(".means b")).toHaveText(TAXI);
});

test("a click does one thing, and Back undoes one", async ({ page }) => {
  await go(page, "walkthrough");
  await page.getByRole("radio", { name: "Ben" }).click();
  await page.keyboard.press("ArrowRight");
  await expect(page.locator(".stepper")).toContainText("Step 2 of 12");
  await expect(page.getByRole("radio", { name: "Ben" })).toBeChecked();

  await go(page, "averages");
  const knowns = page.locator(".knowns button");
  for (const place of [2, 3]) await knowns.nth(place).click();
  await page.goBack();
  await expect(knowns.nth(2)).toHaveAttribute("aria-pressed", "true");

  await go(page, "shap");
  await button(page, "Remove row 2").dblclick();
  await expect(page.locator(".background tbody tr")).toHaveCount(3);

  await go(page, "practice");
  await page.getByLabel("Game number").fill("-4");
  await button(page, "New game").click();
  await expect(page.getByLabel("Game number")).toHaveValue(/^\d+$/);
});

test("every released figure has its screen, and fits a slide", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  const height = () => page.evaluate(() => document.documentElement.scrollHeight);
  const figures =
    "game cube practice axioms rivals table shap averages shap-walkthrough waterfall properties rows rows-walkthrough walkthrough";
  for (const name of figures.split(" ")) {
    for (const way of ["at", "embed"]) {
      await page.goto(`./#/learn?${way}=${name}`);
      await expect(exhibit(page, name).locator(".exhibit .card:not(.waiting)").first()).toBeVisible();
    }
    expect.soft(await height(), name).toBe(720);
  }
  for (let step = 2; step <= 12; step++) {
    await page.keyboard.press("ArrowRight");
    await expect(page.locator(".stepper")).toContainText(`Step ${step} of`);
    expect.soft(await height(), `step ${step}`).toBe(720);
  }
});

for (const [width, colorScheme] of [
  [1366, "light"],
  [390, "dark"],
]) {
  test(`Next leads by keyboard to Explore, and each screen fits ${width} px and is accessible in ${colorScheme}`, async ({
    page,
  }) => {
    test.slow();
    await page.setViewportSize({ width, height: 844 });
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    for (const [first, screens] of [
      ["core", 5],
      ["taxi", 26],
    ]) {
      await page.goto(`./#/learn?step=${first}`);
      await expect(exhibit(page, first)).toBeVisible();
      for (let screen = 0; screen < screens; screen++) {
        await expect(page.locator(".exhibit .card:not(.waiting)").first()).toBeVisible();
        const title = await page.locator("h1").textContent();
        expect.soft([await overflow(page), await barriers(page)], title).toEqual([0, []]);
        const next = page.getByRole("link", { name: /^Next/ });
        if ((await next.textContent()) === "Next: Take the average") await next.press("Enter");
        await expect(next).not.toHaveText("Next: Take the average");
        await next.press("Enter");
        await expect(page.locator("h1")).not.toHaveText(title);
      }
    }
    await expect(page).toHaveURL(/explore\?step=stage/);
  });
}
