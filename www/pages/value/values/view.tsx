import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { MeanArrow, MeanBars } from "../../../effects/mean-effect.tsx";
import { isClasswise } from "../../../effects/valued.ts";
import type { ValueResult } from "../../../engine/protocol.ts";
import { RowCells } from "../row-cells.tsx";
import { type Shown, selected } from "../state.ts";
import { ValueFunction } from "./contour.tsx";
import { List } from "./list.tsx";
import { Meaning } from "./meaning.tsx";
import { PredictedAgainstTrue, ValueAgainstTarget } from "./numbers.tsx";
import { Changes, Distribution } from "./overview.tsx";
import { rowsOf } from "./rows.ts";

export function ValuesView({ table, result }: Shown<ValueResult>): JSX.Element | null {
  const rows = useMemo(() => rowsOf(result), [result]);
  const row = rows.byPlace.get(selected.value ?? -1) ?? rows.lowest;
  if (!row) return null;
  const { reading } = table;
  const chosen = { name: `row ${row.row}`, worth: row, own: row.index };
  return (
    <>
      <div class="columns">
        {reading.summary.numeric ? (
          <>
            <PredictedAgainstTrue rows={rows} reading={reading} current={row.place} />
            <ValueAgainstTarget rows={rows} reading={reading} current={row.place} />
          </>
        ) : (
          <>
            <Distribution rows={rows} current={row.place} />
            {row.change && <Changes rows={rows} current={row.place} />}
          </>
        )}
      </div>
      <div class="columns halves">
        <List rows={rows} reading={reading} current={row.place} />
        <div class="stack detail">
          <section class="card stack case" aria-label="The selected row">
            <Meaning rows={rows} row={row} />
            <RowCells table={table} place={row.place} />
          </section>
          <MeanBars {...chosen} names={result.classes.map(({ name }) => name)} />
        </div>
      </div>
      <div class="columns halves">
        {isClasswise(result) && <ValueFunction rows={rows} row={row} />}
        {isClasswise(result) && <MeanArrow {...chosen} result={result} />}
      </div>
    </>
  );
}
