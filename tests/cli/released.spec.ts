// What programs written against the first release rely on. The fixture is what that release printed.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { json, root, run } from "./run.ts";

const { flags, fields, exact } = JSON.parse(readFileSync(join(root, "tests/fixtures/released/commands.json"), "utf8"));

function typesIn(value, path = "") {
  if (Array.isArray(value)) return typesIn(value[0], `${path}[]`);
  if (value === null || typeof value !== "object") return [`${path}: ${value === null ? "null" : typeof value}`];
  return Object.entries(value).flatMap(([key, inner]) => typesIn(inner, `${path}.${key}`));
}

test("every released flag is still there", () => {
  for (const [command, names] of Object.entries(flags)) {
    expect(run(command, "--help").stdout.match(/(?<=^ {2})--[\w-]+/gm)).toEqual(expect.arrayContaining(names));
  }
});

test("every released JSON field keeps its type, and every CSV column its place", () => {
  for (const { args, json: types, header } of fields) {
    expect(typesIn(json(...args))).toEqual(expect.arrayContaining(types));
    expect(run(...args).stdout.slice(0, header.length)).toBe(header);
  }
});

test("exact values are the released ones", () => {
  for (const { args, values } of exact) {
    expect(json(...args).rows.map(({ value }) => value)).toEqual(values.map((value) => expect.closeTo(value, 9)));
  }
});
