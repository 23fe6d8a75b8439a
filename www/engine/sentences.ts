// What the page and the command line both say about a result.
import type { Board, Entrant, Experiment, ReviewReport, Sizes } from "./protocol.ts";

export function howManyWrong({ likelyWrong, queue }: ReviewReport): string {
  if (likelyWrong === null) return "The columns do not predict the label well enough to say how many labels are wrong.";
  if (likelyWrong === 0) return "No labels look wrong.";
  const [wrong, all] = [likelyWrong, queue.length].map((count) => count.toLocaleString("en"));
  return `About ${wrong} of the ${all} labels ${likelyWrong === 1 ? "looks" : "look"} wrong.`;
}

export function sizesText({ train, dev, test }: Sizes, experiment: Experiment): string {
  const scoring = dev > 0 ? `${dev} dev rows` : "two halves that score each other";
  return `${train} training rows, valued on ${scoring}${experiment === "noise" ? "" : `, with ${test} test rows`}.`;
}

export function verdictText({ verdict, entrants }: Board, nameOf: (entrant: Entrant) => string): string {
  if (!verdict) return "";
  const [winner, runnerUp] = [verdict.winner, verdict.runnerUp].map((place) => nameOf(entrants[place] as Entrant));
  if (verdict.lead === 0) return `${winner} and ${runnerUp} tie.`;
  const lead = `${winner} leads ${runnerUp} by ${verdict.lead.toPrecision(2)}`;
  if (verdict.clear === null) return `${lead}. One seed cannot tell whether that is luck.`;
  return verdict.clear
    ? `${lead}, which is beyond the spread between seeds.`
    : `${lead}, but that is within the spread between seeds: too close to call.`;
}
