// The files that an analyst leaves with.
import type { Report } from "../../engine/protocol.ts";
import { asText, type Cell, valueTable } from "../../engine/results.ts";
import { reviewResult } from "../../engine/review-results.ts";
import { engineReady } from "../../shell/engine.ts";
import { downloadCsv } from "../../ui/download.ts";
import { decisions, editsOf } from "../../workspace/decisions.ts";
import type { Table } from "../../workspace/table.ts";
import { type Result, reviewed, valued } from "./state.ts";

const ADDED_COLUMNS = ["shapley_value", "shapley_stderr", "suspicion", "suggested_label", "decision", "new_label"];

export const fileName = ({ names }: Table, ending: string): string => names.file.replace(/\.\w{1,5}$/, "") + ending;

export const reportOn = <Kind>(table: Table, result?: Result<Kind>): Kind | undefined =>
  result?.subject.table === table ? result.report : undefined;

export async function exportValues({ subject, report }: Result<Report>): Promise<void> {
  const csv = (await engineReady).ask("writeCsv", asText(valueTable(report)));
  downloadCsv(fileName(subject.table, " values.csv"), csv);
}

export async function exportAnnotated(table: Table): Promise<void> {
  const [values, review] = [reportOn(table, valued.value), reportOn(table, reviewed.value)];
  const verdicts = review && reviewResult(review).rows;
  const rows = table.reading.numbers.map((row, place): [number, string[]] => {
    const [worth, verdict, decision] = [values?.rows[place]?.worth, verdicts?.[place], decisions.value.get(row)];
    const label = decision?.action === "relabel" ? decision.label : null;
    const cells: Cell[] = [
      worth?.value,
      worth?.stderr,
      verdict?.suspicion,
      verdict?.suggested,
      decision?.action,
      label,
    ];
    return [row, asText([cells]).flat()];
  });
  const csv = (await engineReady).read("exportTable", table.source, [], { names: ADDED_COLUMNS, rows });
  downloadCsv(fileName(table, " with values.csv"), csv);
}

export async function exportCleaned(table: Table): Promise<void> {
  const csv = (await engineReady).read("exportTable", table.source, editsOf(decisions.value), {
    names: [],
    rows: [],
  });
  downloadCsv(fileName(table, " cleaned.csv"), csv);
}
