import { dragTimes } from "../../bench/drag.ts";
import { barriers, expect, test } from "./app.ts";
import { button, centreOf, colours, open, places, point, settled } from "./explore-page.ts";

const STEPS = [
  "stage",
  "pair",
  "contour",
  "hand",
  "round",
  "sampling",
  "playground",
  "priority",
  "split",
  "functions",
  "matrix",
  "evidence",
];

test("a drag ends on the values that its link gives, and is undone in one step", async ({ page, context }) => {
  await open(page, "playground");
  await settled(page);
  await expect(page.locator(".readout")).toContainText(/Point 30.*Value−.*30 of 30/);
  const [before, from, to] = [await colours(page), await centreOf(point(page, 30)), await centreOf(point(page, 1))];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x - 25, to.y, { steps: 25 });
  await expect(page.locator(".readout")).toContainText(/Point 30.*Value\+/);
  await page.mouse.up();
  await settled(page);
  await page.waitForURL(/s=/);

  const fresh = await context.newPage();
  await expect(async () => {
    await fresh.goto(page.url());
    await settled(fresh);
    expect(await colours(fresh)).toEqual(await colours(page));
  }).toPass();
  await button(page, "Undo").click();
  await expect.poll(() => colours(page)).toEqual(before);
  await expect(button(page, "Undo")).toBeDisabled();
});

test("the keyboard chooses, moves, relabels, adds, deletes and undoes", async ({ page }) => {
  await open(page, "playground");
  const board = page.getByRole("application");
  const press = async (...keys) => {
    for (const key of keys) await board.press(key);
  };
  await press("a", "ArrowRight", "Shift+ArrowUp", "l");
  await expect(point(page, 31)).toContainText("class B, at 5.20, 6.00");
  await press("p", "Delete");
  await expect(point(page, 30)).toContainText("class B, at 5.20, 6.00");
  await press("u", "Control+z", "u");
  await expect(point(page, 31)).toContainText("class A, at 5.00, 5.00");
  await press("n");
  await expect(page.locator(".readout")).toContainText("Point 31");
  await button(page, "Relabel").click();
  await expect(point(page, 31)).toContainText("class B");
  await page.keyboard.press("Control+z");
  await expect(point(page, 31)).toContainText("class A");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, colorScheme: "dark" });

  test("a finger drags a point without scrolling, and a tap adds one", async ({ page, context }) => {
    await open(page, "playground");
    await point(page, 30).scrollIntoViewIfNeeded();
    const [from, scrolled] = [await centreOf(point(page, 30)), await page.evaluate(() => scrollY)];
    const screen = await context.newCDPSession(page);
    const touch = (type, ...touchPoints) => screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", from);
    for (const down of [15, 30, 45, 60]) await touch("touchMove", { x: from.x, y: from.y + down });
    await touch("touchEnd");
    await expect.poll(async () => (await centreOf(point(page, 30))).y).toBeCloseTo(from.y + 60, -0.5);
    expect(await page.evaluate(() => scrollY)).toBe(scrolled);
    await page.locator(".ground").tap({ position: { x: 8, y: 8 } });
    await expect(point(page, 31)).toBeVisible();
  });

  test("a second finger during a drag changes nothing", async ({ page, context }) => {
    await open(page, "playground");
    await point(page, 30).scrollIntoViewIfNeeded();
    const [one, other, before] = [await centreOf(point(page, 30)), await centreOf(point(page, 1)), await places(page)];
    const screen = await context.newCDPSession(page);
    const touch = (type, ...at) =>
      screen.send("Input.dispatchTouchEvent", { type, touchPoints: at.map((spot, id) => ({ ...spot, id })) });
    const lower = ({ x, y }, by) => ({ x, y: y + by });
    await touch("touchStart", one);
    await touch("touchMove", lower(one, 20));
    await touch("touchStart", lower(one, 20), other);
    await touch("touchMove", lower(one, 40), lower(other, 30));
    await touch("touchEnd");
    await expect
      .poll(async () => (await places(page)).flatMap((place, row) => (place === before[row] ? [] : [row + 1])))
      .toEqual([30]);
    await button(page, "Undo").click();
    await expect.poll(() => places(page)).toEqual(before);
  });

  test("every lesson fits in a wide font, and has no serious barrier", async ({ page }) => {
    test.slow();
    for (const step of STEPS) {
      await open(page, step);
      await page.reload();
      await page.addStyleTag({ content: ":root { --sans: monospace }" });
      await page.locator('[aria-busy="false"] svg.chart').first().waitFor();
      expect(await page.evaluate(() => document.documentElement.scrollWidth), step).toBe(390);
      expect(await barriers(page), step).toEqual([]);
    }
  });
});

test("the benchmark gets a time for every move", async ({ page }) => {
  await page.goto("#/explore");
  expect((await dragTimes(page)).filter((time) => time > 0)).toHaveLength(40);
});

test("the buttons act on the point that the card shows at first", async ({ page }) => {
  await open(page, "playground");
  await settled(page);
  await button(page, "Relabel").click();
  await expect(page.locator(".readout")).toContainText(/Point 30, class B.*Value\+/);
});

test("the nearest point is picked, and a key edits the point that the card shows", async ({ page }) => {
  await open(page, "playground");
  await button(page, "Clear").click();
  for (const key of ["a", "a", "ArrowRight", "ArrowRight", "l"]) await page.getByRole("application").press(key);
  await settled(page);
  await point(page, 1).scrollIntoViewIfNeeded();
  const [first, second] = [await centreOf(point(page, 1)), await centreOf(point(page, 2))];
  await page.mouse.click(first.x + 4, first.y);
  await expect(page.locator(".readout")).toContainText("Point 1,");
  await page.mouse.move(second.x + 2, second.y);
  await expect(page.locator(".readout")).toContainText("Point 2,");
  await page.keyboard.press("ArrowUp");
  await expect.poll(() => places(page)).toEqual(["Point 1, class A, at 5.00, 5.00", "Point 2, class B, at 5.40, 5.20"]);
});

test("Delete during a drag ends it, and Undo takes back the deletion alone", async ({ page }) => {
  await open(page, "playground");
  const from = await centreOf(point(page, 3));
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  const before = await places(page);
  await page.mouse.move(from.x + 30, from.y);
  await expect.poll(() => places(page)).not.toEqual(before);
  const dragged = await places(page);
  await page.keyboard.press("Delete");
  await page.mouse.move(from.x + 60, from.y + 20, { steps: 3 });
  await page.mouse.up();
  await expect(point(page, 30)).toHaveCount(0);
  await button(page, "Undo").click();
  await expect.poll(() => places(page)).toEqual(dragged);
});

test("Undo takes back a preset with its classifier, a new draw, and each point's nudges apart", async ({ page }) => {
  await open(page, "playground");
  const classifier = page.getByLabel("Classifier");
  await settled(page);
  const first = await places(page);
  await classifier.selectOption({ index: 2 });
  await page.getByLabel("Preset").selectOption({ label: "Clean" });
  await button(page, "Draw again").click();
  for (const _ of [1, 2]) await page.keyboard.press("Control+z");
  await expect(classifier).toHaveValue("2");
  await expect.poll(() => places(page)).toEqual(first);
  await button(page, "Undo").click();
  await expect(classifier).toHaveValue("0");

  const board = page.getByRole("application");
  await board.press("ArrowDown");
  await expect.poll(() => places(page)).not.toEqual(first);
  const nudged = await places(page);
  for (const key of ["n", "p", "ArrowDown", "u"]) await board.press(key);
  await expect.poll(() => places(page)).toEqual(nudged);
});
