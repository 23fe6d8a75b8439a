// Rows whose label is blank. They are in no queue, since there is no label to doubt.
import type { JSX } from "preact";
import { cellsOf } from "../../../engine/cells.ts";
import { Fold, Select } from "../../../ui/controls.tsx";
import { plural } from "../../../ui/format.ts";
import { decisions, withdraw } from "../../../workspace/decisions.ts";
import type { Table } from "../../../workspace/table.ts";
import { RowTable } from "../row-table.tsx";
import { checkRows } from "./reviewing.ts";

export function Unlabelled({ table }: { table: Table }): JSX.Element | null {
  const { labels, numbers, summary } = table.reading;
  const places = labels.flatMap((label, place) => (label === null ? [place] : []));
  if (places.length === 0) return null;
  const choices = [
    { value: undefined, label: "No label" },
    ...summary.classes.map(({ name }) => ({ value: name, label: name })),
  ];
  const choice = (place: number) => {
    const row = numbers[place] ?? 0;
    const decision = decisions.value.get(row);
    const label = decision?.action === "relabel" ? decision.label : undefined;
    const give = (label?: string) => (label ? checkRows(table.reading, [[place, { label }]]) : withdraw(row));
    if (summary.numeric) {
      return (
        <input
          type="number"
          step="any"
          aria-label={`Label of row ${row}`}
          defaultValue={label}
          onChange={({ currentTarget }) => give(currentTarget.value && String(currentTarget.valueAsNumber))}
        />
      );
    }
    return <Select label={`Label of row ${row}`} hideLabel value={label} choices={choices} onChange={give} />;
  };
  const columns = [
    { title: "Row", cell: (place: number) => numbers[place] },
    { title: "Label", cell: choice },
    {
      title: "Cells",
      cell: (place: number) => cellsOf(table.reading, place).filter(Boolean).join(" · "),
      class: "name cells",
    },
  ];
  return (
    <div class="screen-only">
      <Fold title={`Give a label to ${plural(places.length, "row that has", "rows that have")} none`}>
        <RowTable label="Rows with no label" places={places} order={table.names.file} columns={columns} />
      </Fold>
    </div>
  );
}
