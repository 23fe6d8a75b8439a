// The files that an analyst leaves with.
import type { Export, Project, Report } from "../../engine/protocol.ts";
import { engineReady } from "../../shell/engine.ts";
import { downloadCsv } from "../../ui/download.ts";
import { applied, decisions } from "../../workspace/decisions.ts";
import { type Table, table } from "../../workspace/table.ts";
import { activity, choices, type Result, requestFor, reviewed, valued } from "./state.ts";

const ENDINGS: Record<Export, string> = {
  values: " values.csv",
  annotated: " with values.csv",
  cleaned: " cleaned.csv",
};

export const fileName = ({ names }: Pick<Table, "names">, ending: string): string =>
  names.file.replace(/\.\w{1,5}$/, "") + ending;

export const reportOn = <Kind>(table: Table, result?: Result<Kind>): Kind | undefined =>
  result?.subject.table === table ? result.report : undefined;

export function currentProject(): Project | undefined {
  if (!table.value || !choices.value) return undefined;
  const { fresh, status } = activity.value;
  const currentReview = reviewed.value?.subject.applied === applied.value ? reviewed.value : undefined;
  return {
    names: table.value.names,
    files: table.value.files,
    request: requestFor({ kind: "value" }, { table: table.value, applied: applied.value }, choices.value),
    decisions: [...decisions.value],
    values: fresh ? reportOn(table.value, valued.value) : undefined,
    review: reportOn(table.value, currentReview),
    finished: status === "done",
  };
}

export async function exportTable(kind: Export, values?: Report): Promise<void> {
  const project = currentProject();
  if (!project) return;
  const csv = (await engineReady).read("exportTable", { ...project, values: values ?? project.values }, kind);
  downloadCsv(fileName(project, ENDINGS[kind]), csv);
}
