// Which choices would be slow on a table, how slow, and what to offer in their place.
import { catalogue, defaults } from "../engine/options.ts";
import type { Options, Reading } from "../engine/protocol.ts";

/** It needs no training, so it is quick at any size. */
export const QUICKEST_METHOD = "knn-shapley";

/** About how long the largest table that counts as quick takes to settle on two cores. */
const QUICK_SECONDS = 120;

export interface Slowness {
  /** How many rows the options could value quickly. */
  quickRows: number;
  /** A rough time to settle on two cores, from the table's size alone. */
  seconds: number;
}

/** Missing if the options are quick on this table. */
export function slowness(options: Options, { numbers: { length: rows }, summary }: Reading): Slowness | undefined {
  const { method, model } = { ...defaults, ...options };
  const ofTwoClasses = catalogue.models.find(({ name }) => name === model)?.mostQuickRows ?? Infinity;
  const quickRows = Math.round((2 * ofTwoClasses) / Math.max(2, summary.classes.length));
  if (!catalogue.methods.find(({ name }) => name === method)?.usesModel || rows <= quickRows) return undefined;
  // In a long table, each round is slower and each row is also met less often.
  return { quickRows, seconds: QUICK_SECONDS * (rows / quickRows) * Math.max(1, rows / ofTwoClasses) };
}
