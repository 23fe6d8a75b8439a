import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { fileWith, json, refusal, sample } from "./run.ts";

const [header, ...lines] = readFileSync(sample("breast_cancer"), "utf8").trim().split("\n");
const table = (rows) => fileWith([header, ...rows].join("\n"));
const [train, dev, held] = [0, 1, 2].map((part) => lines.filter((_, row) => row % 6 === part));
const QUICK = ["--rounds", "40"];

test("removal follows the values that value gives, and its score is the weighted drop of its curve", () => {
  const files = (rows) => [table(rows), "--dev", table(dev), "--model", "knn", "--whole-orders", ...QUICK];
  const { rows } = json("value", ...files(train));
  const { results } = json("compare", ...files(train), "--test", table(held), "--task", "removal", "--methods", "cs");
  const [{ score, curve }, random] = results;
  expect(random.method).toBe("random");
  expect(curve).toHaveLength(Math.floor(train.length / 2) + 1);
  expect(score).toBeCloseTo(
    curve.slice(1).reduce((sum, now, step) => sum + (curve[0] - now) / (step + 1), 0),
    12,
  );

  // Five neighbours by hand, on the rows that are left after 30 have gone.
  const numbers = (line) => line.split(",").slice(0, -1).map(Number);
  const label = (line) => line.split(",").at(-1);
  const variances = numbers(train[0]).map((_, column) => {
    const mean = (term) => train.reduce((sum, line) => sum + term(numbers(line)[column]), 0) / train.length;
    return mean((x) => x * x) - mean((x) => x) ** 2;
  });
  const distance = (a, b) => numbers(a).reduce((sum, x, i) => sum + (x - numbers(b)[i]) ** 2 / variances[i], 0);
  const left = rows.toSorted((a, b) => b.value - a.value).slice(30);
  const right = held.filter((line) => {
    const others = left.map(({ row }) => [distance(train[row - 1], line), label(train[row - 1])]);
    const nearest = others.sort(([a], [b]) => a - b).slice(0, 5);
    return nearest.filter(([, name]) => name === label(line)).length >= 3;
  });
  expect(curve[30]).toBeCloseTo(right.length / held.length, 12);
});

test("CS-Shapley finds flipped labels far better than a random order", () => {
  const { results } = json("compare", table(lines), "--task", "noise", "--methods", "cs", "--repeats", "2", ...QUICK);
  expect(results.map(({ method }) => method)).toEqual(["cs", "random"]);
  expect(results[0].score).toBeGreaterThan(results[1].score + 0.3);
  expect(results[0].spread).toBeGreaterThan(0);
});

test("transfer to the valuing classifier itself is removal", () => {
  const flags = [sample("wine"), "--methods", "tmc,loo", ...QUICK, "--task"];
  const transfer = json("compare", ...flags, "transfer", "--target", "logistic,mlp").results;
  expect(transfer.filter(({ target }) => target === "logistic")).toEqual(json("compare", ...flags, "removal").results);
  expect(transfer.filter(({ target }) => target === "mlp")).toHaveLength(3);
});

test("compare refuses a tiny table and an unknown method", () => {
  expect(refusal("compare", table(lines.slice(10, 25)), "--task", "removal")).toContain("at least 30");
  expect(refusal("compare", sample("iris"), "--task", "noise", "--methods", "cs,best")).toContain("“best”");
});
