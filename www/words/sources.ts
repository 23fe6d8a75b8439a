// What follows from each source's scores.
import type { SourcesReport, SourceValue } from "../engine/protocol.ts";
import { fixed, percent, plural } from "../ui/format.ts";

export const PAY_RULE =
  "A budget is split in proportion to value. A source whose value is 0 or less gets nothing, and is not charged.";

const points = (score: number): string => `${fixed(100 * Math.abs(score), 1)} points`;

export function whatFollows({ sources, copies }: SourcesReport, place: number): string {
  const { name, usefulness, partner, without, alone } = sources[place] as SourceValue;
  if (usefulness === "needed") return `${name} is needed: without it the score falls by ${points(without)}.`;
  if (usefulness === "harmful") return `${name} harms: without it the score rises by ${points(without)}.`;
  const original = copies.find(({ source }) => source === place)?.of;
  const copy = original === undefined ? "" : ` It looks like a copy of ${sources[original]?.name}.`;
  const weight =
    usefulness === "repeated" ? ` The ${points(without)} lost without it come from counting the same rows twice.` : "";
  const onItsOwn = alone > 0 ? `, though alone it beats guessing by ${points(alone)}` : "";
  return `${name} adds nothing once you have ${partner === null ? "the others" : sources[partner]?.name}${onItsOwn}.${copy}${weight}`;
}

/** Each is judged with all the others there, so two that stand in for each other both look spare. */
export const spareCaution = ({ sources }: SourcesReport): string | undefined =>
  sources.filter(({ usefulness }) => usefulness === "spare" || usefulness === "repeated").length > 1
    ? "Sources that add nothing may be standing in for each other. Drop one at a time, and look again."
    : undefined;

/** A verdict, and its grounds. */
export function whatIsShared({ guessing, total, rounds, settings, sources }: SourcesReport): [string, string] {
  const how =
    rounds > 0
      ? `Sampled from ${plural(rounds, "order")} of arrival`
      : `Exact, from all ${plural(2 ** sources.length, "set")} of sources`;
  return [
    `The ${sources.length} sources together score ${percent(total, 1)}, and guessing scores ${percent(guessing, 1)}.`,
    `Their values share out the difference. ${how}${settings.splits ? `, on ${plural(settings.splits, "split")}` : ""}.`,
  ];
}
