import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { expect } from "@playwright/test";

export const root = resolve(import.meta.dirname, "../..");
export const cli = join(root, "dist/node/cli.cjs");

export const sample = (name) => join(root, "www/samples", `${name}.csv`);

export function fileWith(content, name = "table.csv") {
  const path = join(mkdtempSync(join(tmpdir(), "shapley-lab-")), name);
  writeFileSync(path, content);
  return path;
}

export const run = (...args) =>
  spawnSync(process.execPath, [cli, ...args], { cwd: root, encoding: "utf8", maxBuffer: 1e9 });

export function json(...args) {
  const { status, stdout, stderr } = run(...args, "--format", "json");
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

/** The one line with which a command is refused. */
export function refusal(...args) {
  const { status, stdout, stderr } = run(...args);
  expect(status).not.toBe(0);
  expect(stdout).toBe("");
  expect(stderr.trim().split("\n")).toHaveLength(1);
  return stderr.trim();
}

export async function serve(program = cli, ...flags) {
  const server = spawn(process.execPath, [program, "serve", "--port", "0", ...flags]);
  const [line] = await once(server.stdout, "data");
  return { url: String(line).match(/http\S+/)[0], stop: () => server.kill() };
}

/** The sample of three annotators, as a table with no label and a file with a line for each vote. */
export function splitVotes() {
  const [header, ...rows] = readFileSync(sample("annotators"), "utf8")
    .trim()
    .split("\n")
    .map((line) => line.split(","));
  const cast = rows.flatMap((cells, place) =>
    cells.slice(-3).flatMap((label, at) => (label ? `${place + 1},${"ABC"[at]},${label}` : [])),
  );
  return {
    table: [header, ...rows].map((cells) => cells.slice(0, -3).join()).join("\n"),
    votes: ["row,annotator,label", ...cast].join("\n"),
  };
}
