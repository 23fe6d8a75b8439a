// Who helps whom: the matrix of classes, and the training rows behind one of its cells.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Dots } from "../../../charts/dots.tsx";
import { spanOf } from "../../../charts/plot.tsx";
import { ChangePlane } from "../../../effects/change-plane.tsx";
import { ClassMatrix, MATRIX_KEY } from "../../../effects/class-matrix.tsx";
import { inPoints } from "../../../effects/mean-effect.tsx";
import { pictureOf } from "../../../effects/pixels.ts";
import type { Valued } from "../../../effects/valued.ts";
import type { Confusion, Reading, ValueResult } from "../../../engine/protocol.ts";
import { Figure } from "../../../ui/figure.tsx";
import { plural } from "../../../ui/format.ts";
import { explainCell } from "../explain/state.ts";
import { queueRows } from "../review/state.ts";
import { Glimpse, glimpseClass, glimpseTitle, RowCells } from "../row-cells.tsx";
import { type Column, RowButton, RowTable } from "../row-table.tsx";
import { changeChoices, type Shown, selected } from "../state.ts";
import { linked } from "../values/overview.tsx";
import { type Rows, rowsOf } from "../values/rows.ts";
import { confusion, showConfusion, testDropping } from "./state.ts";

interface FigureProps extends Shown<ValueResult> {
  height: number;
  chosen?: Confusion;
}

export function MatrixFigure({ table: { reading }, result, height, chosen }: FigureProps): JSX.Element {
  const key = pictureOf(reading, 0)
    ? "Pictures are the worst training rows; a bar is the worst five’s share."
    : "A bar is the share of that harm that the worst five rows do.";
  const caption = result.classMatrix
    ? `${MATRIX_KEY} ${key}`
    : "The model’s mistakes. Only CS-Shapley says which rows are behind them.";
  return (
    <Figure title="Who helps whom: pick a cell" caption={caption}>
      <ClassMatrix
        result={result}
        height={height}
        chosen={chosen}
        pictureOf={(row) => pictureOf(reading, reading.numbers.indexOf(row))}
        onPick={showConfusion}
      />
    </Figure>
  );
}

interface CellProps {
  rows: Rows;
  cell: Confusion;
  worst: Valued[];
  current: Valued;
}

function OnContours({ rows: { result, all }, cell, worst, current }: CellProps): JSX.Element {
  const isWorst = new Set(worst);
  const dots = all
    .filter(({ index }) => index === current.index)
    .toSorted((a, b) => Number(isWorst.has(a)) - Number(isWorst.has(b)))
    .map((row) => ({
      place: row.place,
      index: row.index,
      x: inPoints(row.change?.inside ?? 0),
      y: inPoints(row.change?.outside ?? 0),
      fill: isWorst.has(row) ? "var(--harmful)" : "var(--edge)",
    }));
  return (
    <Figure
      title={`The rows labelled ${cell.own}`}
      caption="Rows further right help their own class more, and rows higher up help the others more. Along a line the class-wise score is the same, and it rises to the right."
    >
      <ChangePlane
        label={`The in-class and out-of-class change of ${plural(dots.length, "row")}. The table below lists the worst.`}
        at={result.classes[current.index] ?? { inside: 0, outside: 0 }}
        base={result.settings.base}
        height={190}
        across={spanOf([0, ...dots.map(({ x }) => x)])}
        up={spanOf([0, ...dots.map(({ y }) => y)])}
        legend={[
          { label: `Most harmful to ${cell.other}`, index: current.index, fill: "var(--harmful)" },
          { label: "The rest", index: current.index, fill: "var(--edge)" },
        ]}
      >
        {(frame) => <Dots dots={dots} frame={frame} current={current.place} {...linked} />}
      </ChangePlane>
    </Figure>
  );
}

function Worst({ rows, cell, worst, current, reading }: CellProps & { reading: Reading }): JSX.Element {
  const glimpse = glimpseTitle(reading);
  const change = (title: string, name: string): Column => ({
    title,
    class: "number wraps",
    cell: (place) => rows.points(rows.byPlace.get(place)?.deltaByClass?.[name] ?? 0),
  });
  const seen = (title: string): Column => ({
    title,
    class: glimpseClass(title),
    cell: (place) => <Glimpse reading={reading} place={place} />,
  });
  return (
    <RowTable
      label="The most harmful rows"
      places={worst.map(({ place }) => place)}
      current={current.place}
      order={`${cell.own} ${cell.other}`}
      columns={[
        { title: "Row", cell: (place) => <RowButton row={rows.byPlace.get(place)?.row} /> },
        ...(glimpse ? [seen(glimpse)] : []),
        change(`Points on ${cell.other}`, cell.other),
        change("On its own class", cell.own),
      ]}
    />
  );
}

function Actions({
  cell: { own, other, rows },
  places,
  isClasswise,
}: {
  cell: Confusion;
  places: number[];
  isClasswise: boolean;
}): JSX.Element {
  return (
    <div class="row screen-only">
      {rows.length > 0 && (
        <button type="button" class="primary" onClick={() => testDropping({ class: own, harming: other })}>
          Test dropping the worst
        </button>
      )}
      {!isClasswise && (
        <button type="button" onClick={() => changeChoices({ method: "cs" })}>
          Find the rows with CS-Shapley
        </button>
      )}
      {rows.length > 0 && (
        <button type="button" onClick={() => queueRows(places)}>
          Check their labels
        </button>
      )}
      <button type="button" onClick={() => explainCell(other, own)}>
        Explain these mistakes
      </button>
    </div>
  );
}

export function MatrixView(shown: Shown<ValueResult>): JSX.Element {
  const { table, result } = shown;
  const rows = useMemo(() => rowsOf(result), [result]);
  const cell = confusion.value;
  const worst = cell?.rows.flatMap((number) => rows.all.find(({ row }) => row === number) ?? []) ?? [];
  const pointed = rows.byPlace.get(selected.value ?? -1);
  const current = pointed && pointed.label === cell?.own ? pointed : worst[0];
  const parts = cell && current && { rows, cell, worst, current };
  return (
    <>
      <div class="columns halves">
        <MatrixFigure {...shown} height={360} chosen={cell} />
        <div class="stack detail">
          <section class="card stack case" aria-label="The chosen cell">
            <p class="meaning">
              <b>{cell?.message ?? "The model takes no class for another."}</b> {cell?.grounds}
            </p>
            {cell && (
              <Actions cell={cell} places={worst.map(({ place }) => place)} isClasswise={Boolean(result.classMatrix)} />
            )}
          </section>
          {parts && <OnContours {...parts} />}
        </div>
      </div>
      {parts && (
        <div class="columns halves">
          <section class="card" aria-label="The most harmful rows">
            <Worst {...parts} reading={table.reading} />
          </section>
          <section class="card stack case" aria-label="The selected row">
            <h3 class="flush">Row {parts.current.row}</h3>
            <RowCells table={table} place={parts.current.place} />
          </section>
        </div>
      )}
    </>
  );
}
