import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Tag } from "../../../charts/palette.tsx";
import { ClassFilter } from "../class-filter.tsx";
import { type Column, RowButton, RowTable } from "../row-table.tsx";
import type { Rows, Valued } from "./rows.ts";

interface Field {
  title: string;
  key(row: Valued): number;
  cell(row: Valued): JSX.Element | string;
  class?: string;
}

function fieldsOf({ names, all, write, points, report }: Rows): Field[] {
  const change = (title: string, side: "inside" | "outside"): Field => ({
    title,
    key: (row) => row.change?.[side] ?? 0,
    cell: (row) => points(row.change?.[side] ?? 0),
    class: "number roomy",
  });
  const interval: Field = {
    title: "95% interval",
    key: ({ stderr }) => stderr ?? 0,
    cell: ({ interval }) => (interval ? interval.map(write).join(" to ") : "unknown"),
    class: "number soft interval",
  };
  return [
    { title: "Row", key: ({ row }) => row, cell: ({ row }) => <RowButton row={row} /> },
    {
      title: "Label",
      key: ({ index }) => index,
      cell: ({ index }) => <Tag index={index} name={names[index] ?? ""} />,
      class: "name",
    },
    {
      title: "Value",
      key: ({ rank }) => -rank,
      cell: ({ value }) => <b class={value < 0 ? "harmful" : "helpful"}>{write(value)}</b>,
      class: "number",
    },
    ...(report.exact ? [] : [interval]),
    ...(all[0]?.change ? [change("In-class", "inside"), change("Others", "outside")] : []),
  ];
}

export function List({ rows, current }: { rows: Rows; current?: number }): JSX.Element {
  const [sort, setSort] = useState({ title: "Value", sign: 1 });
  const [wanted, setOnly] = useState<number>();
  const only = wanted !== undefined && wanted < rows.names.length ? wanted : undefined;
  const fields = fieldsOf(rows);
  const places = useMemo(() => {
    const key = fields.find(({ title }) => title === sort.title)?.key ?? (({ row }) => row);
    const shown = rows.all.filter(({ index }) => only === undefined || index === only);
    return shown.sort((a, b) => sort.sign * (key(a) - key(b))).map(({ place }) => place);
  }, [rows, sort, only]);
  const columns = fields.map(({ title, cell, class: name }): Column => {
    const sign = title === sort.title ? sort.sign : 0;
    return {
      title,
      class: name,
      sorted: sign === 0 ? undefined : sign > 0 ? "ascending" : "descending",
      head: (
        <button type="button" class="quiet sorter" onClick={() => setSort({ title, sign: -sign || 1 })}>
          {title}
        </button>
      ),
      cell: (place) => cell(rows.byPlace.get(place) as Valued),
    };
  });
  return (
    <section class="card" aria-labelledby="rows-title">
      <div class="figure-head">
        <h3 id="rows-title">Rows</h3>
        <ClassFilter classes={rows.names} value={only} onChange={setOnly} />
      </div>
      <RowTable
        label="Rows and their values"
        places={places}
        current={current}
        order={`${sort.title} ${sort.sign} ${only}`}
        columns={columns}
      />
      {!rows.report.exact && (
        <p class="footnote">
          An interval covers the luck of sampling, not the luck of which rows the models were scored on.
        </p>
      )}
    </section>
  );
}
