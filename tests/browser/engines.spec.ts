// Each page's main job, in Chromium, Firefox and WebKit, from a sub-path of a site and from the one file.
import { once } from "node:events";
import { createServer, type Server } from "node:http";
import { join } from "node:path";
import puppeteer from "puppeteer-core";
import sirv from "sirv";
import { findFirefox, findWebKit } from "../../scripts/browsers.mjs";
import { isMissing } from "../../scripts/missing.mjs";
import { root } from "../cli/run.ts";
import { expect, oneFile, test } from "./app.ts";
import { faultyIris } from "./value-page.ts";
import { launchWebKit } from "./webkit.ts";

/** Runs in the page, so that it is the same under every driver. Gives the numbers that it saw. */
async function journey(table) {
  const all = (selector, text = /./) =>
    [...document.querySelectorAll(selector)].filter((found) => text.test(found.textContent));
  const seen = async (selector, text) => {
    for (const end = Date.now() + 90_000; Date.now() < end; await new Promise((wake) => setTimeout(wake, 100))) {
      if (all(selector, text).length > 0) return all(selector, text);
    }
    throw new Error(`No ${selector} with ${text} in: ${document.querySelector("main").textContent.slice(0, 600)}`);
  };
  const read = async (selector, text) => (await seen(selector, text)).map((found) => found.textContent).join("|");
  const click = async (selector, text) => (await seen(selector, text))[0].click();
  const numbers = {};

  location.hash = "/learn?step=game";
  numbers.shares = await read(".shares dd", /\d/);
  location.hash = "/learn?at=walkthrough";
  await click(".walkthrough label", /Formula/);
  numbers.formula = await read(".stepper p", /The same answer/);

  location.hash = "/explore";
  numbers.stage = await read(".stage-foot b");

  location.hash = "/value";
  await seen(".description");
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([table], "private.csv"));
  const chooser = document.querySelector("input[type=file]");
  chooser.files = dataTransfer.files;
  chooser.dispatchEvent(new Event("change"));
  await seen(".description", /150 rows/);
  await seen('[data-status="done"]');
  await click(".segmented label", /^Values$/);
  numbers.values = await read(".row-table td");
  await click(".segmented label", /Wrong labels/);
  await click("button", /^Relabel as/);
  await seen(".decided", /^1/);
  await click("button", /Value again/);
  numbers.left = await read(".how-many", /Your 1 check found 1/);
  await click(".checkbox", /Keep this work/);
  await seen("button", /Forget it/);
  await seen("#take-away", /^Take it with you\s*$/);
  await click("button", /Forget it/);
  // With no decisions left, leaving asks no question.
  await click("button", /^Undo/);

  location.hash = "/compare";
  await seen("main", /(\d+) of \1 seeds? done/);
  await seen('[data-status="done"]');
  numbers.scores = await read(".scores td");
  return numbers;
}

let host: Server;
let expected: Record<string, string>;

async function numbersFrom(page, address) {
  await page.goto("about:blank");
  await page.goto(address);
  return page.evaluate(journey, faultyIris());
}

const site = () => `http://127.0.0.1:${host.address().port}/class/2026/`;

test.beforeAll(async ({ browser }) => {
  const files = sirv(join(root, "dist/site"));
  host = createServer((request, reply) => {
    const [, inside] = request.url.split("/class/2026");
    if (inside) files(Object.assign(request, { url: inside }), reply);
    else reply.writeHead(404).end();
  }).listen(0, "127.0.0.1");
  await once(host, "listening");
  const page = await browser.newPage();
  expected = await numbersFrom(page, site());
  await page.close();
  for (const [name, numbers] of Object.entries(expected)) expect(numbers, name).toMatch(/\d/);
});

test.afterAll(() => host.close());

test("the one file gives the site's numbers, and asks for nothing", { tag: "@quick" }, async ({ page }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  expect(await numbersFrom(page, oneFile)).toEqual(expected);
  expect(requests.filter((url) => !/^(blob:|data:)/.test(url) && !url.startsWith(oneFile))).toEqual([]);
});

test("so does Firefox", async () => {
  test.skip(isMissing("Firefox", findFirefox()));
  test.slow();
  const firefox = await puppeteer.launch({ browser: "firefox", executablePath: findFirefox() });
  try {
    for (const address of [site(), oneFile])
      expect(await numbersFrom(await firefox.newPage(), address)).toEqual(expected);
  } finally {
    await firefox.close();
  }
});

test("so does WebKit", async () => {
  test.skip(isMissing("WebKitGTK's driver", findWebKit()));
  test.slow();
  const webkit = await launchWebKit();
  try {
    for (const address of [site(), oneFile]) expect(await numbersFrom(webkit, address)).toEqual(expected);
  } finally {
    webkit.close();
  }
});
