// The files that an analyst leaves with.
import type { Dialect, Export, Project } from "../../engine/protocol.ts";
import { engineReady } from "../../shell/engine.ts";
import { downloadTable } from "../../ui/download.ts";
import { decisions } from "../../workspace/decisions.ts";
import { type Table, table } from "../../workspace/table.ts";
import { budget, review, sourcing, valuation } from "./state.ts";

const ENDINGS: Record<Export, string> = {
  values: " values",
  annotated: " with values",
  cleaned: " cleaned",
};

export const fileName = ({ names }: Pick<Table, "names">, ending: string): string =>
  names.file.replace(/\.\w{1,7}(\.gz|\.zip)?$/, "") + ending;

/** The table on show, with the results that are of it and of the present choices. */
export function currentProject(): Project | undefined {
  const state = valuation.state.value;
  if (!table.value || !state) return undefined;
  return {
    names: table.value.names,
    files: table.value.files,
    request: state.job.request,
    decisions: [...decisions.value],
    values: state.result,
    review: review.state.value?.result,
    sources: sourcing.state.value?.status === "done" ? sourcing.state.value.result : undefined,
    budget: budget.value,
    finished: state.status === "done",
  };
}

export async function exportTable(kind: Export, dialect: Dialect = "commas"): Promise<void> {
  const project = currentProject();
  if (project)
    await downloadTable(
      fileName(project, `${ENDINGS[kind]}.${dialect === "workbook" ? "xlsx" : "csv"}`),
      (await engineReady).read("exportTable", project, kind, dialect),
    );
}
