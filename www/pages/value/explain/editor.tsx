// What if the row had other cells? Nothing here changes the table.
import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { cellsOf } from "../../../engine/cells.ts";
import type { Reading, ShapWaterfall, SurveyedColumn, TableSurvey } from "../../../engine/protocol.ts";
import { Select } from "../../../ui/controls.tsx";
import { edit, edits, type ShownEdit } from "./state.ts";

const FIRST_FIELDS = 4;

const columnOf = ({ summary }: Reading, name?: string): number =>
  summary.columns.findIndex((column) => column.name === name);

/** A row's cells as its file has them, with these edits. */
export function editedCells(reading: Reading, survey: TableSurvey, place: number, changes: ShownEdit[]): string[] {
  const cells = cellsOf(reading, place);
  for (const { column, text } of changes) cells[columnOf(reading, survey.columns[column]?.name)] = text;
  return cells;
}

interface FieldProps extends SurveyedColumn {
  column: number;
  reading: Reading;
  /** The cell as a number or a category's code, and as it is written. */
  value: number | null;
  text: string;
}

const writtenAt = ({ reading, name }: FieldProps, place: number): string =>
  cellsOf(reading, place)[columnOf(reading, name)] ?? "";

function CategoryField(field: FieldProps): JSX.Element {
  const { name, column, stops, value, text } = field;
  const known = stops.map(([value, place]) => ({ value, label: writtenAt(field, place) || "(blank)" }));
  // A category may be in the explained row alone.
  const [own] = useState({ value: value ?? 0, label: text || "(blank)" });
  const choices = known.some((choice) => choice.value === own.value) ? known : [own, ...known];
  const choose = (category: number) =>
    edit({ column, cell: { category }, text: choices.find((choice) => choice.value === category)?.label ?? "" });
  return <Select label={name} value={value ?? 0} choices={choices} onChange={choose} />;
}

/** The slider moves among cells that the table has, so a date needs no typing. */
function NumberCell(field: FieldProps): JSX.Element {
  const { name, column, stops, isDate, value, text } = field;
  const id = useId();
  const [draft, setDraft] = useState<string>();
  const slide = (stop: number) => {
    const [number = 0, place = 0] = stops[stop] ?? [];
    edit({ column, cell: { number }, text: writtenAt(field, place) });
  };
  const type = ({ value: text, valueAsNumber, validity }: HTMLInputElement) => {
    setDraft(text);
    if (!validity.badInput) edit({ column, cell: { number: text ? valueAsNumber : null }, text });
  };
  const below = value === null ? stops.length >> 1 : stops.filter(([number]) => number < value).length;
  return (
    <div class="field slider">
      <label for={id} title={name}>
        {name}
      </label>
      {!isDate ? (
        <input
          type="number"
          step="any"
          aria-label={`${name}, as a number`}
          placeholder="blank"
          value={draft ?? value ?? ""}
          onInput={({ currentTarget }) => type(currentTarget)}
          onBlur={() => setDraft(undefined)}
        />
      ) : (
        <b aria-hidden="true">{text || "(blank)"}</b>
      )}
      <input
        id={id}
        type="range"
        min={0}
        max={stops.length - 1}
        value={below}
        aria-valuetext={text || "blank"}
        onInput={({ currentTarget }) => slide(currentTarget.valueAsNumber)}
      />
    </div>
  );
}

interface Props {
  /** Of the row with no edits. */
  original: ShapWaterfall;
  place: number;
  reading: Reading;
  survey: TableSurvey;
}

function CellFields({ original, reading, survey: { columns }, ...props }: Props & { cells: string[] }) {
  const editable = original.shares
    .map((share) => columns.findIndex(({ name }) => name === share.name))
    .filter((column) => columns[column]?.stops.length);
  const [added, setAdded] = useState(edits.value.map(({ column }) => column));
  const shown = [...new Set([...editable.slice(0, FIRST_FIELDS), ...added])];
  const others = editable.filter((column) => !shown.includes(column)).sort((a, b) => a - b);
  const field = (column: number) => {
    const surveyed = columns[column] as SurveyedColumn;
    const cell = edits.value.find((change) => change.column === column)?.cell;
    const value = cell ? (Object.values(cell)[0] as number | null) : (original.cells[column] ?? null);
    const text = props.cells[columnOf(reading, surveyed.name)] ?? "";
    const Field = surveyed.isCategory ? CategoryField : NumberCell;
    return <Field key={column} {...surveyed} {...{ column, reading, value, text }} />;
  };
  const choices = others.map((value) => ({ value, label: columns[value]?.name ?? "" }));
  return (
    <div class="cell-fields">
      {shown.map(field)}
      {others.length > 0 && (
        <Select
          label="Edit another column"
          hideLabel
          value={-1}
          choices={[{ value: -1, label: "Another column…" }, ...choices]}
          onChange={(column) => column >= 0 && setAdded([...added, column])}
        />
      )}
    </div>
  );
}

export function Editor(props: Props): JSX.Element {
  const { original, place, reading, survey } = props;
  const cells = editedCells(reading, survey, place, edits.value);
  const restore = () => {
    edits.value = [];
  };
  return (
    <section class="editor screen-only" aria-labelledby="editor-title">
      <div class="editor-head">
        <h4 id="editor-title">What if the row were different?</h4>
        <button type="button" class="quiet" disabled={edits.value.length === 0} onClick={restore}>
          Restore the row
        </button>
      </div>
      {original.players === "words" ? (
        <textarea
          aria-label="The row’s sentence"
          dir="auto"
          rows={2}
          value={cells[columnOf(reading, survey.columns[0]?.name)]}
          onInput={({ currentTarget: { value: text } }) => edit({ column: 0, cell: { text }, text })}
        />
      ) : (
        <CellFields {...props} cells={cells} />
      )}
    </section>
  );
}
