// Where each coalition's worth comes from.

import type { JSX } from "preact";
import { Amount, AmountCells, texDivided } from "../../../games/amounts.tsx";
import { BY_SIZE, has, inWords, Members, PlayerHeads, texWorth } from "../../../games/coalitions.tsx";
import { nth } from "../../../games/lists.ts";
import { Table } from "../../../games/table.tsx";
import { texResult } from "../../../games/walkthrough/derivation.ts";
import { Segmented } from "../../../ui/controls.tsx";
import { Tex } from "../../../ui/tex.tsx";
import { state, update } from "../state.ts";
import { EXPECTATIONS, type ShapProps } from "./explained.ts";

export const ExpectationChoice = (): JSX.Element => (
  <Segmented
    label="How to fill in the unknown features"
    value={state.value.expectation}
    choices={EXPECTATIONS}
    onChange={(expectation) => update({ expectation }, "push")}
  />
);

function recipe({ explained: { setup }, names }: ShapProps, known: number): string {
  const [features, row] = [inWords(known, names), `row ${setup.row + 1}`];
  if (!known) return "Nothing is known, so every row counts as it is. The average prediction is called the base value.";
  return setup.expectation === "marginal"
    ? `Copy ${features} from ${row} into every row, and average the predictions.`
    : `Keep the rows that agree with ${row} on ${features}, and average their predictions.`;
}

export function Averages({ explained, names }: ShapProps): JSX.Element {
  const { known } = state.value;
  const { worths } = explained.lesson;
  const { blends, count, sum } = nth(explained.averages, known);
  return (
    <div class="card columns averages">
      <div class="stack">
        <ExpectationChoice />
        <fieldset class="field">
          <legend>Choose a coalition of known features. Its worth is on the right.</legend>
          <div class="knowns">
            {BY_SIZE.map((coalition) => (
              <button
                key={coalition}
                type="button"
                aria-pressed={coalition === known}
                onClick={() => update({ known: coalition }, "push")}
              >
                {coalition ? <Members coalition={coalition} names={names} /> : <span>none</span>}
                <Amount of={nth(worths, coalition)} />
              </button>
            ))}
          </div>
        </fieldset>
      </div>
      <div class="stack">
        <p class="story" aria-live="polite">
          {recipe({ explained, names }, known)}
        </p>
        <Table>
          <thead>
            <tr>
              <th scope="col">Row</th>
              <PlayerHeads names={names} />
              <th scope="col" class="figures">
                Prediction
              </th>
            </tr>
          </thead>
          <tbody>
            {blends.map((blend, row) => (
              <tr key={row}>
                <th scope="row">{row + 1}</th>
                {blend?.cells.map((cell, feature) => (
                  <td key={feature} class={has(known, feature) ? "figures lit" : "figures"}>
                    <Amount of={cell} />
                  </td>
                ))}
                {blend ? (
                  <AmountCells of={[blend.prediction]} />
                ) : (
                  <td colSpan={4} class="figures soft">
                    does not agree, so it is left out
                  </td>
                )}
              </tr>
            ))}
          </tbody>
        </Table>
        <div class="equation mean">
          <Tex large tex={texWorth(known, names)} />
          <Tex large tex={`{}= ${texDivided(sum, count)}`} />
          <Tex large tex={`{}= ${texResult(nth(worths, known))}`} />
        </div>
      </div>
    </div>
  );
}
