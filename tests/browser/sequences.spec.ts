// Random sequences of what an analyst does, against a model of what the page must then hold. The library, which knows
// nothing of the page's history, says what each request's result is.
import { createHash } from "node:crypto";
import { createRequire } from "node:module";
import { expect, test } from "./app.ts";
import { button, decided, drop, openValuePage, saved, setRounds, showQueue, shows, type } from "./value-page.ts";

const library = createRequire(import.meta.url)("../../dist/node/library.cjs");

const STEPS = 30;
const NAMES = ["oak", "elm", "fir"];

/** A table's classes are named after it, so a result shows whose it is. */
function tableOf(name, without = []) {
  const shift = NAMES.indexOf(name);
  const line = (row) =>
    `${Math.sin(row * row + shift) + (row > 30)},${Math.cos(row * 3)},${name}_${row > 30 ? "b" : "a"}`;
  const rows = Array.from({ length: 60 + shift }, (_, index) => index + 1).filter((row) => !without.includes(row));
  return ["x,y,label", ...rows.map(line)].join("\n");
}

/** Throws in the page at the first moment that it shows one table's name with another's results. */
function watchForMixing() {
  new MutationObserver(() => {
    const name = document.querySelector(".picker select")?.selectedOptions[0]?.text;
    const whose = document.querySelector(".results")?.textContent.match(/(oak|elm|fir)_/)?.[1];
    if (whose && name !== `${whose}.csv`) throw new Error(`Results of ${whose} are shown as ${name}.`);
  }).observe(document, { subtree: true, childList: true, characterData: true });
}

const keptStamp = (page) => page.evaluate(() => JSON.parse(localStorage.getItem("shapley-lab-decisions"))?.stamp);
const project = async (page) => JSON.parse(await saved(page, "Save project"));
const dropped = (decisions) => decisions.map(([row]) => row);
const present = (model) => model.history[model.at];

async function openAndKeep(page, name, content) {
  const before = await keptStamp(page);
  await drop(page, name, content);
  await expect.poll(() => keptStamp(page)).not.toBe(before);
}

const ACTIONS = {
  async open(page, model, pick) {
    Object.assign(model, { name: pick(NAMES), history: [[]], at: 0, applied: [] });
    await openAndKeep(page, `${model.name}.csv`, tableOf(model.name));
  },
  async refuse(page, model) {
    await drop(page, "constant.csv", tableOf("oak").replace(/,oak_.$/gm, ",same"));
    await shows(page, "constant.csv");
    await expect(page.locator(".results").or(button(page, "Save project"))).toHaveCount(0);
    await button(page, `Stay with ${model.name}.csv`).click();
  },
  async change(page, model) {
    await type(page, "Seed", ++model.seed);
  },
  /** Stop or Continue, whichever there is at that moment. */
  stop: (page) => page.evaluate(() => document.querySelector(".progress-line button")?.click()),
  async decide(page, model) {
    if (await button(page, "Continue").isVisible()) await button(page, "Continue").click();
    const row = Number((await page.locator(".meaning b").first().innerText()).replace("Row ", ""));
    await button(page, "Drop").click();
    model.history = [...model.history.slice(0, ++model.at), [...new Set([...model.history[model.at - 1], row])]];
  },
  async undo(page, model, pick) {
    const [name, step] = pick([
      ["Undo", -1],
      ["Undo", -1],
      ["Redo", 1],
    ]);
    if (!model.history[model.at + step]) return expect(button(page, name)).toBeDisabled();
    await button(page, name).click();
    model.at += step;
  },
  async apply(page, model) {
    if (String(present(model)) === String(model.applied)) return expect(button(page, "Value again")).toBeDisabled();
    await button(page, "Value again").click();
    model.applied = present(model);
  },
  async reopen(page, model) {
    await openAndKeep(page, "work.shapley", await saved(page, "Save project"));
    Object.assign(model, { history: [present(model)], at: 0 });
  },
  async reload(page, model) {
    await page.reload();
    await showQueue(page);
    await page.getByText(/^Settings: /).click();
    // Settings may be a moment old. Decisions may not.
    const { request } = await project(page);
    const applied = dropped(request.decisions);
    Object.assign(model, { history: [present(model)], at: 0, applied, seed: request.options.seed });
  },
};

async function check(page, model) {
  await shows(page, `${model.name}.csv`);
  await decided(page, present(model).length);
  const { names, request, decisions, values, review } = await project(page);
  const held = [names.file, request.options.seed, dropped(request.decisions), dropped(decisions)];
  expect(held).toEqual([`${model.name}.csv`, model.seed, model.applied, present(model)]);
  const table = tableOf(model.name, model.applied);
  const numbers = ({ rows }, key) => rows.map((row) => row[key]).filter((number) => number !== null);
  if (review) {
    expect(numbers(review.result, "suspicion")).toEqual(
      numbers(await library.review(tableOf(model.name), { seed: model.seed }), "suspicion"),
    );
  }
  if (!values) return;
  const due = await library.value(table, { seed: model.seed, rounds: values.result.settings.rounds });
  expect(numbers(values.result, "value")).toEqual(numbers(due, "value"));
  const [header, ...lines] = (await saved(page, "Table with values"))
    .trim()
    .split("\n")
    .map((line) => line.split(","));
  const runs = [...new Set(lines.map((cells) => cells[header.indexOf("shapley_run")]).filter(Boolean))];
  expect(runs).toEqual([expect.stringContaining(`seed ${model.seed} / after ${model.applied.length} decision`)]);
  model.resultsChecked++;
}

for (const seed of (process.env.SEQUENCES ?? "1,2,3").split(",")) {
  test(`in sequence ${seed}, every result is of its own request and no decision is lost`, async ({ page }) => {
    test.slow();
    let draws = 0;
    const pick = (list) =>
      list[createHash("sha256").update(`${seed} ${draws++}`).digest().readUInt32BE() % list.length];
    page.on("dialog", (question) => question.accept());
    await page.addInitScript(watchForMixing);
    await openValuePage(page);
    await setRounds(page, 3000);
    await page.getByLabel("Keep this work in this browser").check();
    await expect.poll(() => keptStamp(page)).toBeDefined();
    await showQueue(page);
    const model = { seed: 0, resultsChecked: 0 };
    await ACTIONS.open(page, model, pick);
    for (let step = 0; step < STEPS; step++) {
      // Some steps follow the last with no pause for a check.
      const names = [1, 2].map(() => pick([...Object.keys(ACTIONS), "decide", "decide", "change"])).slice(pick([0, 1]));
      await test.step(names.join(", "), async () => {
        for (const name of names) await ACTIONS[name](page, model, pick);
        await check(page, model);
      });
    }
    expect(model.resultsChecked).toBeGreaterThan(3);
  });
}
