// What a second worker gains, and what ten times the rows cost.
import { runStudy } from "../www/engine/run.ts";
import { costOf } from "./rounds.ts";
import { splitOf } from "./splits.ts";
import { datasetFrom, markdown, median, requestOf, secondsOf, withEngine } from "./support.ts";

const ROUNDS = 3000;
const REPEATS = 7;
const [FEW_ROWS, MANY_ROWS] = [500, 5000];

export async function workers(data: string): Promise<string> {
  const split = await splitOf(data, "cifar10");
  const time = (count: number, rounds = ROUNDS) =>
    withEngine(count, async (engine) => {
      const dataset = await datasetFrom(engine, split);
      return secondsOf(() => runStudy(engine, requestOf("value", { rounds }), dataset));
    });
  const [ones, twos, aparts] = [[] as number[], [] as number[], [] as number[]];
  for (let repeat = 0; repeat < REPEATS; repeat++) {
    ones.push(await time(1));
    twos.push(await time(2));
    // Two runs that share nothing show what this machine's second core is worth.
    aparts.push(Math.max(...(await Promise.all([time(1, ROUNDS / 2), time(1, ROUNDS / 2)]))));
  }
  const [one, two] = [median(ones), median(twos)];
  return markdown(
    ["Run", "One worker, s", "Two workers, s", "Faster", "Two separate half runs"],
    [[`cifar10, ${ROUNDS} rounds`, one, two, `${(one / two).toFixed(2)}×`, `${(one / median(aparts)).toFixed(2)}×`]],
  );
}

export async function growth(data: string): Promise<string> {
  const [few, many] = [await splitOf(data, "cpu", FEW_ROWS), await splitOf(data, "cpu", MANY_ROWS)];
  const lines = [];
  for (const model of ["logistic", "knn", "svm", "boosting"]) {
    const [small, large] = [await costOf(few, { model }, true), await costOf(many, { model }, true)];
    const power = Math.log(large.seconds / small.seconds) / Math.log(MANY_ROWS / FEW_ROWS);
    lines.push([model, 1000 * small.seconds, 1000 * large.seconds, power.toFixed(2), large.megabytes]);
  }
  return markdown(["Model", "500 rows, ms", "5,000 rows, ms", "Grows as rows to the power", "MB at 5,000"], lines);
}
