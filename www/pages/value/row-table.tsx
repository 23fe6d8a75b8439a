// A paged table of rows, linked to the charts: it turns to the selected row and lights up the one pointed at.
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Reading } from "../../engine/protocol.ts";
import { count } from "../../ui/format.ts";
import { hovered, selected } from "./state.ts";

const PAGE = 10;

export interface Column {
  title: string;
  /** In place of the title. */
  head?: ComponentChildren;
  cell(place: number): ComponentChildren;
  class?: string;
  sorted?: "ascending" | "descending";
}

interface Props {
  label: string;
  /** The rows' places, in the order to show. */
  places: number[];
  current?: number;
  /** Changes when the order is another one, which turns back to the first page. */
  order: string;
  columns: Column[];
  /** Told which places are on screen, and the position of the first of them. */
  onShow?(first: number, places: number[]): void;
}

/** The cell by which the keyboard reaches a row. */
export const RowButton = ({ row }: { row?: number }): JSX.Element => (
  <button type="button" class="quiet row-button" aria-label={`Row ${row}`}>
    {row}
  </button>
);

/** `ticked` holds places. */
export const tickColumn = (reading: Reading, ticked: number[], setTicked: (places: number[]) => void): Column => ({
  title: "Tick",
  head: <span class="unseen">Tick</span>,
  class: "tick screen-only",
  cell: (place) => (
    <input
      type="checkbox"
      aria-label={`Tick row ${reading.numbers[place]}`}
      checked={ticked.includes(place)}
      onChange={() =>
        setTicked(ticked.includes(place) ? ticked.filter((other) => other !== place) : [...ticked, place])
      }
    />
  ),
});

export function RowTable({ label, places, current, order, columns, onShow }: Props): JSX.Element {
  const [wanted, setPage] = useState(0);
  const [body, followFocus] = [useRef<HTMLTableSectionElement>(null), useRef(false)];
  const last = Math.max(0, Math.ceil(places.length / PAGE) - 1);
  const page = Math.min(wanted, last);
  const onScreen = places.slice(page * PAGE, (page + 1) * PAGE);
  useLayoutEffect(() => onShow?.(page * PAGE, onScreen));
  useLayoutEffect(() => setPage(0), [order]);
  useLayoutEffect(() => {
    followFocus.current = body.current?.contains(document.activeElement) ?? false;
    if (selected.value !== undefined && places.includes(selected.value))
      setPage(Math.floor(places.indexOf(selected.value) / PAGE));
  }, [selected.value]);
  useLayoutEffect(() => {
    const button = followFocus.current && body.current?.querySelector<HTMLElement>("[aria-current] .row-button");
    if (!button) return;
    if (!button.closest("tr")?.contains(document.activeElement)) button.focus();
    followFocus.current = false;
  });
  const move = (event: KeyboardEvent) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step || event.target instanceof HTMLSelectElement) return;
    event.preventDefault();
    selected.value = places[places.indexOf(current ?? -1) + step] ?? current;
  };
  const point = (target: typeof hovered, place?: number) => () => {
    target.value = place;
  };
  return (
    <>
      <div class="scroller">
        <table class="row-table" aria-label={label}>
          <thead>
            <tr>
              {columns.map(({ title, head, class: name, sorted }) => (
                <th key={title} class={name} aria-sort={sorted}>
                  {head ?? title}
                </th>
              ))}
            </tr>
          </thead>
          <tbody ref={body} onKeyDown={move} onPointerLeave={point(hovered)}>
            {onScreen.map((place) => (
              <tr
                key={place}
                class={place === current ? "lit" : place === hovered.value ? "pointed" : undefined}
                aria-current={place === current || undefined}
                onClick={point(selected, place)}
                onPointerEnter={point(hovered, place)}
              >
                {columns.map(({ title, cell, class: name }) => (
                  <td key={title} class={name}>
                    {cell(place)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <div class="pager">
        <span class="soft small">
          {count(Math.min(places.length, page * PAGE + 1))} to {count(Math.min(places.length, (page + 1) * PAGE))} of{" "}
          {count(places.length)}
        </span>
        <button type="button" class="screen-only" disabled={page === 0} onClick={() => setPage(page - 1)}>
          Previous
        </button>
        <button type="button" class="screen-only" disabled={page === last} onClick={() => setPage(page + 1)}>
          Next
        </button>
      </div>
    </>
  );
}
