// A prediction shared among the training rows.
import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { signColour } from "../../../charts/palette.tsx";
import { cellsOf } from "../../../engine/cells.ts";
import type { ExplainResult, ShapWaterfall, TrainingRow } from "../../../engine/protocol.ts";
import { count, plural } from "../../../ui/format.ts";
import type { Table } from "../../../workspace/table.ts";
import { Label } from "../label.tsx";
import { Glimpse, glimpseClass, glimpseTitle, RowCells } from "../row-cells.tsx";
import { Trial } from "./trial.tsx";
import type { Asked } from "./use-waterfall.ts";
import { classOf, isOfNumber, margin, type Scale, scaleOf } from "./wording.ts";

const [MOST_AGAINST, MOST_FOR, MOST_CELLS] = [10, 5, 2];

interface Props {
  table: Table;
  result: ExplainResult;
  answer: Asked & ShapWaterfall;
  /** True while the values are of another question. */
  stale: boolean;
}

/** A bar from 0, with its 95% interval. */
function Push({ value, stderr, reach }: TrainingRow & { reach: number }): JSX.Element {
  const x = (size: number) => Math.min(100, Math.max(0, (100 * size) / reach));
  const [size, error] = [Math.abs(value), margin(stderr ?? 0)];
  return (
    <svg class="push" viewBox="0 0 100 12" preserveAspectRatio="none" aria-hidden="true">
      <rect width={x(size)} height="12" fill={signColour(value)} />
      <path d={`M${x(size - error)} 6H${x(size + error)}`} stroke="var(--ink)" stroke-width="1.5" />
    </svg>
  );
}

const amount = ({ value, stderr }: TrainingRow, scale: Scale): ComponentChildren => [
  scale.change(value, 2),
  stderr !== null && stderr > 0 && (
    <span key="error" class="soft error-bar">
      {" "}
      ± {scale.size(margin(stderr), 2)}
    </span>
  ),
];

/** For a number that is predicted too high, the rows to blame are those that pushed it up. */
const isTooHigh = ({ explained: [first] }: Props["answer"]): boolean =>
  typeof first?.predicted === "number" && first.label !== null && first.predicted > Number(first.label);

/** The places in `rows` of those that pushed most away from the class, and most towards it. */
function extremes({ rows }: ExplainResult, blamesPushes: boolean): number[][] {
  const [down, up] = blamesPushes ? [MOST_FOR, MOST_AGAINST] : [MOST_AGAINST, MOST_FOR];
  const valueAt = (at: number) => rows[at]?.value ?? 0;
  const sorted = [...rows.keys()].sort((a, b) => valueAt(a) - valueAt(b));
  return [
    sorted.slice(0, down).filter((at) => valueAt(at) < 0),
    sorted
      .slice(-up)
      .filter((at) => valueAt(at) > 0)
      .reverse(),
  ];
}

export function TrainingRows({ table, result, answer, stale }: Props): JSX.Element {
  const { reading } = table;
  const [opened, setOpened] = useState<number>();
  const [spared, setSpared] = useState<number[]>([]);
  const [scale, glimpse] = [scaleOf(answer), glimpseTitle(reading)];
  // While the values settle, the lines under the pointer keep their places.
  const order = useRef<{ answer: object; lists: number[][] }>(undefined);
  const [isPointedAt, setPointedAt] = useState(false);
  if (!isPointedAt || order.current?.answer !== answer)
    order.current = { answer, lists: extremes(result, isTooHigh(answer)) };
  const [against = [], towards = []] = order.current.lists.map((list) => list.flatMap((at) => result.rows[at] ?? []));
  const blamed = isTooHigh(answer) ? towards : against;
  const listed = [...against, ...towards];
  const reach = Math.max(...listed.map(({ value, stderr }) => Math.abs(value) + margin(stderr ?? 0)));
  const rest = listed.reduce((sum, { value }) => sum - value, result.output - result.empty);
  // A row that is no picture or sentence is shown by the cells that count most in the waterfall.
  const columns = (glimpse && glimpse !== "Id" ? [] : answer.shares.slice(0, MOST_CELLS))
    .map((share) => reading.summary.columns.findIndex(({ name, role }) => name === share.name && role !== "vector"))
    .filter((column) => column >= 0);
  const width = 3 + Number(Boolean(glimpse)) + columns.length;
  const line = (training: TrainingRow) => {
    const { row, label } = training;
    const place = reading.numbers.indexOf(row);
    const toggle = () => setSpared(spared.includes(row) ? spared.filter((other) => other !== row) : [...spared, row]);
    return [
      <tr key={row}>
        <td class="tick">
          {blamed.includes(training) && (
            <input
              type="checkbox"
              aria-label={`Try without row ${row}`}
              checked={!spared.includes(row)}
              onChange={toggle}
            />
          )}
        </td>
        <td>
          <button
            type="button"
            class="quiet link"
            aria-label={`The cells of row ${row}`}
            aria-expanded={opened === row}
            onClick={() => setOpened(opened === row ? undefined : row)}
          >
            {row}
          </button>
        </td>
        {glimpse && (
          <td class={glimpseClass(glimpse)}>
            <Glimpse reading={reading} place={place} />
          </td>
        )}
        {columns.map((column, rank) => (
          <td key={column} class={rank > 0 ? "own-cell roomy" : "own-cell"}>
            {cellsOf(reading, place)[column] || "(blank)"}
          </td>
        ))}
        <td class="own-label">
          <Label
            reading={reading}
            label={label}
            index={reading.summary.classes.findIndex(({ name }) => name === label)}
          />
        </td>
        <td class="number">
          {amount(training, scale)}
          <Push {...training} reach={reach} />
        </td>
      </tr>,
      opened === row && (
        <tr key="cells">
          <td colSpan={width + 1}>
            <RowCells table={table} place={place} />
          </td>
        </tr>
      ),
    ];
  };
  const total = (name: string, text: string, strong = true) => (
    <tr class={strong ? "end" : "rest"}>
      <th scope="row" colSpan={width}>
        {name}
      </th>
      <td class="number">{text}</td>
    </tr>
  );
  const group = (title: string, rows: TrainingRow[]) => (
    <tbody>
      <tr class="group">
        <th scope="rowgroup" colSpan={width + 1}>
          {title}
        </th>
      </tr>
      {rows.map(line)}
    </tbody>
  );
  const chosen = blamed.map(({ row }) => row).filter((row) => !spared.includes(row));
  return (
    <div class={stale ? "outdated" : undefined} aria-busy={stale}>
      <table
        class="training-rows"
        onPointerMove={({ pointerType }) => setPointedAt(pointerType === "mouse")}
        onPointerLeave={() => setPointedAt(false)}
      >
        <thead>
          <tr>
            <td />
            <th>Row</th>
            {glimpse && <th>{glimpse}</th>}
            {columns.map((column, rank) => (
              <th key={column} class={rank > 0 ? "own-cell roomy" : "own-cell"}>
                {reading.summary.columns[column]?.name}
              </th>
            ))}
            <th>Label</th>
            <th class="number">Value</th>
          </tr>
        </thead>
        <tbody>{total("A model with no training rows", scale.output(result.empty))}</tbody>
        {against.length > 0 &&
          group(
            isOfNumber(answer) ? "Pulled the prediction down most" : `Pushed most away from ${classOf(answer)}`,
            against,
          )}
        {towards.length > 0 &&
          group(isOfNumber(answer) ? "Pushed it up most" : `Pushed most towards ${classOf(answer)}`, towards)}
        <tbody>
          {result.rows.length > listed.length &&
            total(plural(result.rows.length - listed.length, "other row"), scale.change(rest, 2), false)}
          {total(`The prediction, from all ${count(result.rows.length)} rows`, scale.output(result.output))}
        </tbody>
      </table>
      <p class="footnote">Each value is a row’s Data Shapley value, in {scale.unit}, with its 95% interval.</p>
      {blamed.length > 0 && <Trial answer={answer} reading={reading} rows={chosen} disabled={stale} />}
    </div>
  );
}
