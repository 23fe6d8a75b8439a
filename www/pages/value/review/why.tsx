// Why the model thinks what it does of one row: its columns' shares, and the rows most like it.
import type { JSX } from "preact";
import { Tag } from "../../../charts/palette.tsx";
import { shortened } from "../../../charts/sheet.tsx";
import { Waterfall } from "../../../charts/waterfall.tsx";
import { inPoints, MeanBars } from "../../../effects/mean-effect.tsx";
import { cellsOf } from "../../../engine/cells.ts";
import type { RowExplanation } from "../../../engine/protocol.ts";
import { useAnswer } from "../../../shell/engine.ts";
import { useLeaving } from "../../../shell/use-answer.ts";
import { Figure } from "../../../ui/figure.tsx";
import { count, fixed, percent, plural, signed } from "../../../ui/format.ts";
import { Notice } from "../../../ui/notice.tsx";
import { Glimpse, glimpseTitle } from "../row-cells.tsx";
import { selected } from "../state.ts";
import type { Reviewing } from "./reviewing.ts";

/** A run of key presses asks about its last row only. */
const PAUSE_MS = 80;

interface Props extends RowExplanation {
  reviewing: Reviewing;
  place: number;
}

function Shares({ reviewing: { table, result, names, indexOf }, place, waterfall }: Props): JSX.Element {
  const { row, label, suggested } = result.rows[place] ?? {};
  const cells = cellsOf(table.reading, place);
  const cellIn = (name: string) => cells[table.reading.summary.columns.findIndex((column) => column.name === name)];
  const step = (name: string, value: number) => ({ name, value, text: signed(inPoints(value), 1) });
  const { leading, rest, columns, base, total, exact, background } = waterfall;
  const steps = leading.map(({ name, value }) =>
    step(`${shortened(name, 22)} = ${shortened(cellIn(name) || "(blank)", 24)}`, value),
  );
  if (columns.length > leading.length) steps.push(step(plural(columns.length - leading.length, "other column"), rest));
  return (
    <Figure
      title={`Why does the model ${suggested === label ? "agree with" : "disagree with"} row ${row}?`}
      caption={`Each column’s SHAP value, ${exact ? "exact" : "sampled"}, in points, against ${count(background)} other rows. The model never trained on this row.`}
    >
      <Waterfall
        title={`Chance of “${shortened(names[indexOf(label)] ?? "", 28)}”`}
        base={{ name: "A typical row", value: base, text: percent(base) }}
        steps={steps}
        total={{ name: "This row", value: total, text: percent(total) }}
        format={(tick) => percent(tick)}
      />
    </Figure>
  );
}

function Words({ reviewing: { names }, words }: Props): JSX.Element {
  const classes = [...new Set(words.map((word) => word.class))];
  return (
    <section class="card stack" aria-labelledby="words-title">
      <h3 id="words-title" class="flush">
        The words that speak for each class
      </h3>
      {classes.map((index) => (
        <p key={index} class="finding">
          <Tag index={index} name={names[index] ?? ""} />
          <br />
          {words
            .filter((word) => word.class === index)
            .map((word) => (
              <span key={word.word} class="word">
                <b>{word.word}</b>{" "}
                <span class="soft small">
                  {count(word.with)} of {count(word.of)}
                </span>
              </span>
            ))}
        </p>
      ))}
      <p class="footnote">
        {words.length > 0
          ? "“9 of 10” means that 10 other sentences have the word, and 9 of them have that label."
          : "No word of this sentence goes clearly with one class."}
      </p>
    </section>
  );
}

function Neighbours({ reviewing: { table, result, names }, neighbours, conflicts }: Props): JSX.Element {
  const link = (place: number) => {
    const open = () => {
      selected.value = place;
    };
    return (
      <button type="button" class="quiet link" onClick={open}>
        Row {result.rows[place]?.row}
      </button>
    );
  };
  const glimpse = glimpseTitle(table.reading);
  const twins = new Set(conflicts.map(({ place }) => place));
  const shown = [...conflicts.slice(0, 5), ...neighbours.filter(({ place }) => !twins.has(place))];
  return (
    <section class="card">
      {conflicts.length > 0 && (
        <Notice tone="warning">
          {plural(conflicts.length, "row has", "rows have")} the very same cells and another label.
        </Notice>
      )}
      <table>
        <thead>
          <tr>
            <th>Nearest rows</th>
            {glimpse && <th>{glimpse}</th>}
            <th>Label</th>
            <th class="number roomy">Distance</th>
          </tr>
        </thead>
        <tbody>
          {shown.map(({ place, class: index, distance }) => (
            <tr key={place}>
              <td>{link(place)}</td>
              {glimpse && (
                <td>
                  <Glimpse reading={table.reading} place={place} />
                </td>
              )}
              <td class="name">
                <Tag index={index} name={names[index] ?? ""} />
              </td>
              <td class="number roomy">{distance === 0 ? "identical" : fixed(distance, 2)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

export function Why({ reviewing }: { reviewing: Reviewing }): JSX.Element {
  const { table, request, rows, current } = reviewing;
  // Moving to another row lets an answer finish, since its worker keeps the model for the next.
  const leaving = useLeaving();
  const { value, error, pending } = useAnswer(
    async (engine, signal) => {
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
      signal.throwIfAborted();
      return { place: current, ...(await engine.work(leaving, "explainRow", request, table.dataset, current)) };
    },
    [table, request.options.seed, current],
  );
  const worth = rows?.byPlace.get(current);
  // A lone column has the whole share.
  const hasShares = Number(value?.waterfall.columns.length) > 1;
  if (error) return <Notice tone="error">{error}</Notice>;
  return (
    <div class={`columns halves ${pending ? "outdated" : ""}`} aria-busy={pending}>
      {value &&
        (hasShares ? <Shares {...value} reviewing={reviewing} /> : <Neighbours {...value} reviewing={reviewing} />)}
      <div class="stack detail">
        {value && glimpseTitle(table.reading) === "Text" && <Words {...value} reviewing={reviewing} />}
        {value && hasShares && <Neighbours {...value} reviewing={reviewing} />}
        {rows && worth && <MeanBars name={`row ${worth.row}`} worth={worth} own={worth.index} names={rows.names} />}
      </div>
    </div>
  );
}
