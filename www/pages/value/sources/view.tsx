// Whose data is worth what.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Bars } from "../../../charts/bars.tsx";
import { inPoints } from "../../../effects/mean-effect.tsx";
import type { SourcesReport } from "../../../engine/protocol.ts";
import { useAnswer } from "../../../shell/engine.ts";
import { NumberField } from "../../../ui/controls.tsx";
import { Figure } from "../../../ui/figure.tsx";
import { signed } from "../../../ui/format.ts";
import { PAY_RULE, spareCaution, whatFollows } from "../../../words/sources.ts";
import { SOURCES_KEY, SourcesTable } from "../../../words/tables.tsx";
import { budget, type Result } from "../state.ts";
import { SourceEffects } from "./effects.tsx";
import { SourcesWalkthrough } from "./walkthrough.tsx";

/** With more, only the chosen source gets its sentence. */
const MOST_TOLD = 6;

export function SourcesView({ report }: Result<SourcesReport>): JSX.Element {
  const { sources, worths } = report;
  const [picked, pick] = useState(0);
  const current = picked < sources.length ? picked : 0;
  const amount = budget.value;
  const { value: pay } = useAnswer(
    async (engine) => (amount ? engine.ask("shareBudget", report, amount) : undefined),
    [report, amount],
  );
  const told = sources.length > MOST_TOLD ? [current] : sources.map((_, place) => place);
  const bars = sources.map(({ name, value }, place) => ({
    name,
    to: inPoints(value),
    text: signed(inPoints(value), 1),
    strong: place === current,
  }));
  const named = (name: string, place: number) => (
    <button type="button" class="quiet link" aria-pressed={place === current} onClick={() => pick(place)}>
      {name}
    </button>
  );
  return (
    <>
      <div class="columns halves">
        <div class="stack detail">
          <section class="card stack" aria-label="What follows">
            {told.map((place) => (
              <p key={place} class="meaning">
                {whatFollows(report, place)}
              </p>
            ))}
            {spareCaution(report) && <p class="footnote">{spareCaution(report)}</p>}
          </section>
          <Figure
            title="Each source’s value"
            caption="Sources with the same rows get the same value, whoever had them first."
          >
            <Bars bars={bars} title="Shapley value (points of score)" />
          </Figure>
        </div>
        <section class="card stack" aria-label="Sources">
          <div class="scroller">
            <SourcesTable report={report} pay={pay} lit={current} named={named} />
          </div>
          <p class="footnote">{SOURCES_KEY} Pick a name to see its effect on each class.</p>
          <div class="row screen-only">
            <NumberField
              label="Budget to split"
              min={0}
              max={1e12}
              step="any"
              value={amount ?? 0}
              onChange={(next) => {
                budget.value = next || undefined;
              }}
            />
          </div>
          <p class="footnote">{PAY_RULE}</p>
        </section>
      </div>
      <SourceEffects report={report} place={current} />
      {worths.length > 0 && <SourcesWalkthrough report={report} player={current} onPlayer={pick} />}
    </>
  );
}
