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

test("too many pixels are refused from the header, and so are other weights", () => {
  const pictures = folder();
  expect(refusal("value", pictures, "--weights", join(pictures, "notes.txt"))).toContain("not ResNet-18");
  const png = readFileSync(join(pictures, "round/a.png"));
  for (const at of [16, 20]) png.writeUInt32BE(9000, at);
  png.writeUInt32BE(crc32(png.subarray(12, 29)), 29);
  writeFileSync(join(pictures, "round/huge.png"), png);
  expect(refusal("value", pictures)).toContain("9000 by 9000 pixels");
});
