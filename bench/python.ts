// The Python package beside the wasm and pyDVL, on the same rows and one core each.
import { askPeer } from "./peers.ts";
import { costOf } from "./rounds.ts";
import { splitOf } from "./splits.ts";
import { markdown, outputOf } from "./support.ts";

const PYTHON = `.cache/python/${process.platform === "win32" ? "Scripts" : "bin"}/python`;
const ROUNDS = 1000;
const TIMED = `
import sys, time, shapley_lab
options = dict(environment="by-size", whole_orders=True, rounds=${ROUNDS})
started = time.perf_counter()
shapley_lab.value(sys.argv[1], dev=sys.argv[2], method=sys.argv[3], workers=1, **options)
print(time.perf_counter() - started)`;

export async function python(data: string): Promise<string> {
  const split = await splitOf(data, "cpu");
  const lines = [];
  for (const method of ["cs", "tmc"]) {
    const native = Number(await outputOf(PYTHON, ["-c", TIMED, split.train, split.dev, method])) / ROUNDS;
    const theirs = await askPeer<number>("valuation", ["pydvl", method, "logistic", split.folder]);
    lines.push([
      method,
      1000 * native,
      1000 * (await costOf(split, { method })).seconds,
      1000 * theirs,
      theirs / native,
    ]);
  }
  return markdown(["Method", "Python package, ms", "Wasm, ms", "pyDVL, ms", "Times as fast as pyDVL"], lines);
}
