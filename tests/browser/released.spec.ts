// Links that the first release wrote.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../cli/run.ts";
import { expect, test } from "./app.ts";

const links = JSON.parse(readFileSync(join(root, "tests/fixtures/released/links.json"), "utf8"));

// Links of version 2 leave out what is at its default, so a changed default would change what they show.
test("the lessons' defaults are those that short links were made with", async ({ page }) => {
  const defaults = JSON.parse(readFileSync(join(root, "tests/fixtures/link-2-defaults.json"), "utf8"));
  for (const [name, state] of Object.entries(defaults)) {
    await page.goto(`#/${name}?v=2&s=${Buffer.from(JSON.stringify(state)).toString("base64url")}`);
    await expect(page.getByRole("link", { name: "Present", exact: true })).toHaveAttribute(
      "href",
      new RegExp(`${name}\\?embed=\\w+&present=$`),
    );
    await expect(page.getByText("This link is damaged")).toHaveCount(0);
  }
});

test("a link to Learn keeps its names and worths", async ({ page }) => {
  await page.goto(links.learn);
  await expect(page.getByLabel("Player 1")).toHaveValue("Zoë");
  await expect(page.getByRole("textbox", { name: /^Worth of/ }).nth(7)).toHaveValue("63/2");
  await expect(page.getByText("This link is damaged")).toHaveCount(0);
});

test("a link to Explore keeps its lesson, points and classifier", async ({ page }) => {
  await page.goto(links.explore);
  await expect(page.getByRole("radio", { name: "12" })).toBeChecked();
  await expect(page.getByLabel("Classifier").locator("option:checked")).toHaveText(/support vector|SVM/i);
  await expect(page.getByText("Exact values.")).toBeVisible();
});

for (const [route, heading] of [
  ["#/value", "Which rows help your model?"],
  ["#/compare", "Which method should you trust?"],
]) {
  test(`${route} opens its page`, async ({ page }) => {
    await page.goto(route);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(heading);
  });
}
