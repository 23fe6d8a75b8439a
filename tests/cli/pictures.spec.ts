import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { crc32 } from "node:zlib";
import { expect, test } from "@playwright/test";
import { fileWith, json, refusal, root } from "./run.ts";

function folder() {
  const copy = dirname(fileWith("a stray", "notes.txt"));
  cpSync(join(root, "tests/fixtures/pictures"), copy, { recursive: true });
  return copy;
}

test("a folder's pictures are rows in the order of their paths, and a broken one is named", () => {
  const pictures = folder();
  writeFileSync(join(pictures, "round/broken.png"), "not a picture");
  const { rows, warnings } = json("value", pictures, "--rounds", "20");
  expect(rows.map(({ id, label }) => `${label} ${id}`)).toEqual([
    "round round/a.png",
    "round round/b.jpg",
    "sharp sharp/c.webp",
    "sharp sharp/turned.jpg",
  ]);
  expect(warnings.join()).toMatch(/weak for photographs.*round\/broken\.png/);
  expect(json("inspect", pictures).columns[0].role).toBe("picture");
});

test("a picture of too many pixels is skipped by name, and other weights are refused", () => {
  const pictures = folder();
  expect(refusal("value", pictures, "--weights", join(pictures, "notes.txt"))).toContain("not ResNet-18");
  const png = readFileSync(join(pictures, "round/a.png"));
  for (const at of [16, 20]) png.writeUInt32BE(9000, at);
  png.writeUInt32BE(crc32(png.subarray(12, 29)), 29);
  writeFileSync(join(pictures, "round/huge.png"), png);
  const { rows, notices } = json("inspect", pictures);
  expect([rows, notices.find(({ code }) => code === "unreadable-pictures").subjects]).toEqual([4, ["round/huge.png"]]);
});

test("pictures come in Parquet too, and white drawings and dim 16-bit scans are told apart", () => {
  for (const name of ["drawings.parquet", "scans.parquet"]) {
    const { rows } = json("value", join(root, "tests/fixtures/formats", name), "--method", "knn-shapley");
    expect(rows.map(({ label }) => label).slice(0, 2)).toEqual(["left", "right"]);
    expect(Math.min(...rows.map(({ value }) => value)), name).toBeGreaterThan(0);
    expect(json("inspect", join(root, "tests/fixtures/formats", name)).columns[0].role).toBe("picture");
  }
});
