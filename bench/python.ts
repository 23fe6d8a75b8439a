// The Python package: beside the wasm and pyDVL, on the same rows and one core each; and its memory on a large array.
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

const WEIGHED = `
import resource, sys, time, warnings, numpy, shapley_lab as lab
warnings.simplefilter("ignore")
peak = lambda: resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
X, y = numpy.random.default_rng(0).standard_normal((100_000, 768), sys.argv[1]), numpy.arange(100_000) % 2
X[:, :20] += y[:, None]
before, started = peak(), time.process_time()
eval(sys.argv[2])
print(X.nbytes, peak() - before, time.process_time() - started)`;
const CALLS = [
  "lab.inspect(X, y)",
  "lab.review(X, y, workers=2)",
  'lab.value(X, y, method="knn-shapley", dev=(X[:1000] + 0.1, y[:1000]), workers=2)',
  "lab.value(X, y, time_limit=30, workers=2)",
];
const MOST_TIMES_THE_ARRAY = 2;

/** How far each call raises the process's peak memory, on an array of 100,000 × 768. */
export async function arrays(): Promise<string> {
  const lines = [];
  for (const call of CALLS) {
    for (const dtype of ["float64", "float32"]) {
      const [array, added, seconds] = (await outputOf(PYTHON, ["-c", WEIGHED, dtype, call])).split(" ").map(Number);
      const times = Number(added) / Number(array);
      const verdict = times < MOST_TIMES_THE_ARRAY ? "met" : "missed";
      lines.push([`\`${call}\``, dtype, Number(seconds), Number(added) / 1e6, times, verdict]);
    }
  }
  return markdown(["Call", "Dtype", "CPU, s", "MB added", "Times the array", `Under ${MOST_TIMES_THE_ARRAY}`], lines);
}
