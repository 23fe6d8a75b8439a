import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { isExact, type Valued } from "../../../effects/valued.ts";
import type { Reading } from "../../../engine/protocol.ts";
import { plural } from "../../../ui/format.ts";
import { ClassFilter } from "../class-filter.tsx";
import { explainRows } from "../explain/state.ts";
import { testDropping } from "../findings/state.ts";
import { Label, numberText } from "../label.tsx";
import { Glimpse, glimpseClass, glimpseTitle } from "../row-cells.tsx";
import { type Column, RowButton, RowTable, tickColumn } from "../row-table.tsx";
import { Relative } from "./meaning.tsx";
import type { Rows } from "./rows.ts";

interface Field {
  title: string;
  key(row: Valued): number;
  cell(row: Valued): JSX.Element | string;
  class?: string;
}

function fieldsOf({ names, all, write, points, result }: Rows, reading: Reading): Field[] {
  const glimpse = glimpseTitle(reading);
  const seen = (title: string): Field => ({
    title,
    key: ({ row }) => row,
    cell: ({ place }) => <Glimpse reading={reading} place={place} />,
    class: glimpseClass(title),
  });
  const change = (title: string, side: "inside" | "outside"): Field => ({
    title,
    key: (row) => row.change?.[side] ?? 0,
    cell: (row) => points(row.change?.[side] ?? 0),
    class: "number roomy",
  });
  const predicted: Field = {
    title: "Predicted",
    key: (row) => row.predicted ?? 0,
    cell: (row) => numberText(row.predicted ?? 0, 4),
    class: "number roomy",
  };
  const interval: Field = {
    title: "95% ±",
    key: ({ stderr }) => stderr ?? 0,
    cell: ({ interval }) => (interval ? write((interval[1] - interval[0]) / 2).replace("+", "") : "unknown"),
    class: "number soft roomy",
  };
  return [
    { title: "Row", key: ({ row }) => row, cell: ({ row }) => <RowButton row={row} /> },
    ...(glimpse ? [seen(glimpse)] : []),
    {
      title: "Label",
      key: ({ index, third, label }) => (third ? Number(label) : index),
      cell: ({ index, label }) => <Label reading={reading} label={label} index={index} name={names[index]} />,
      class: "name",
    },
    { title: "Relative", key: ({ relative }) => relative, cell: (row) => <Relative worth={row} />, class: "number" },
    {
      title: "Value",
      key: ({ rank }) => -rank,
      cell: ({ value }) => write(value),
      class: glimpse ? "number roomy" : "number",
    },
    ...(isExact(result) ? [] : [interval]),
    ...(all[0]?.third && !glimpse ? [predicted] : []),
    ...(all[0]?.change && !all[0].third && !glimpse ? [change("In-class", "inside"), change("Others", "outside")] : []),
  ];
}

export function List({ rows, reading, current }: { rows: Rows; reading: Reading; current?: number }): JSX.Element {
  const [sort, setSort] = useState({ title: "Relative", sign: 1 });
  const [wanted, setOnly] = useState<number>();
  const only = wanted !== undefined && wanted < rows.names.length ? wanted : undefined;
  const [ticked, setTicked] = useState<number[]>([]);
  useLayoutEffect(() => setTicked([]), [reading, rows.all.length]);
  const fields = fieldsOf(rows, reading);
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
    <section class="card value-list" aria-labelledby="rows-title">
      <div class="figure-head">
        <h3 id="rows-title">Rows</h3>
        {!reading.summary.numeric && <ClassFilter classes={rows.names} value={only} onChange={setOnly} />}
      </div>
      <RowTable
        label="Rows and their values"
        places={places}
        current={current}
        order={`${sort.title} ${sort.sign} ${only}`}
        columns={[tickColumn(reading, ticked, setTicked), ...columns]}
      />
      {ticked.length > 0 && (
        <div class="row bulk screen-only">
          <button
            type="button"
            onClick={() => testDropping({ rows: ticked.flatMap((place) => reading.numbers[place] ?? []) })}
          >
            Test dropping {plural(ticked.length, "ticked row")}
          </button>
          <button type="button" onClick={() => explainRows(ticked)}>
            Explain {ticked.length === 1 ? "it" : "them"}
          </button>
        </div>
      )}
      <p class="footnote">
        Relative is a value’s distance from the median of its{" "}
        {reading.summary.numeric ? "third of the targets" : "class"}, where 1 is the average distance.{" "}
        {!isExact(rows.result) &&
          (rows.result.settings.splits === 1
            ? "The ± does not cover the luck of using just one split."
            : `The ± covers the luck of ${rows.result.settings.splits ? "the splits and " : ""}the sampling.`)}
      </p>
    </section>
  );
}
