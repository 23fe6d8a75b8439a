// Whose data is worth what.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Bars } from "../../../charts/bars.tsx";
import { inPoints } from "../../../effects/mean-effect.tsx";
import { rangeOf } from "../../../engine/options.ts";
import type { SourcesResult } from "../../../engine/protocol.ts";
import { engineReady, useAnswer } from "../../../shell/engine.ts";
import { NumberField } from "../../../ui/controls.tsx";
import { downloadTable } from "../../../ui/download.ts";
import { Figure } from "../../../ui/figure.tsx";
import { signed } from "../../../ui/format.ts";
import { SourcesTable, sourcesKey } from "../../../words/tables.tsx";
import { inFull, verdictOn, verdictsOn } from "../../../words/verdicts.ts";
import { fileName } from "../exports.ts";
import { budget, type Shown } from "../state.ts";
import { SourceEffects } from "./effects.tsx";
import { SourcesWalkthrough } from "./walkthrough.tsx";

/** With more, only the chosen source gets its sentence. */
const MOST_TOLD = 6;

export function SourcesView({ table, result }: Shown<SourcesResult>): JSX.Element {
  const { sources, worths, areAnnotators } = result;
  const [picked, pick] = useState(0);
  const current = picked < sources.length ? picked : 0;
  const amount = budget.value;
  const { value: paid = result } = useAnswer((engine) => engine.ask("shareBudget", result, amount), [result, amount]);
  const told = sources.length > MOST_TOLD ? [current] : sources.map((_, place) => place);
  const bars = sources.map(({ name, value }, place) => ({
    name,
    to: inPoints(value),
    text: signed(inPoints(value), 1),
    strong: place === current,
  }));
  const save = () =>
    downloadTable(
      fileName(table, areAnnotators ? " annotators.csv" : " sources.csv"),
      engineReady.then((engine) => engine.ask("sourcesCsv", result, amount)),
    );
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
                {inFull(verdictsOn("source", result)[place])}
              </p>
            ))}
            {verdictsOn("dropping", result).map(({ message }) => (
              <p key={message} class="footnote">
                {message}
              </p>
            ))}
          </section>
          <Figure
            title={`Each ${areAnnotators ? "annotator" : "source"}’s value`}
            caption={
              areAnnotators
                ? "Value grows with the number of votes, as well as with their accuracy."
                : "Sources with the same rows get the same value, whoever had them first."
            }
          >
            <Bars bars={bars} title="Shapley value (points of score)" />
          </Figure>
        </div>
        <section class="card stack" aria-label="Sources">
          <div class="scroller whole-names">
            <SourcesTable result={paid} lit={current} named={named} />
          </div>
          <p class="footnote">{sourcesKey(result)} Pick a name to see the effect on each class.</p>
          <div class="row budget screen-only">
            <NumberField
              label="Budget to split"
              {...rangeOf("budget")}
              value={amount ?? 0}
              onChange={(next) => {
                budget.value = next || undefined;
              }}
            />
            <button type="button" onClick={save}>
              {amount ? "Download the pay as CSV" : "Download as CSV"}
            </button>
          </div>
          <p class="footnote">{inFull(verdictOn("pay", paid)) || "A budget is split in proportion to value."}</p>
        </section>
      </div>
      <SourceEffects result={result} place={current} />
      {worths.length > 0 && <SourcesWalkthrough result={result} player={current} onPlayer={pick} />}
    </>
  );
}
