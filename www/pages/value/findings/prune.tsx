// What if I drop them? The score as rows go, beside dropping at random, and the button that drops them.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Bars } from "../../../charts/bars.tsx";
import { Curves } from "../../../charts/curves.tsx";
import { type Span, spanOf } from "../../../charts/plot.tsx";
import { givenLabel } from "../../../engine/cells.ts";
import { catalogue, suiting } from "../../../engine/options.ts";
import type { PruneResult, Reading } from "../../../engine/protocol.ts";
import { Select, Slider } from "../../../ui/controls.tsx";
import { Figure } from "../../../ui/figure.tsx";
import { count, percent, plural } from "../../../ui/format.ts";
import { inFull, verdictOn } from "../../../words/verdicts.ts";
import { allApplied, applyDecisions, canUndo, decide, decisions, travel } from "../../../workspace/decisions.ts";
import { choicesOf, scoreOf, titleOf } from "../../../workspace/settings-fields.tsx";
import { isNumeric } from "../../../workspace/table.ts";
import { exportTable } from "../exports.ts";
import { Label } from "../label.tsx";
import { Glimpse, glimpseClass, glimpseTitle } from "../row-cells.tsx";
import { type Column, RowButton, RowTable } from "../row-table.tsx";
import { choices, type Shown, selected } from "../state.ts";
import { type Dropping, dropping, pruned, retrain } from "./state.ts";

const LOWEST: Dropping = {};

function nameOf({ rows, class: own, harming }: Dropping): string {
  if (rows?.length) return `The ${plural(rows.length, "row")} that you chose`;
  return harming ? `The rows of ${own} most harmful to ${harming}` : "The lowest-valued rows";
}

function Choosing(): JSX.Element {
  const now = dropping.value.rows || dropping.value.harming ? dropping.value : LOWEST;
  const own = choices.value.model;
  const others = choicesOf(suiting(catalogue.models, isNumeric.value).filter(({ name }) => name !== own));
  return (
    <div class="row screen-only">
      <Select
        label="Rows to drop"
        value={now}
        choices={[...new Set([LOWEST, now])].map((value) => ({ value, label: nameOf(value) }))}
        onChange={(next) => {
          dropping.value = next;
        }}
      />
      <Select
        label="Model to retrain"
        value={retrain.value === own ? null : retrain.value}
        choices={[{ value: null, label: `${titleOf("models", own)} (in use)` }, ...others]}
        onChange={(next) => {
          retrain.value = next;
        }}
      />
      <p class="soft small flush">
        To test other rows, tick them under Values{!isNumeric.value && ", or pick a cell under Who helps whom"}.
      </p>
    </div>
  );
}

function Scores({ result, step }: { result: PruneResult; step: number }): JSX.Element {
  const { counts, curve, random, low, high, settings } = result;
  const [before = 0, title] = [curve[0], titleOf("scores", scoreOf(settings))];
  const caption = inFull(verdictOn("judges", result));
  if (counts.length === 2) {
    const bar = (name: string, to = 0, colour = "var(--edge)") => ({ name, to, text: percent(to, 1), colour });
    const bars = [
      bar("With every row", before),
      bar("Without the chosen rows", curve[1], "var(--accent)"),
      bar("Without random rows", random[1]),
    ];
    return (
      <Figure title="The score without them" caption={caption}>
        <Bars bars={bars} title={title} domain={[0, 1]} format={(tick) => percent(tick)} />
      </Figure>
    );
  }
  const band = low.map((end, at): Span => [Math.max(0, before + end), Math.min(1, before + (high[at] ?? 0))]);
  const [x, y] = [counts[step] ?? 0, curve[step] ?? 0];
  return (
    <Figure
      title="The score as rows are dropped"
      caption={`Dropping helps where the whole band is above the level line. ${caption}`}
    >
      <Curves
        label={inFull(verdictOn("pruning", result))}
        x={{ domain: [0, counts.at(-1) || 1], title: "Rows dropped" }}
        y={{
          domain: spanOf([...band.flat(), ...random], 0),
          title,
          format: (tick) => percent(tick, Math.round(1000 * tick) % 10 ? 1 : 0),
        }}
        curves={[
          { label: "The worst rows first", index: 0, fill: "var(--accent)", x: counts, curve, band },
          { label: "At random", index: 1, fill: "var(--soft)", x: counts, curve: random, band: [], dashed: true },
        ]}
      >
        {(frame) => (
          <>
            <line stroke="var(--ink)" x1={frame.left} x2={frame.right} y1={frame.y(before)} y2={frame.y(before)} />
            <line class="zero" x1={frame.x(x)} x2={frame.x(x)} y1={frame.top} y2={frame.bottom} />
            <circle class="ring" cx={frame.x(x)} cy={frame.y(y)} r="7" />
          </>
        )}
      </Curves>
    </Figure>
  );
}

/** A row that the user has already kept, relabelled or dropped stays as they decided. */
function Dropper({ rows, helps }: { rows: number[]; helps: boolean }): JSX.Element {
  const open = rows.filter((row) => !decisions.value.has(row));
  const dropped = [...decisions.value.values()].filter(({ action }) => action === "drop").length;
  const label =
    rows.length > 0 && open.length === 0
      ? "These rows are decided"
      : `Drop ${plural(open.length, "row")}${helps || open.length === 0 ? "" : " anyway"}`;
  return (
    <div class="row bulk screen-only">
      <button
        type="button"
        class={helps ? "primary" : undefined}
        disabled={open.length === 0}
        onClick={() => decide(open.map((row) => [row, { action: "drop" }]))}
      >
        {label}
      </button>
      {decisions.value.size > 0 && (
        <>
          <button type="button" disabled={!canUndo.value} onClick={() => travel(-1)}>
            Undo
          </button>
          <button type="button" onClick={() => exportTable("cleaned")}>
            Download the cleaned table
          </button>
        </>
      )}
      {!allApplied.value && (
        <button type="button" onClick={applyDecisions}>
          Value again
        </button>
      )}
      <p class="soft small flush" role="status">
        {dropped > 0 && `You have dropped ${plural(dropped, "row")} in all. Your file is not changed.`}
      </p>
    </div>
  );
}

function Going({ rows, reading }: { rows: number[]; reading: Reading }): JSX.Element {
  const places = new Map(reading.numbers.map((row, place) => [row, place]));
  const glimpse = glimpseTitle(reading);
  const decided = (place: number) => decisions.value.get(reading.numbers[place] ?? 0);
  const label = (place: number) => (
    <Label reading={reading} label={givenLabel(reading, place)} index={reading.labels[place] ?? 0} />
  );
  const seen = (title: string): Column => ({
    title,
    class: glimpseClass(title),
    cell: (place) => <Glimpse reading={reading} place={place} />,
  });
  return (
    <section class="card" aria-label="The rows that would go">
      <RowTable
        label="The rows that would go, from the worst"
        places={rows.flatMap((row) => places.get(row) ?? [])}
        current={selected.value}
        order={String(rows[0])}
        columns={[
          { title: "Row", cell: (place) => <RowButton row={reading.numbers[place]} /> },
          ...(glimpse ? [seen(glimpse)] : []),
          { title: "Label", class: "name", cell: label },
          {
            title: "Your decision",
            cell: (place) =>
              decided(place) && <span class={`badge ${decided(place)?.action}`}>{decided(place)?.action}</span>,
          },
        ]}
      />
    </section>
  );
}

function Tested({ table, result }: Shown<PruneResult>): JSX.Element {
  const [moved, move] = useState<{ of: PruneResult; step: number }>();
  const step = moved?.of === result ? moved.step : result.step;
  const { counts, shares, steps, order } = result;
  const [rows, verdict] = [order.slice(0, counts[step]), steps[step]];
  return (
    <div class="columns halves">
      <div class="stack">
        <Scores result={result} step={step} />
      </div>
      <div class="stack">
        <section class="card stack case" aria-label="What dropping them does">
          {counts.length > 2 && (
            <Slider
              label="How many to drop"
              min={0}
              max={counts.length - 1}
              value={step}
              shown={`${count(rows.length)} (${percent(shares[step] ?? 0, (100 * (shares[step] ?? 0)) % 1 > 0.01 ? 1 : 0)})`}
              onChange={(step) => move({ of: result, step })}
            />
          )}
          <p class="meaning step-verdict">
            <b class={{ helps: "helpful", harms: "harmful" }[verdict?.code ?? ""]}>{verdict?.message}</b>{" "}
            {verdict?.grounds}
          </p>
          <Dropper rows={rows} helps={verdict?.code === "helps"} />
        </section>
        {rows.length > 0 && <Going rows={rows} reading={table.reading} />}
      </div>
    </div>
  );
}

export function PruneView(): JSX.Element {
  return (
    <>
      <Choosing />
      {pruned.value && <Tested {...pruned.value} />}
    </>
  );
}
