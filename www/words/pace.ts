// Which choices would be slow on a table, and what to offer in their place.
import { catalogue, defaults } from "../engine/options.ts";
import type { Options, Reading } from "../engine/protocol.ts";

/** It needs no training, so it is quick at any size. */
export const QUICKEST_METHOD = "knn-shapley";

/** How many rows the options could value quickly, if the table has more. */
export function quickRows(options: Options, { numbers, summary }: Reading): number | undefined {
  const { method, model } = { ...defaults, ...options };
  const ofTwoClasses = catalogue.models.find(({ name }) => name === model)?.mostQuickRows ?? Infinity;
  const most = Math.round((2 * ofTwoClasses) / Math.max(2, summary.classes.length));
  return catalogue.methods.find(({ name }) => name === method)?.usesModel && numbers.length > most ? most : undefined;
}
