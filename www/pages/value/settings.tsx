import type { JSX } from "preact";
import { catalogue } from "../../shell/engine.ts";
import { Fold, NumberField, Select } from "../../ui/controls.tsx";
import { choicesOf, ModelSelect, RareSettings } from "../../workspace/settings-fields.tsx";
import { table } from "../../workspace/table.ts";
import { type Choices, changeChoices, changeSettings, view } from "./state.ts";

const MODES = [
  { value: "until-stable", label: "Until the ranking is settled" },
  { value: "rounds", label: "A set number of rounds" },
  { value: "exact", label: "Exact, for tiny tables" },
] as const;

export function MainSettings({ chosen: { settings } }: { chosen: Choices }): JSX.Element {
  const methods = catalogue.value?.methods ?? [];
  const method = methods.find(({ name }) => name === settings.method);
  const hasMethod = view.value === "values" || view.value === "review";
  return (
    <>
      <Select
        label="Method"
        value={settings.method}
        choices={choicesOf(methods)}
        disabled={!hasMethod}
        hint={hasMethod ? method?.advice : "For valuing rows only."}
        onChange={(method) => changeSettings({ method })}
      />
      <ModelSelect settings={settings} unused={hasMethod && !method?.usesModel} onChange={changeSettings} />
    </>
  );
}

export function MoreSettings({ chosen }: { chosen: Choices }): JSX.Element {
  const { settings } = chosen;
  const [hasDev, splits] = [
    Boolean(table.value?.names.dev),
    [...new Set([null, 1, 5, 10, 20, 50, 100, settings.splits])],
  ];
  const limit = (key: "rounds" | "patience") => ({
    value: chosen.stop[key] ?? 0,
    onChange: (value: number) => changeChoices({ stop: { ...chosen.stop, [key]: value } }),
  });
  return (
    <Fold title="More settings">
      <div class="settings-grid">
        <Select label="Run" value={settings.mode} choices={MODES} onChange={(mode) => changeSettings({ mode })} />
        {settings.mode === "rounds" && <NumberField label="Rounds" min={1} max={1e7} {...limit("rounds")} />}
        {settings.mode === "until-stable" && (
          <NumberField label="Time cap, in seconds" min={1} max={1e6} {...limit("patience")} />
        )}
        <Select
          label="Splits"
          hint={hasDev ? "The dev file takes their place." : "Ways to halve the table. One alone is mostly luck."}
          disabled={hasDev}
          value={settings.splits}
          choices={splits.map((value) => ({ value, label: String(value ?? "As many as it takes") }))}
          onChange={(splits) => changeSettings({ splits })}
        />
        <RareSettings settings={settings} methods={[settings.method]} onChange={changeSettings} />
      </div>
    </Fold>
  );
}
