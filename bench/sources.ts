// Sources as players: the time beside refitting scikit-learn, and a vendor whose mistakes all go one way.
import { datasetOf, read } from "../cli/table.ts";
import { runStudy } from "../www/engine/run.ts";
import { oneWay, reviewOf } from "./noise.ts";
import { askPeer } from "./peers.ts";
import { type Precisions, writeAnswer } from "./review.ts";
import { halves, type Row, readSet, type Split, writeSplit } from "./splits.ts";
import { markdown, mean, requestOf, rounded, withEngine } from "./support.ts";

const SEEDS = [3001, 3002, 3003];

const from = (vendor: number, row: Row): Row => ({ ...row, cells: `${vendor},${row.cells}` });

/** The dev file has the source column too, which is not read. */
export async function tenSources(data: string, set: string): Promise<Split> {
  const { header, rows } = await readSet(data, set);
  const [train, dev] = halves(rows, 2000, "sources");
  return writeSplit(
    `vendor,${header}`,
    train.map((row, index) => from(index % 10, row)),
    dev.slice(0, 500).map((row) => from(0, row)),
  );
}

async function speed(data: string, set: string): Promise<(string | number)[]> {
  const { folder, train, dev } = await tenSources(data, set);
  // As for the peer, starting the program is not timed.
  const [ours, { sources }] = await withEngine(1, async (engine) => {
    const options = { dev, source: "vendor" };
    const dataset = datasetOf(await read(engine, train, options));
    const started = performance.now();
    const { result } = await runStudy(engine, requestOf("sources", options), dataset);
    return [(performance.now() - started) / 1000, result] as const;
  });
  const { seconds, values } = await askPeer<{ seconds: number; values: number[] }>("sources", [folder]);
  const gap = Math.max(...sources.map(({ value }, place) => Math.abs(value - (values[place] ?? 0))));
  return [set, seconds, ours, `${rounded(seconds / ours)}×`, gap.toExponential(0)];
}

async function oneWayVendor(data: string, set: string): Promise<string[]> {
  const { header, rows } = await readSet(data, set);
  const [folders, counts] = [[] as string[], [] as number[]];
  for (const seed of SEEDS) {
    const [clean] = halves(rows, 600, `${set} ${seed}`);
    const noisy = [...clean.slice(0, 400), ...oneWay(clean.slice(400), 45 / 200, `${set} ${seed}`)];
    const supplied = noisy.map((row, index) => from(Math.floor(index / 200), row));
    const result = await reviewOf(await writeSplit(`vendor,${header}`, supplied, []), "--source", "vendor");
    counts.push(result.bySource?.["2"]?.likelyWrong ?? 0);
    folders.push(
      await writeAnswer(
        await writeSplit(header, noisy, []),
        result,
        noisy.map((row, index) => row !== clean[index]),
      ),
    );
  }
  const scores = await askPeer<Precisions[]>("review", folders);
  return [
    set,
    counts.join(", "),
    ...(["ours", "cleanlab"] as const).map((method) => mean(scores.map((score) => score[method])).toFixed(3)),
  ];
}

export async function sources(data: string): Promise<string> {
  const times = [];
  for (const set of ["phoneme", "cpu", "cifar10"]) times.push(await speed(data, set));
  const vendors = await Promise.all(["cpu", "phoneme", "cifar10", "fmnist"].map((set) => oneWayVendor(data, set)));
  return [
    markdown(["Set", "scikit-learn, s", "Ours, s", "Faster", "Largest difference"], times),
    markdown(["Set", "Estimated, of 45", "Average precision", "cleanlab"], vendors),
  ].join("\n\n");
}
