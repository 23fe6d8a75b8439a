import type { JSX } from "preact";
import { catalogue, suiting } from "../../engine/options.ts";
import { Fold, Select } from "../../ui/controls.tsx";
import { choicesOf, ModelSelect, RareSettings, StoppingFields } from "../../workspace/settings-fields.tsx";
import { hasDevRows, isNumeric, table } from "../../workspace/table.ts";
import { changeChoices, choices, view } from "./state.ts";
import { recipe } from "./status.tsx";

function MainSettings(): JSX.Element {
  const chosen = choices.value;
  const method = catalogue.methods.find(({ name }) => name === chosen.method);
  const hasMethod = !["model", "sources", "growth"].includes(view.value);
  return (
    <>
      <Select
        label="Method"
        value={chosen.method}
        choices={choicesOf(suiting(catalogue.methods, isNumeric.value))}
        disabled={!hasMethod}
        hint={
          hasMethod
            ? `${method?.advice}${isNumeric.value ? " For CS-Shapley, read the label as bands." : ""}`
            : "For valuing rows only."
        }
        onChange={(method) => changeChoices({ method })}
      />
      <ModelSelect chosen={chosen} unused={hasMethod && !method?.usesModel} onChange={changeChoices} />
    </>
  );
}

export function Settings(): JSX.Element {
  const chosen = choices.value;
  const hasDev = hasDevRows(table.value);
  const splits = [...new Set([null, 1, 5, 10, 20, 50, 100, chosen.splits])];
  return (
    <Fold title={`Settings: ${recipe(chosen)}`}>
      <div class="settings-grid">
        <MainSettings />
        <StoppingFields chosen={chosen} onChange={changeChoices} />
        <Select
          label="Splits"
          hint={
            hasDev
              ? "Not used, since there are dev rows."
              : "How many ways to halve the table. One split’s values are mostly luck."
          }
          disabled={hasDev}
          value={chosen.splits}
          choices={splits.map((value) => ({ value, label: String(value ?? "As many as it takes") }))}
          onChange={(splits) => changeChoices({ splits })}
        />
        <RareSettings chosen={chosen} methods={[chosen.method]} onChange={changeChoices} />
      </div>
    </Fold>
  );
}
