// SHAP's three properties, each with something to try.

import type { JSX } from "preact";
import type { Quantity, Shift } from "../../../engine/protocol.ts";
import { AmountCells, brief, Sum } from "../../../games/amounts.tsx";
import { asLabel, playerChoices } from "../../../games/coalitions.tsx";
import { nth } from "../../../games/lists.ts";
import { Table } from "../../../games/table.tsx";
import { Select } from "../../../ui/controls.tsx";
import { NumberCell } from "../cells.tsx";
import { state, update, updateItem } from "../state.ts";
import { ShareTable, Trial } from "../trial.tsx";
import type { ShapProps } from "./explained.ts";

function LocalAccuracy({ explained }: ShapProps): JSX.Element {
  const { setup, lesson, predictions, running, accurate } = explained;
  const { background, row } = state.value;
  const terms = [nth(lesson.worths, 0), ...explained[setup.expectation]];
  return (
    <Trial title="Local accuracy" holds={accurate} claim="The base value and the SHAP values add up to the prediction.">
      <Select
        label="Try another row"
        value={row}
        choices={background.map((_, value) => ({ value, label: `Row ${value + 1}` }))}
        onChange={(row) => update({ row }, "push")}
      />
      <p>
        <Sum of={terms} total={nth(running, 2)} />, and the model predicts <b>{brief(nth(predictions, setup.row))}</b>.
      </p>
    </Trial>
  );
}

const FeatureChoice = ({ label, names }: { label: string; names: string[] }): JSX.Element => (
  <Select
    label={label}
    value={state.value.feature}
    choices={playerChoices(names)}
    onChange={(feature) => update({ feature }, "push")}
  />
);

function Missingness({ explained, names }: ShapProps): JSX.Element {
  const { setup, withheld } = explained;
  return (
    <Trial
      title="Missingness"
      holds={nth(withheld, setup.feature).exact === "0"}
      claim="A feature that is missing from the row gets no credit."
    >
      <FeatureChoice label="Try hiding a feature" names={names} />
      <p class="off-slide">
        If {names[setup.feature]} was never recorded, it stays unknown in every coalition that it joins. The others lose
        any credit that they shared with it.
      </p>
      <ShareTable names={names} rows={{ Recorded: explained[setup.expectation], Missing: withheld }} />
    </Trial>
  );
}

const ShiftRow = ({ label, from, shift }: { label: string; from: Quantity; shift: Shift }): JSX.Element => (
  <tr>
    <th scope="row">{label}</th>
    <AmountCells of={[from, shift.to]} />
    <td class={["harmful", "soft", "helpful"][shift.direction + 1]}>
      {["falls", "same", "rises"][shift.direction + 1]}
    </td>
  </tr>
);

function Consistency({ explained: { setup, lesson, consistency }, names }: ShapProps): JSX.Element {
  const { terms, value } = nth(lesson.walkthroughs, setup.feature);
  const name = nth(names, setup.feature);
  const noneFalls = consistency.marginals.every(({ direction }) => direction >= 0);
  return (
    <Trial
      title="Consistency"
      holds={!noneFalls || consistency.value.direction >= 0}
      claim="If the model changes so that none of a feature’s contributions falls, its SHAP value cannot fall."
    >
      <div class="cells">
        <FeatureChoice label="Feature to change" names={names} />
        {[`Add to ${name}’s coefficient`, "Add to the interaction"].map((label, index) => (
          <div key={index}>
            {label}
            <NumberCell
              label={label}
              value={nth(state.value.change, index)}
              onChange={(text) => updateItem("change")(index, text)}
            />
          </div>
        ))}
      </div>
      <Table>
        <thead>
          <tr>
            <th scope="col">{name} joins</th>
            <th scope="col" class="figures">
              Old model
            </th>
            <th scope="col" class="figures">
              New model
            </th>
            <td />
          </tr>
        </thead>
        <tbody>
          {terms.map(({ before, marginal }, index) => (
            <ShiftRow
              key={before}
              label={asLabel(before, names)}
              from={marginal}
              shift={nth(consistency.marginals, index)}
            />
          ))}
        </tbody>
        <tfoot>
          <ShiftRow label="SHAP value" from={value} shift={consistency.value} />
        </tfoot>
      </Table>
      <p>
        {noneFalls
          ? "No contribution falls, so neither does their weighted average."
          : "A contribution falls, so consistency says nothing about this change."}
      </p>
    </Trial>
  );
}

export const Properties = (props: ShapProps): JSX.Element => (
  <div class="columns">
    <div class="stack answer">
      <LocalAccuracy {...props} />
      <Missingness {...props} />
    </div>
    <Consistency {...props} />
  </div>
);
