import { spawnSync } from "node:child_process";
import { existsSync, openSync, readFileSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { cli, fileWith, json, refusal, root, run, sample } from "./run.ts";

const oracle = (name, file) => join(root, "tests/fixtures/oracle", name, file);
const PLAIN = "x,y,label\n1.5,2,a\n4,1,b\n2,3.5,a\n5,0,b\n";

for (const name of ["two-classes", "three-classes"]) {
  test(`the wasm's exact values equal brute force, with ${name}`, () => {
    for (const expected of JSON.parse(readFileSync(oracle(name, "expected.json"), "utf8"))) {
      const flags = ["method", "model", "environment"].flatMap((key) =>
        expected[key] ? [`--${key}`, expected[key]] : [],
      );
      const { rows } = json("value", oracle(name, "train.csv"), "--dev", oracle(name, "dev.csv"), "--exact", ...flags);
      for (const field of ["value", "raw", "deltaIn", "deltaOut"].filter((field) => expected[field])) {
        const worst = Math.max(...rows.map((row, place) => Math.abs(row[field] - expected[field][place])));
        expect(worst, `${field} with ${flags}`).toBeLessThan(1e-6);
      }
      expect(rows.map(({ stderr }) => stderr)).toEqual(rows.map(() => 0));
    }
  });
}

for (const flags of [
  "--rounds 60",
  "--whole-orders --max-rounds 200",
  "--method cs",
  "--method beta --model svm --rounds 100",
  "--method banzhaf --rounds 100",
  "--method oob",
]) {
  test(`${flags} gives the same numbers on any number of workers, and others with another seed`, () => {
    const valued = (...more) => json("value", sample("iris"), ...flags.split(" "), ...more).rows;
    const alone = valued("--workers", "1");
    expect(valued("--workers", "3")).toEqual(alone);
    expect(valued("--seed", "1")).not.toEqual(alone);
  });
}

test("value prints CSV, with the label's choice and warnings apart from it", () => {
  const { stdout, stderr } = run("value", fileWith(`${PLAIN}3,3,\n`), "--rounds", "20");
  const lines = stdout.trim().split("\n");
  expect(lines[0]).toBe("row,label,value,stderr,raw,deltaIn,deltaOut,delta:a,delta:b,relative");
  expect(lines[5]).toBe("5,,,,,,,,,");
  expect(stderr).toMatch(/Label: “label”.*Warning:.*row 5/s);
});

test("inspect gives roles, missing cells and classes, and its flags change them", () => {
  const { rows, columns, classes } = json("inspect", sample("penguins"));
  expect({ rows, classes }).toEqual({ rows: 344, classes: { Adelie: 152, Gentoo: 124, Chinstrap: 68 } });
  expect(columns.find(({ name }) => name === "sex")).toMatchObject({ role: "category", missing: 11 });
  const changed = json("inspect", sample("penguins"), "--label", "ISLAND", "--ignore", "sex");
  expect(Object.keys(changed.classes)).toContain("Biscoe");
  expect(changed.columns.find(({ name }) => name === "sex").role).toBe("ignored");
});

test("bad input is refused in one line that names the cause", () => {
  const value = (text, ...flags) => refusal("value", fileWith(text), ...flags);
  expect(value("")).toContain("empty");
  expect(value("x,label\n1.5,a\n7,a\n")).toMatch(/one class/);
  expect(value(PLAIN, "--label", "kind")).toContain("“kind”");
  expect(value(`${PLAIN}1,2,3,a\n`)).toMatch(/line 6/i);
  expect(value(PLAIN, "--dev", fileWith("x,z,label\n1.5,2,a\n3,1,b\n"))).toContain("“y”");
  expect(value(PLAIN, "--method", "best")).toContain("cs, tmc");
  expect(value(PLAIN, "--base", "1")).toContain("--base");
  expect(refusal("value", sample("wine"), "--label", "alcohol", "--method", "cs")).toContain("--bands");
  expect(refusal("value", sample("wine"), "--exact")).toContain("16");
  expect(refusal("value", "no-such.csv")).toContain("no such file");
});

test("a table past a limit is refused, and a sample of a long one can be valued", () => {
  const huge = fileWith(PLAIN);
  truncateSync(huge, 501 * 2 ** 20);
  expect(refusal("value", huge)).toContain("500 MB");
  const lines = Array.from({ length: 100_001 }, (_, row) => `${Math.sin(row)},${row % 4 ? "a" : "b"}\n`);
  const long = fileWith(`x,label\n${lines.join("")}`);
  expect(refusal("value", long)).toContain("--sample");
  const { rows } = json("value", long, "--sample", "100", "--rounds", "2");
  expect([rows.length, rows.filter(({ label }) => label === "b").length]).toEqual([100, 25]);
});

test("output that cannot be written is a failure", () => {
  test.skip(!existsSync("/dev/full"));
  const stdio = ["ignore", openSync("/dev/full", "w"), "pipe"];
  const { status, stderr } = spawnSync(process.execPath, [cli, "value", sample("iris"), "--rounds", "2"], { stdio });
  expect([status, String(stderr)]).toEqual([1, expect.stringContaining("could not be written")]);
});

test("output that is cut short is a failure, and a report with nowhere to go is refused before the work", () => {
  const [out, limited] = [fileWith(""), 'ulimit -f 4; "$0" "$1" value "$2" --rounds 2 > "$3"'];
  expect(spawnSync("sh", ["-c", limited, process.execPath, cli, sample("iris"), out]).status).toBe(1);
  expect(refusal("review", "never-read.csv", "--report", join(root, "nowhere/report.html"))).toContain("nowhere");
});

test("a time limit ends a run with what is known, or says that nothing is", () => {
  const limited = (tick) => {
    const flags = "--rounds 10000000 --time-limit 2 --workers 1 --format json".split(" ");
    const args = ["--require", join(root, "tests/cli/clock.cjs"), cli, "value", sample("iris"), ...flags];
    return spawnSync(process.execPath, args, { encoding: "utf8", env: { ...process.env, TICK_MS: String(tick) } });
  };
  const cut = limited(100);
  expect(cut.status, cut.stderr).toBe(0);
  const known = JSON.parse(cut.stdout);
  expect(cut.stderr).toContain(`--rounds ${known.settings.rounds}`);
  expect(known.rows).toEqual(json("value", sample("iris"), "--rounds", String(known.settings.rounds)).rows);
  const refused = limited(2000);
  expect(refused.status).not.toBe(0);
  expect(refused.stdout).toBe("");
  expect(refused.stderr).toMatch(/^.*before any values.*\n$/);
});

test("eight workers bring no warning from Node, and truncation that leaves nothing is named", () => {
  const { stdout, stderr } = run("value", sample("iris"), ..."--workers 8 --truncation 0.5 --format json".split(" "));
  expect(JSON.parse(stdout).notices.map(({ code }) => code)).toContain("class-truncated");
  expect(stderr).not.toContain("MaxListeners");
});

test("--encoding, --literal and --bom reach the reader and the output", () => {
  const file = fileWith(Buffer.from("x,label\n1,\xe4\xe0\n2,NA\n4,\xe4\xe0\n7,NA\n", "latin1"));
  const flags = ["--encoding", "windows-1251", "--literal", "label", "--bom"];
  expect(json("inspect", file, ...flags).classes).toEqual({ да: 2, NA: 2 });
  expect(run("value", file, ...flags).stdout).toMatch(/^\uFEFFrow,label.*\n1,да,/);
});
