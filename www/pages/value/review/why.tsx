// Why the model thinks what it does of one row: its columns' shares, and the rows most like it.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Tag } from "../../../charts/palette.tsx";
import { MeanBars } from "../../../effects/mean-effect.tsx";
import { cellsOf } from "../../../engine/cells.ts";
import type { RowExplanation } from "../../../engine/protocol.ts";
import { useAnswer } from "../../../shell/engine.ts";
import { useLeaving } from "../../../shell/use-answer.ts";
import { count, fixed, plural } from "../../../ui/format.ts";
import { Notice } from "../../../ui/notice.tsx";
import { Shares } from "../explain/shares.tsx";
import { explainRows } from "../explain/state.ts";
import { type Asked, useWaterfall } from "../explain/use-waterfall.ts";
import { Label, numberText } from "../label.tsx";
import { Glimpse, glimpseTitle } from "../row-cells.tsx";
import { selected } from "../state.ts";
import type { Reviewing } from "./reviewing.ts";
import { Voters } from "./votes.tsx";

/** A run of key presses asks about its last row only. */
const PAUSE_MS = 80;

interface Props extends RowExplanation {
  reviewing: Reviewing;
}

/** Each row needs a model of its own. Beyond this many bytes of data times classes, it waits to be asked for. */
const MOST_WORK = 4e7;

function useShares({ table: { reading, dataset }, request, current }: Reviewing) {
  const { columns, classes } = reading.summary;
  const hasColumns = columns.some(({ role }) => ["number", "category", "text"].includes(role));
  const isWanted = hasColumns && dataset.length * classes.length <= MOST_WORK;
  const { seed } = request.options;
  const asked = useMemo((): Asked | undefined => {
    const focus = { places: [current], edits: [] };
    return isWanted ? { dataset, request: { task: "explain", options: { seed }, decisions: [], focus } } : undefined;
  }, [dataset, seed, current]);
  const { value, pending } = useWaterfall(asked);
  // A lone column has the whole share.
  return value?.dataset === dataset && value.shares.length > 1 ? { ...value, pending } : undefined;
}

function ExplainButton({ place }: { place: number }): JSX.Element {
  return (
    <button type="button" class="working-button screen-only" onClick={() => explainRows([place])}>
      See the training rows behind this prediction
    </button>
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
                <Label reading={table.reading} label={result.rows[place]?.label} index={index} name={names[index]} />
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
  const { reading } = table;
  // Moving to another row lets an answer finish, since its worker keeps the encoded rows for the next.
  const leaving = useLeaving();
  const { value, error, pending } = useAnswer(
    async (engine, signal) => {
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
      signal.throwIfAborted();
      return engine.work(leaving, "explainRow", request, table.dataset, current);
    },
    [table, request.options.seed, current],
  );
  const shares = useShares(reviewing);
  const { row, label, predicted } = shares?.explained[0] ?? {};
  const worth = rows?.byPlace.get(current);
  const neighbours = value && <Neighbours {...value} reviewing={reviewing} />;
  const isBusy = pending || shares?.pending;
  const voters = value && value.votes.length > 0 && <Voters reviewing={reviewing} votes={value.votes} />;
  if (error) return <Notice tone="error">{error}</Notice>;
  if (!reading.hasFeatures) return <div class={isBusy ? "outdated" : ""}>{voters}</div>;
  return (
    <div class={`columns halves ${isBusy ? "outdated" : ""}`} aria-busy={isBusy}>
      {shares ? (
        <Shares
          title={
            typeof predicted === "number"
              ? `Why does the model predict ${numberText(predicted, 4)} for row ${row}?`
              : `Why does the model ${predicted === label ? "agree with" : "disagree with"} row ${row}?`
          }
          waterfall={shares}
          reading={reading}
          cells={cellsOf(reading, shares.request.focus?.places[0] ?? current)}
        >
          <ExplainButton place={current} />
        </Shares>
      ) : (
        <div>
          {neighbours}
          {value && <ExplainButton place={current} />}
        </div>
      )}
      <div class="stack detail">
        {voters}
        {value && glimpseTitle(reading) === "Text" && <Words {...value} reviewing={reviewing} />}
        {shares && neighbours}
        {rows && worth && <MeanBars name={`row ${worth.row}`} worth={worth} own={worth.index} names={rows.names} />}
      </div>
    </div>
  );
}
