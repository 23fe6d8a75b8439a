// What the page, the report and the command line say about a review.
import type { Decision, Effect, Outlook, ReviewReport, Wrongs } from "../engine/protocol.ts";
import { count, plural, signed } from "../ui/format.ts";

/** An interval wider than this, in accuracy, cannot even say that a change is small. */
const WIDE = 0.04;

export const UNSEEN_MISTAKES =
  "Mistakes that the columns predict, such as one made for every row of a kind, cannot be seen.";

/** A verdict, and its grounds. */
export function howManyWrong({ likelyWrong, queue, findings }: ReviewReport): [string, string?] {
  if (likelyWrong === null)
    return ["The columns do not predict the label well enough to say how many labels are wrong."];
  const [low, high] = findings?.wrongRange?.map(count) ?? [];
  if (likelyWrong === 0)
    return ["No labels look wrong.", high && high !== "0" ? `Up to ${high} may be, even so.` : undefined];
  const all = count(queue.length);
  if (findings?.overlapping) {
    return [
      `Between 0 and ${high} of the ${all} labels are wrong.`,
      "The classes overlap, and that would explain these labels as well as mistakes do.",
    ];
  }
  const verdict = `About ${count(likelyWrong)} of the ${all} labels ${likelyWrong === 1 ? "looks" : "look"} wrong.`;
  return [verdict, high && `The 95% range is ${low} to ${high}${low === "0" ? ", so there may be none" : ""}.`];
}

export const outlookText = ({ fixed, broken, wrongLeft }: Outlook): string =>
  `should fix about ${plural(Math.round(fixed), "label")}, spoil about ${count(broken)} and leave about ${count(wrongLeft)} wrong`;

export function effectText({ change, low, high, rows }: Effect): string {
  const [mid, from, to] = [change, low, high].map((share) => signed(100 * share, 1));
  const measured = `the test score moves by ${mid} points (95% interval ${from} to ${to}, on ${plural(rows, "row")})`;
  if (low > 0) return `It helps: ${measured}.`;
  if (high < 0) return `It harms: ${measured}.`;
  return `${high - low > WIDE ? "Too few test rows to tell" : "It makes little difference"}: ${measured}.`;
}

export const mistakeText = ({ mistake }: Wrongs): string =>
  mistake ? `about ${count(mistake.rows)} “${mistake.truth}” labelled “${mistake.given}”` : "";

const TWINS_NAMED = 8;

export function twinsText(twins: number[][]): string {
  const named = twins.slice(0, TWINS_NAMED).map((rows) => rows.slice(0, TWINS_NAMED).join("\u00a0≈\u00a0"));
  const sets = plural(twins.length, "set of rows is", "sets of rows are");
  const more = twins.length > TWINS_NAMED ? ", and more" : "";
  return `${sets} alike, or nearly so. No row was judged with the help of its twin. Rows ${named.join("; ")}${more}.`;
}

export const decisionText = (decision: Decision): string =>
  decision.action === "relabel" ? `relabel as ${decision.label}` : decision.action;
