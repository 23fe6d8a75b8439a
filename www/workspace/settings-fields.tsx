// The valuation settings that both the Value and the Compare page offer.
import type { JSX } from "preact";
import type { Settings } from "../engine/protocol.ts";
import { catalogue, engineReady } from "../shell/engine.ts";
import { NumberField, Select } from "../ui/controls.tsx";

interface Props {
  settings: Settings;
  onChange(change: Partial<Settings>): void;
}

export const titleOf = (kind: "methods" | "models" | "scores", name: string): string =>
  catalogue.value?.[kind].find((choice) => choice.name === name)?.title ?? name;

export const choicesOf = (kinds: { name: string; title: string }[]): { value: string; label: string }[] =>
  kinds.map(({ name, title }) => ({ value: name, label: title }));

export function ModelSelect({ settings, unused, onChange }: Props & { unused?: boolean }): JSX.Element {
  const models = catalogue.value?.models.filter(({ targetOnly }) => !targetOnly) ?? [];
  return (
    <Select
      label="Classifier"
      value={settings.model}
      choices={choicesOf(models)}
      disabled={unused}
      hint={unused ? "This method brings its own." : models.find(({ name }) => name === settings.model)?.advice}
      onChange={(model) => onChange({ model })}
    />
  );
}

const ENVIRONMENTS = [
  { value: "canonical", label: "Canonical" },
  { value: "by-size", label: "By size" },
] as const;

export function RareSettings({ settings, methods, onChange }: Props & { methods: string[] }): JSX.Element {
  const number = (key: "base" | "truncation" | "alpha" | "beta" | "seed") => ({
    value: settings[key],
    onChange: (value: number) => onChange({ [key]: value }),
  });
  const scores = catalogue.value?.scores ?? [];
  const reseed = async () => onChange({ seed: await (await engineReady).games.ask("freshSeed") });
  return (
    <>
      <Select
        label="Score"
        hint={scores.find(({ name }) => name === settings.score)?.advice}
        value={settings.score}
        choices={choicesOf(scores)}
        onChange={(score) => onChange({ score })}
      />
      <div class="row">
        <NumberField label="Seed" min={0} max={2 ** 32 - 1} {...number("seed")} />
        <button type="button" onClick={reseed}>
          New
        </button>
      </div>
      <NumberField
        label="Truncation"
        hint="Ends a round once accuracy is this near its last value. 0 is off."
        min={0}
        max={0.99}
        step="any"
        {...number("truncation")}
      />
      {methods.includes("cs") && (
        <>
          <Select
            label="Environment"
            hint="Canonical takes each row of the other classes with chance ½. By size is the authors’ code."
            value={settings.environment}
            choices={ENVIRONMENTS}
            onChange={(environment) => onChange({ environment })}
          />
          <NumberField
            label="Base c"
            hint="A larger c gives the other classes more say."
            min={1.001}
            max={1e6}
            step="any"
            {...number("base")}
          />
        </>
      )}
      {methods.includes("beta") && (
        <>
          <NumberField
            label="α"
            hint="Above β, it favours small subsets."
            min={0.001}
            max={1e6}
            step="any"
            {...number("alpha")}
          />
          <NumberField label="β" min={0.001} max={1e6} step="any" {...number("beta")} />
        </>
      )}
    </>
  );
}
