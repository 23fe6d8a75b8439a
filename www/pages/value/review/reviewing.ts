// What every part of the review works from, and the decisions that it can make.
import { givenLabel } from "../../../engine/cells.ts";
import type { Check, Decision, Reading, ReviewResult } from "../../../engine/protocol.ts";
import { check, decide } from "../../../workspace/decisions.ts";
import type { Shown } from "../state.ts";
import type { Rows } from "../values/rows.ts";

export interface Reviewing extends Shown<ReviewResult> {
  /** The classes, for tables and charts. */
  names: string[];
  /** The place in `names` of a class. */
  indexOf(label?: string | number | null): number;
  /** The places of all the reviewed rows, most suspect first. */
  ranked: number[];
  /** Missing until there are values. */
  rows?: Rows;
  /** The queue's places, narrowed to a class if the user chose one. */
  queue: number[];
  current: number;
  ticked: number[];
  setTicked(places: number[]): void;
}

/** A class's number relabels to it; "other" relabels each row to its likeliest other class. */
export type Action = "keep" | "drop" | "other" | number;

/** The first releases saved reviews without it. */
export const hasAdvice = ({ rows }: ReviewResult): boolean => rows.some(({ advice }) => advice);

/** The places of the rows that have a `rank` or a `spot`, in that order. */
export function inOrderOf(order: "rank" | "spot", { rows }: ReviewResult): number[] {
  const places: number[] = [];
  for (const [place, { [order]: position }] of rows.entries()) if (position) places[position - 1] = place;
  return places;
}

function decisionAfter(reading: Reading, place: number, answer: Check): Decision | undefined {
  if (typeof answer === "string") return answer === "noClass" ? { action: "drop" } : undefined;
  return answer.label === givenLabel(reading, place) ? { action: "keep" } : { action: "relabel", label: answer.label };
}

/** Records a person's verdicts on rows, by their places, and the decisions that follow. */
export const checkRows = (reading: Reading, answers: [number, Check][]): void =>
  check(answers.map(([place, answer]) => [reading.numbers[place] ?? 0, answer, decisionAfter(reading, place, answer)]));

/** What the review advises doing to a row, if that is anything. */
export function advisedDecision({ rows }: ReviewResult, place: number): Decision | undefined {
  const { advice, alternative } = rows[place] ?? {};
  if (advice === "drop") return { action: "drop" };
  return advice === "relabel" && alternative ? { action: "relabel", label: alternative } : undefined;
}

function answerFor({ result }: Reviewing, place: number, action: Action): Check {
  if (action === "drop") return "noClass";
  const { label, alternative } = result.rows[place] ?? {};
  return {
    label: (typeof action === "number" ? result.classes[action] : action === "keep" ? label : alternative) ?? "",
  };
}

/** Decides rows that the user may not have looked at, so the review learns nothing from it. */
export function decideAll(reviewing: Reviewing, places: number[], action: Action): void {
  const { reading } = reviewing.table;
  const decision = (place: number) => decisionAfter(reading, place, answerFor(reviewing, place, action));
  decide(places.map((place) => [reading.numbers[place] ?? 0, decision(place) ?? { action: "keep" }]));
}

/** Keeping or relabelling one row is a check. Dropping is not, since a row may be dropped for any reason. */
export function decideOne(reviewing: Reviewing, place: number, action: Action): void {
  if (action === "drop") decideAll(reviewing, [place], action);
  else checkRows(reviewing.table.reading, [[place, answerFor(reviewing, place, action)]]);
}

/** For a button whose click moves on: the second click of a double one would land on what the user has not seen. */
export const once =
  (action: () => void) =>
  ({ detail }: MouseEvent): void => {
    if (detail < 2) action();
  };
