// The stage, the worksheet and the slides.
import { execFileSync } from "node:child_process";
import { isMissing } from "../../scripts/missing.mjs";
import { findOnPath } from "../../scripts/toolchain.mjs";
import { fileWith, json } from "../cli/run.ts";
import { barriers, chartButton, downloaded, expect, test } from "./app.ts";
import { button } from "./value-page.ts";

const bars = (page) => page.getByRole("img", { name: /^Change in correct points/ });

test("the stage fills the first screen, pins the paper's figure 1, and follows a drag", async ({ page }) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  await page.goto("#/explore");
  await expect(bars(page)).toHaveAccessibleName(/i: accuracy \+1, own class A \+4, other class B −3/);
  for (const part of [...(await page.locator(".stage .chart").all()), button(page, "Add a second point")]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
  await button(page, "Add a second point").click();
  await expect(page.getByRole("status")).toContainText(/Both add \+1 to accuracy, but i adds \+.* and j adds −/);
  const pictures = () => page.locator(".stage .chart").evaluateAll((all) => all.map((chart) => chart.ariaLabel));
  const before = await pictures();
  await page.getByRole("application", { name: /^Point i/ }).hover();
  await page.mouse.down();
  await page.mouse.move(200, 300, { steps: 5 });
  await page.mouse.up();
  await expect.poll(async () => (await pictures()).filter((label, place) => label === before[place])).toEqual([]);
  await expect(page.getByRole("status")).not.toContainText("Both add +1");
  await page.goBack();
  await expect(page.getByRole("status")).toContainText("Both add +1");
  await button(page, "Put i among class B").click();
  await expect(page.getByRole("status")).toContainText(/its own class by −\d+ .*It hurts its own class/);
});

test("the worksheet ends on what the command line prints for its files, under both weights", async ({
  page,
  context,
}) => {
  await page.goto("#/explore?step=hand");
  await page.getByRole("application", { name: /^Point A3/ }).press("Shift+ArrowLeft");
  await expect(page.locator(".lesson-stage")).toHaveAttribute("aria-busy", "false");
  const file = async (name) => fileWith(await downloaded(page, button(page, `Download ${name}.csv`)));
  const files = [await file("train"), "--dev", await file("dev")];
  for (const [label, law] of [
    ["Canonical", "canonical"],
    ["By size", "by-size"],
  ]) {
    await page.getByRole("radio", { name: label }).check();
    const { rows } = json("value", ...files, "--exact", "--environment", law);
    await expect(page.getByRole("row", { name: /^Normalised/ }).locator("td")).toHaveText(
      rows.slice(0, 3).map(({ value }) => value.toFixed(4)),
    );
    await expect(page.locator(".printed")).toContainText(`3,A,${rows[2].value}`);
  }
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await button(page, "Copy the worksheet as LaTeX").click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toMatch(/Equation 4.*Equation 5.*Equation 6.*value of A1/s);
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("table", { name: /^The eight models/ })).toHaveCount(4);
});

/** Text that is under 18 px on screen, or outside the window or its card. Sub- and superscripts may be smaller. */
function faultsOfSlide() {
  const [walker, faults] = [document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT), []];
  while (walker.nextNode()) {
    const { parentElement: host, data } = walker.currentNode;
    if (
      !data.trim() ||
      !host.checkVisibility({ visibilityProperty: true }) ||
      host.closest(".unseen, title, option, sub, sup, msub, msup, mfrac")
    )
      continue;
    const { a = 1, b = 0 } = host.getScreenCTM?.() ?? {};
    const [size, box] = [
      Number.parseFloat(getComputedStyle(host).fontSize) * Math.hypot(a, b),
      host.getBoundingClientRect(),
    ];
    const card = (host.closest(".card") ?? document.body).getBoundingClientRect();
    const isOut =
      box.right > Math.min(innerWidth, card.right) + 1 || box.bottom > Math.min(innerHeight, card.bottom) + 1;
    if (size < 17.9 || isOut) faults.push(`${data} (${size.toFixed(1)} px)`);
  }
  return document.documentElement.scrollHeight > innerHeight ? [...faults, "the slide scrolls"] : faults;
}

/** Presses → from the first slide to the last, through every step of each. */
async function checkTalk(page, address, slides) {
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.goto(address);
  await page.getByRole("link", { name: "Present", exact: true }).click();
  const counter = page.getByRole("navigation", { name: "Slides" });
  const check = (name) =>
    expect
      .configure({ soft: true })
      .poll(() => page.evaluate(faultsOfSlide), name)
      .toEqual([]);
  for (let slide = 1; slide <= slides; slide++) {
    await expect(counter).toContainText(`${slide} / ${slides}`);
    await page.locator(".slide .card:not(.soft)").first().waitFor();
    const name = new URL(page.url()).hash.split("&")[0];
    await check(name);
    expect.soft(await barriers(page), name).toEqual([]);
    for (let step = 1; await page.locator('[data-move="1"]:not([aria-disabled="true"])').count(); step++) {
      await page.keyboard.press("ArrowRight");
      await check(`${name}, step ${step}`);
    }
    await page.keyboard.press("ArrowRight");
  }
  await page.keyboard.press("Escape");
}

test("every slide of Explore fits 1280 × 720 with no label under 18 px", async ({ page }) => {
  test.slow();
  await checkTalk(page, "#/explore", 17);
  await expect(page.getByRole("link", { name: /When it helps/ })).toHaveAttribute("aria-current", "step");
});

test("every slide of Learn fits 1280 × 720 with no label under 18 px", async ({ page }) => {
  test.slow();
  await checkTalk(page, "#/learn", 31);
  await expect(page.locator("h1")).toHaveText("Homework, set 1");
});

test("slides still fit with their other examples and answers on show", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  const check = (name) =>
    expect
      .configure({ soft: true })
      .poll(() => page.evaluate(faultsOfSlide), name)
      .toEqual([]);
  for (const [slide, ...choices] of [
    ["learn?embed=cube"],
    ["learn?embed=practice", "Show the working"],
    ["learn?embed=homework", "Show the key", "2", "3", "4", "5"],
    ["learn?embed=axioms", "Rescaled Banzhaf"],
    ["learn?embed=voting", "Europe’s Council, 1958"],
    ["learn?embed=shap", "Independent"],
    ["learn?embed=averages", "Conditional"],
  ]) {
    await page.goto(`#/${slide}&present`);
    await page.locator(".slide .card:not(.soft)").first().waitFor();
    await check(slide);
    for (const name of choices) {
      await button(page, name)
        .or(page.getByRole("radio", { name, exact: true }))
        .click();
      await check(`${slide}: ${name}`);
    }
  }
  await page.goto("#/explore?embed=pair&present");
  await page.getByLabel("Search in").selectOption({ label: "Digits" });
  await expect(page.getByText(/^j is labelled/)).toBeVisible();
  expect(await page.locator(".slide image").count()).toBeGreaterThan(3);
  await check("digits");
  await page.keyboard.press("ArrowRight");
  await expect(page.locator(".slide .formula math")).toContainText(/v.*in.*c.*out/);
});

test("in a talk, → moves on whatever control was touched last, and edits nothing", async ({ page }) => {
  for (const [slide, control, next] of [
    ["explore?embed=playground", page.getByLabel("Preset"), "effects"],
    ["explore?embed=playground", page.getByRole("application"), "effects"],
    ["explore?embed=sampling", page.getByRole("slider"), "playground"],
    ["learn?embed=rows", page.getByRole("button", { name: /^Point C/ }), "rows-walkthrough"],
    ["learn?embed=game", page.getByRole("radio", { name: "Shared taxi" }), "orders"],
  ]) {
    await page.goto(`#/${slide}&present`);
    await control.press("ArrowRight");
    await expect(page).toHaveURL(new RegExp(`embed=${next}&present=$`));
  }
});

test("each figure name of the first release embeds alone", async ({ page }) => {
  for (const name of ["", "pair", "contour", "round", "playground", "priority", "split", "functions"]) {
    await page.goto("about:blank");
    await page.goto(`#/explore?embed=${name}`);
    await page.locator(".slide svg.chart").first().waitFor();
    await expect(page.getByRole("navigation").or(page.getByText("no lesson of that name"))).toHaveCount(0);
  }
});

test("a point under the pointer does not follow a talk to another slide", async ({ page }) => {
  await page.goto("#/explore?embed=playground&present");
  await page.locator('[data-row="30"]').click();
  await page.keyboard.press("ArrowRight");
  await expect(page.getByText("Effect of point 30 by class")).toBeVisible();
  await page.goto("#/explore?embed=hand&present");
  await expect(page.getByText("trained on A1, A2, A3, B1, B2")).toBeVisible();
  await page.goto("#/explore?step=playground&embed");
  await expect(page.locator(".readout")).toContainText("Point 30");
});

test("a slide opens as it was made when the mouse rests on it, and answers once the mouse moves", async ({ page }) => {
  await page.goto("#/explore?embed=hand&present");
  const [row, caption] = [page.getByRole("row", { name: /^A3 / }), page.getByText(/^The model trained on/)];
  await row.hover();
  await expect(caption).toContainText("on A3, B1, B2");
  await page.keyboard.press("PageUp");
  await expect(caption.filter({ hasText: "B1" })).toHaveCount(0);
  await page.keyboard.press("PageDown");
  await expect(row.and(page.locator(":hover"))).toBeVisible();
  await expect(caption).toContainText("on A1, A2, A3, B1, B2");
  await row.hover({ position: { x: 5, y: 5 } });
  await expect(caption).toContainText("on A3, B1, B2");
});

test("a downloaded SVG has its title and font, and librsvg draws it as the browser does", async ({ page, context }) => {
  await page.goto("#/explore");
  const save = async (format) => downloaded(page, await chartButton(page, "1. Add a training point", format));
  const svg = String(await save("SVG"));
  expect(svg).toMatch(/<title>1\. Add a training point<\/title>.*font-family: Inter.*base64,/s);
  test.skip(isMissing("librsvg", findOnPath("rsvg-convert")));
  const pictures = [await save("PNG"), execFileSync("rsvg-convert", ["--zoom", "3", fileWith(svg, "chart.svg")])];
  const differing = await (await context.newPage()).evaluate(
    async (pictures) => {
      const pixelsOf = async (bytes) => {
        const pen = new OffscreenCanvas(120, 120).getContext("2d");
        pen.drawImage(
          await createImageBitmap(new Blob([new Uint8Array(bytes)]), {
            resizeWidth: 120,
            resizeHeight: 120,
            resizeQuality: "high",
          }),
          0,
          0,
        );
        return pen.getImageData(0, 0, 120, 120).data;
      };
      const [a, b] = await Promise.all(pictures.map(pixelsOf));
      return a.filter((level, place) => Math.abs(level - b[place]) > 60).length / a.length;
    },
    pictures.map((picture) => [...picture]),
  );
  expect(differing).toBeLessThan(0.01);
});
