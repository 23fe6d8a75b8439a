import { expect, test } from "@playwright/test";
import { fileWith, json, refusal, run } from "./run.ts";

const table = (...lines) => fileWith(["coalition,worth", ...lines].join("\n"));

test("values come as numbers and as exact fractions, in JSON and CSV", () => {
  const file = table(",1", "A,2", "B,7/3", "A+B,4.5");
  expect(json("game", file)).toEqual({
    players: [
      { name: "A", value: 19 / 12, exact: "19/12" },
      { name: "B", value: 23 / 12, exact: "23/12" },
    ],
  });
  const lines = run("game", file).stdout.trim().split(/\r?\n/);
  expect(lines).toEqual(["name,value,exact", `A,${19 / 12},19/12`, `B,${23 / 12},23/12`]);
});

test("ten riders share a taxi by the stretch", () => {
  const riders = [..."ABCDEFGHIJ"];
  const lines = Array.from({ length: 1024 }, (_, set) => {
    const members = riders.filter((_, rider) => (set >> rider) & 1);
    return `${members.join("+")},${2520 * (riders.indexOf(members.at(-1)) + 1)}`;
  });
  let owed = 0;
  const shares = riders.map((_, stretch) => {
    owed += 2520 / (10 - stretch);
    return String(owed);
  });
  expect(json("game", table(...lines)).players.map(({ exact }) => exact)).toEqual(shares);
});

test("a value beyond floating point stays exact, with a warning", () => {
  const file = table(",0", "A,0", "B,0", "A+B,2e400");
  expect(json("game", file).players[0]).toEqual({ name: "A", value: null, exact: String(10n ** 400n) });
  expect(run("game", file).stderr).toContain("too large");
});

test("a missing or repeated coalition is named", () => {
  expect(refusal("game", table(",0", "A,1", "A+B,3"))).toContain("“B” is missing");
  expect(refusal("game", table(",0", "A,1", "B,1", "A+B,3", "B+A,4"))).toContain("both give the worth of “A+B”");
});
