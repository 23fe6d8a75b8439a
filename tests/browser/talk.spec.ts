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
  await expect(bars(page)).toHaveAccessibleName(/i: accuracy \+2, own class A \+6, other class B −4/);
  for (const part of [...(await page.locator(".stage .chart").all()), button(page, "Pin a second point")]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
  await button(page, "Pin a second point").click();
  await expect(page.getByRole("status")).toContainText(
    /The same accuracy, \+2, but not the same worth: i is worth \+.* and j −/,
  );
  const pictures = () => page.locator(".stage .chart").evaluateAll((all) => all.map((chart) => chart.ariaLabel));
  const before = await pictures();
  await page.getByRole("application", { name: /^Point i/ }).hover();
  await page.mouse.down();
  await page.mouse.move(200, 300, { steps: 5 });
  await page.mouse.up();
  await expect.poll(async () => (await pictures()).filter((label, place) => label === before[place])).toEqual([]);
  await expect(page.getByRole("status")).not.toContainText("The same accuracy, +2");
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
  return faults;
}

test("the arrow keys step through every slide, and each fits 1280 × 720 with no label under 18 px", async ({
  page,
}) => {
  test.slow();
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.goto("#/explore");
  await page.getByRole("link", { name: "Present" }).click();
  const counter = page.getByRole("navigation", { name: "Slides" });
  for (let slide = 1; slide <= 15; slide++) {
    await expect(counter).toContainText(`${slide} / 15`);
    await page.locator(".slide .card:not(.soft)").first().waitFor();
    await expect.poll(() => page.evaluate(faultsOfSlide), `slide ${slide}`).toEqual([]);
    expect(await barriers(page), `slide ${slide}`).toEqual([]);
    for (let step = 8; step <= 12 && (await page.locator(".walkthrough").isVisible()); step++) {
      await page.keyboard.press("ArrowRight");
      await expect(page.getByText(`Step ${step} of 12`)).toBeVisible();
      expect(await page.evaluate(faultsOfSlide), `step ${step}`).toEqual([]);
    }
    await page.keyboard.press("ArrowRight");
  }
  await page.keyboard.press("Escape");
  await expect(page.getByRole("link", { name: /Other functions/ })).toHaveAttribute("aria-current", "step");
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
  await expect(page.getByText("Effect of point 30")).toBeVisible();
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
  await page.keyboard.press("PageDown");
  await expect(caption.filter({ hasText: "B1" })).toHaveCount(0);
  await page.keyboard.press("PageUp");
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
