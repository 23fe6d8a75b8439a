// SHAP of the whole table.
import { computed, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Beeswarm, Importance, type ShapColumn } from "../../../charts/beeswarm.tsx";
import { Dependence } from "../../../charts/dependence.tsx";
import { cellsOf } from "../../../engine/cells.ts";
import type { Reading, ShapResult, SurveyedColumn, TableSurvey } from "../../../engine/protocol.ts";
import { Select } from "../../../ui/controls.tsx";
import { Figure } from "../../../ui/figure.tsx";
import { count, duration, plural } from "../../../ui/format.ts";
import { Notice } from "../../../ui/notice.tsx";
import { ProgressLine } from "../../../ui/progress.tsx";
import { ask, named, overviewing, shownClass } from "./state.ts";
import { quoted, rowName, type Scale } from "./wording.ts";

const MOST_COLUMNS = 10;

/** Apart, so that the ticking clock does not draw every chart again. */
const overview = computed(() => overviewing.state.value?.result);

interface Props {
  reading: Reading;
  survey: TableSurvey;
  scale: Scale;
  /** Brings the waterfall into sight. */
  onShow(): void;
}

function shapColumn(reading: Reading, { rows }: ShapResult, column: SurveyedColumn): ShapColumn {
  const { name, isCategory, stops } = column;
  const [values, cells] = [rows.map(({ values }) => values[name] ?? 0), column.cells.slice(0, rows.length)];
  if (!isCategory) return { name, values, cells };
  const at = reading.summary.columns.findIndex((each) => each.name === name);
  const codes = new Map<number | null, number>(stops.map(([code], place) => [code, place]));
  const categories = stops.map(([, place]) => cellsOf(reading, place)[at] || "(blank)");
  return { name, values, categories, cells: cells.map((code) => codes.get(code) ?? null) };
}

function Progress(): JSX.Element | null {
  const { status = "done", share, secondsLeft, result, error } = overviewing.state.value ?? {};
  if (error) return <Notice tone="error">{error}</Notice>;
  if (status === "done") return null;
  return (
    <ProgressLine
      status={status}
      share={share}
      onStop={() => overviewing.stop()}
      onContinue={() => overviewing.resume()}
    >
      <p class="soft small">
        {plural(result?.rows.length ?? 0, "row")} explained so far
        {status === "running" && secondsLeft !== undefined && ` · about ${duration(secondsLeft)} left`}
      </p>
    </ProgressLine>
  );
}

function Charts({ reading, survey, scale, onShow, result }: Props & { result: ShapResult }): JSX.Element {
  const hovered = useSignal<number>();
  const [[chosen, colour], choose] = useState<[string?, string?]>([]);
  const importance = Object.entries(result.importance).sort((a, b) => b[1] - a[1]);
  const isWords = result.players === "words";
  const bars = (
    <Figure
      title={`Which ${result.players} matter most?`}
      caption={`The mean size of each one’s SHAP value, over ${plural(result.rows.length, "row")}, in ${scale.unit}.`}
    >
      <Importance
        importance={importance.slice(0, MOST_COLUMNS)}
        title="Mean absolute SHAP value"
        format={scale.changeTick}
      />
    </Figure>
  );
  if (isWords) return bars;
  const ranked = importance.flatMap(([name]) => survey.columns.filter((column) => column.name === name));
  const plottable = ranked.filter(({ stops }) => stops.length > 0);
  const find = (name?: string) => plottable.find((column) => column.name === name);
  const across = find(chosen) ?? plottable[0];
  const column = across && shapColumn(reading, result, across);
  const second = find(colour);
  const choices = plottable.map(({ name }) => ({ value: name as string | undefined, label: name }));
  const [place, another] = named.value;
  const at = another === undefined ? survey.overview.slice(0, result.rows.length).indexOf(place ?? -1) : -1;
  const links = { hovered, current: at < 0 ? undefined : at };
  // The class stays, so that the charts do not change under the pointer.
  const pick = (row: number) => ask({ places: survey.overview.slice(row, row + 1) }, shownClass.value);
  const title = `SHAP value for ${quoted(shownClass.value ?? "")}`;
  return (
    <>
      <div class="columns halves">
        {bars}
        <Figure
          title="How does each column act?"
          caption="A dot is one row. To the right of 0, its cell raises the model’s output. Categories and blanks are grey."
        >
          <Beeswarm
            columns={ranked.slice(0, MOST_COLUMNS).map((each) => shapColumn(reading, result, each))}
            title={title}
            format={scale.changeTick}
            lit={column?.name}
            {...links}
            onPick={(row, name) => [pick(row), choose([name, colour])]}
          />
        </Figure>
      </div>
      <p class="soft small flush screen-only">
        {at < 0
          ? "Click a dot to explain its row."
          : `The rings mark ${rowName(reading, place ?? 0)}. Click a dot to explain another row.`}{" "}
        <button type="button" class="quiet link" onClick={onShow}>
          Go to the waterfall
        </button>
      </p>
      {column && (
        <Figure
          title="How does a column’s SHAP value depend on its cell?"
          caption="Where dots with one cell spread up and down, the column’s effect depends on other columns. Colour by one of those to see which. For numbers, blue is low and orange is high."
        >
          <div class="row dependence-choices screen-only">
            <Select label="Column" value={column.name} choices={choices} onChange={(name) => choose([name, colour])} />
            <Select
              label="Colour by"
              value={second?.name}
              choices={[{ value: undefined, label: "The same column" }, ...choices]}
              onChange={(name) => choose([chosen, name])}
            />
          </div>
          <Dependence
            column={column}
            colourBy={second && shapColumn(reading, result, second)}
            title={title}
            format={scale.changeTick}
            {...links}
            onPick={pick}
          />
        </Figure>
      )}
    </>
  );
}

export function Overview(props: Props): JSX.Element {
  const { reading, survey } = props;
  const all = reading.dev.numbers.length || reading.labels.length;
  const rows = plural(all, reading.dev.numbers.length > 0 ? "dev row" : "row");
  const which =
    survey.overview.length < all ? `a random ${count(survey.overview.length)} of the ${rows}` : `all ${rows}`;
  return (
    <section class="stack overview" aria-labelledby="overview-title">
      <div>
        <h2 id="overview-title">What does the model go by, over the whole table?</h2>
        <p class="soft">
          SHAP values for {quoted(shownClass.value ?? "")} on {which}, from the model that learnt every training row.
          SHAP describes the model, not causes, and related columns share their credit.
        </p>
      </div>
      {overview.value && <Charts {...props} result={overview.value} />}
      <Progress />
    </section>
  );
}
