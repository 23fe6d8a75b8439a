// What every part of the review works from, and the decisions that it can make.
import type { Decision, ReviewResult } from "../../../engine/protocol.ts";
import { decide } from "../../../workspace/decisions.ts";
import type { Shown } from "../state.ts";
import type { Rows } from "../values/rows.ts";

export interface Reviewing extends Shown<ReviewResult> {
  /** The classes, for tables and charts. */
  names: string[];
  /** The place in `names` of a class. */
  indexOf(label?: string | null): number;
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

/** What the review advises doing to a row, if that is anything. */
export function advisedAction({ result }: Reviewing, place: number): Action | undefined {
  const advice = result.rows[place]?.advice;
  return advice === "relabel" ? "other" : advice === "drop" ? advice : undefined;
}

function decisionFor({ result, table, indexOf }: Reviewing, place: number, action: Action): Decision {
  if (action === "drop") return { action };
  const { label, alternative } = result.rows[place] ?? {};
  const target = typeof action === "number" ? action : indexOf(action === "keep" ? label : alternative);
  // The label under review may itself be an earlier decision, so only the file's own label counts as kept.
  return target === table.reading.labels[place]
    ? { action: "keep" }
    : { action: "relabel", label: result.classes[target] ?? "" };
}

/** For a button whose click moves on: the second click of a double one would land on what the user has not seen. */
export const once =
  (action: () => void) =>
  ({ detail }: MouseEvent): void => {
    if (detail < 2) action();
  };

export const act = (reviewing: Reviewing, places: number[], action: Action | ((place: number) => Action)): void =>
  decide(
    places.map((place) => [
      reviewing.result.rows[place]?.row ?? 0,
      decisionFor(reviewing, place, typeof action === "function" ? action(place) : action),
    ]),
  );
