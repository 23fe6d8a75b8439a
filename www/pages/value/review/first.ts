// The review of the labels as they were given. After fixes it is the one to trust: a later one sees its own opinion.
import { effect } from "@preact/signals";
import type { Engine } from "../../../engine/engine.ts";
import type { Request, ReviewResult } from "../../../engine/protocol.ts";
import { runStudy } from "../../../engine/run.ts";
import type { UsableTable } from "../../../workspace/table.ts";
import { reviewed } from "../state.ts";

/** The first releases saved reviews without it. */
export const hasAdvice = ({ rows }: ReviewResult): boolean => rows.some(({ advice }) => advice);

const known = new WeakMap<UsableTable, ReviewResult>();

effect(() => {
  const { table, request, result } = reviewed.value ?? {};
  if (table && result && hasAdvice(result) && request?.decisions.length === 0) known.set(table, result);
});

export async function firstReview(
  engine: Engine,
  table: UsableTable,
  request: Request,
  signal?: AbortSignal,
): Promise<ReviewResult> {
  const earlier = known.get(table);
  if (earlier && earlier.seed === request.options.seed) return earlier;
  const asGiven = { ...request, task: "review" as const, decisions: [] };
  const { result } = await runStudy(engine, asGiven, table.dataset, { signal });
  known.set(table, result);
  return result;
}
