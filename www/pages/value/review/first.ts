// The review of the labels as they were given. After fixes it is the one to trust: a later one sees its own opinion.
import { effect } from "@preact/signals";
import type { Engine } from "../../../engine/engine.ts";
import type { Request, ReviewReport } from "../../../engine/protocol.ts";
import { runStudy } from "../../../engine/run.ts";
import type { UsableTable } from "../../../workspace/table.ts";
import { reviewed } from "../state.ts";

const known = new WeakMap<UsableTable, ReviewReport>();

effect(() => {
  const { table, request, report } = reviewed.value ?? {};
  if (table && report?.findings && request?.decisions.length === 0) known.set(table, report);
});

export async function firstReview(
  engine: Engine,
  table: UsableTable,
  request: Request,
  signal?: AbortSignal,
): Promise<ReviewReport> {
  const earlier = known.get(table);
  if (earlier?.seed === request.settings.seed) return earlier;
  const asGiven = { ...request, task: { kind: "review" as const }, decisions: [], stop: {} };
  const { report } = await runStudy<"review">(engine, asGiven, table.dataset, { signal });
  known.set(table, report);
  return report;
}
