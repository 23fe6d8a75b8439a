// The core makes every sentence about a result. These pick them out, for the page, the report and the command line.
import type { Decision, Remarks, Verdict } from "../engine/protocol.ts";

type Judged = Pick<Remarks, "verdicts">;

export const verdictsOn = (topic: string, result?: Judged): Verdict[] =>
  result?.verdicts?.filter((verdict) => verdict.topic === topic) ?? [];

export const verdictOn = (topic: string, result?: Judged): Verdict | undefined => verdictsOn(topic, result)[0];

/** What a review says first. With votes, that is of their consensus, which replaces the labels. */
export const headlineOf = (review?: Judged): Verdict | undefined =>
  verdictOn("consensus", review) ?? verdictOn("wrong-labels", review);

/** A verdict with its grounds, as one paragraph. */
export const inFull = (verdict?: Verdict | null): string =>
  [verdict?.message, verdict?.grounds].filter(Boolean).join(" ");

export const decisionText = (decision: Decision): string =>
  decision.action === "relabel" ? `relabel as ${decision.label}` : decision.action;
