// What programs written against earlier releases rely on. The fixtures are what those releases printed.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { json, root, run } from "./run.ts";

const releases = ["commands", "commands-bceee78"].map((name) =>
  JSON.parse(readFileSync(join(root, `tests/fixtures/released/${name}.json`), "utf8")),
);

function typesIn(value, path = "") {
  if (Array.isArray(value)) return typesIn(value[0], `${path}[]`);
  if (value === null || typeof value !== "object") return [`${path}: ${value === null ? "null" : typeof value}`];
  return Object.entries(value).flatMap(([key, inner]) => typesIn(inner, `${path}.${key}`));
}

test("every released flag is still there", () => {
  for (const [command, names] of releases.flatMap(({ flags }) => Object.entries(flags))) {
    expect(run(command, "--help").stdout.match(/(?<=^ {2})--[\w-]+/gm)).toEqual(expect.arrayContaining(names));
  }
});

test("every released JSON field keeps its type, and every CSV column its place", () => {
  for (const { args, json: types, header } of releases.flatMap(({ fields }) => fields)) {
    expect(typesIn(json(...args))).toEqual(expect.arrayContaining(types));
    expect(run(...args).stdout.slice(0, header.length)).toBe(header);
  }
});

test("exact values are the released ones", () => {
  // Without a dev file, values depend on the luck of a split.
  for (const { args, values } of releases.flatMap(({ exact }) => exact).filter(({ args }) => args.includes("--dev"))) {
    const { rows, sources } = json(...args);
    expect(
      (rows ?? sources).slice(0, values.length).map(({ value }) => value),
      args.join(" "),
    ).toEqual(values.map((value) => expect.closeTo(value, 9)));
  }
});
