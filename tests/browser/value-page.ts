// Steps that the tests of the Value page share.
import { readFileSync } from "node:fs";
import { sample } from "../cli/run.ts";
import { downloaded, expect } from "./app.ts";

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const field = (page, name) => page.getByLabel(name, { exact: true });
export const finished = (page) => expect(page.locator(".progress-line")).toHaveAttribute("data-status", "done");
export const decided = (page, count) => expect(page.locator(".decided")).toContainText(`, ${count} decided.`);
export const checked = (page, count) => expect(page.locator(".decided")).toHaveText(new RegExp(`^${count} checked`));
export const showTab = (page, name) => page.getByRole("radio", { name, exact: true }).check();
export const openSettings = (page) =>
  page.locator("details", { hasText: /^Settings: / }).evaluate((fold) => fold.setAttribute("open", ""));
export const showQueue = (page) => page.getByRole("radio", { name: /^Wrong labels/ }).check();
export const saved = async (page, name) => String(await downloaded(page, button(page, name))).replace(/^\uFEFF/, "");

export async function openValuePage(page, address = "") {
  await page.goto(`${address}#/value`);
  await shows(page, "Four digits");
  await field(page, "Table").selectOption({ label: "Breast cancer" });
  await expect(page.locator(".description")).toContainText("569 rows");
  await showTab(page, "Values");
}

/** Drops a file on the page, as from a folder. */
export const drop = (page, name, content) =>
  page.evaluate(
    ([name, base64]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (char) => char.charCodeAt(0))], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    [name, Buffer.from(content).toString("base64")],
  );

export const shows = (page, name) => expect(field(page, "Table").locator("option:checked")).toHaveText(name);

export async function valueFile(page, name, content) {
  await drop(page, name, content);
  await shows(page, name);
  await finished(page);
}

export async function review(page, table = faultyIris()) {
  await openValuePage(page);
  await valueFile(page, "private.csv", table);
  await showQueue(page);
}

export async function type(page, name, text) {
  await field(page, name).fill(String(text));
  await field(page, name).press("Enter");
}

export async function setRounds(page, rounds) {
  if (page.url().includes("#/compare")) await page.getByText("More settings").click();
  else await openSettings(page);
  await field(page, "Run").selectOption({ label: "A set number of rounds" });
  await type(page, "Rounds", rounds);
}

/** Iris, where the setosas in rows 5 and 20 are called virginica. */
export const faultyIris = () =>
  readFileSync(sample("iris"), "utf8")
    .split("\n")
    .map((line, row) => (row === 5 || row === 20 ? line.replace("setosa", "virginica") : line))
    .join("\n");
