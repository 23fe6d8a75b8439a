// What every part of the review works from, and the decisions that it can make.
import type { Decision, ReviewReport } from "../../../engine/protocol.ts";
import { decide } from "../../../workspace/decisions.ts";
import type { Result } from "../state.ts";
import type { Rows } from "../values/rows.ts";

export interface Reviewing extends Result<ReviewReport> {
  /** The classes, for tables and charts. */
  names: string[];
  /** Missing until there are values. */
  rows?: Rows;
  /** The queue's places, narrowed to a class if the user chose one. */
  queue: number[];
  current: number;
  ticked: number[];
  setTicked(places: number[]): void;
}

/** More likely wrong than right. Below this, a model that disagrees is the likelier one to be wrong. */
export const looksWrong = ({ suspicion }: { suspicion: number }): boolean => suspicion > 0.5;

/** A class's number relabels to it; "other" relabels each row to its likeliest other class. */
export type Action = "keep" | "drop" | "other" | number;

function decisionFor({ report, table }: Reviewing, place: number, action: Action): Decision {
  if (action === "drop") return { action };
  const { class: given, verdict } = report.rows[place] ?? {};
  const target = { keep: given, other: verdict?.alternative }[action] ?? Number(action);
  // The label under review may itself be an earlier decision, so only the file's own label counts as kept.
  return target === table.reading.labels[place]
    ? { action: "keep" }
    : { action: "relabel", label: report.classes[target] ?? "" };
}

/** For a button whose click moves on: the second click of a double one would land on what the user has not seen. */
export const once =
  (action: () => void) =>
  ({ detail }: MouseEvent): void => {
    if (detail < 2) action();
  };

export const act = (reviewing: Reviewing, places: number[], action: Action): void =>
  decide(places.map((place) => [reviewing.report.rows[place]?.row ?? 0, decisionFor(reviewing, place, action)]));
