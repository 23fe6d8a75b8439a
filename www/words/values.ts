// What the page and the command line both say about values, and about a comparison of them.
import type { Board, Catalogue, Entrant, Experiment, Reading, Report, Settings, Sizes } from "../engine/protocol.ts";

export function sizesText({ train, dev, test }: Sizes, experiment: Experiment): string {
  const scoring = dev > 0 ? `${dev} dev rows` : "two halves that score each other";
  return `${train} training rows, valued on ${scoring}${experiment === "noise" ? "" : `, with ${test} test rows`}.`;
}

export function verdictText({ verdict, entrants }: Board, nameOf: (entrant: Entrant) => string): string {
  if (!verdict) return "";
  const [winner, runnerUp] = [verdict.winner, verdict.runnerUp].map((place) => nameOf(entrants[place] as Entrant));
  if (verdict.lead === 0) return `${winner} and ${runnerUp} tie.`;
  const lead = `${winner} leads ${runnerUp} by ${verdict.lead.toPrecision(2)}`;
  if (!verdict.interval) return `${lead}. One seed cannot tell whether that is luck.`;
  const [low, high] = verdict.interval.map((end) => end.toPrecision(2).replace("-", "−"));
  return `${lead} (95% interval ${low} to ${high}): ${verdict.clear ? "a clear lead" : "too close to call"}.`;
}

const VERDICTS = { rough: "is still rough", nearly: "is nearly settled", settled: "is settled", tied: "cannot settle" };

/** A verdict, and its grounds. */
export function howSettled({ exact, stability, agreement, settings }: Report): [string, string?] {
  const where = settings.splits === 1 ? " for this one split" : "";
  if (exact) return [`The values are exact${where}.`];
  if (stability === "unknown") return ["It is too early to say how settled the ranking is."];
  if (agreement === null) return ["The rows all have the same value, so there is no ranking."];
  const second = settings.splits === 1 ? "fresh draws on the same split" : "a second run with another seed";
  const grounds = `${second} would agree with it to about ${agreement.toFixed(2)}, where 1 is the same order.`;
  return [`The ranking ${VERDICTS[stability]}${where}:`, grounds];
}

/** Needs no training, so it is quick at any size. */
export const QUICKEST_METHOD = "knn-shapley";

/** How many rows the settings could value quickly, if the table has more. */
export function quickRows(
  { methods, models }: Catalogue,
  { method, model }: Settings,
  { numbers, summary }: Reading,
): number | undefined {
  const ofTwoClasses = models.find(({ name }) => name === model)?.mostQuickRows ?? Infinity;
  const most = Math.round((2 * ofTwoClasses) / Math.max(2, summary.classes.length));
  return methods.find(({ name }) => name === method)?.usesModel && numbers.length > most ? most : undefined;
}
