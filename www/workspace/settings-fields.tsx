// The options that both the Value and the Compare page offer. Their limits and help come from the core's table.
import type { JSX } from "preact";
import { catalogue, defaults, rangeOf, specOf, suiting, VALUING_MODELS } from "../engine/options.ts";
import type { Options, Takes } from "../engine/protocol.ts";
import { engineReady } from "../shell/engine.ts";
import { Checkbox, NumberField, Select } from "../ui/controls.tsx";
import { isNumeric, table } from "./table.ts";

/** The paper's, for a user who asks for a set number. */
const USUAL_ROUNDS = 500;

/** Every option but those of the table itself. */
export type Choices = typeof defaults;

interface Props {
  chosen: Choices;
  onChange(change: Options): void;
}

export const titleOf = (kind: "methods" | "models" | "scores", name: string): string =>
  catalogue[kind].find((choice) => choice.name === name)?.title ?? name;

/** The score in use: the chosen one, or else the one that suits the open table. */
export const scoreOf = ({ score }: Options): string => score ?? table.value?.reading.usualScore ?? "accuracy";

/** The choices, with the usual ones in place of any that do not work for the open table's target. */
export function suited(chosen: Choices): Choices {
  const [method = "", model = ""] = isNumeric.value ? catalogue.forNumbers : [defaults.method, defaults.model];
  const suits = (kind: "methods" | "models" | "scores", name: string | null) =>
    suiting<{ name: string; takes: Takes }>(catalogue[kind], isNumeric.value).some((each) => each.name === name);
  return {
    ...chosen,
    method: suits("methods", chosen.method) ? chosen.method : method,
    model: suits("models", chosen.model) ? chosen.model : model,
    score: suits("scores", chosen.score) ? chosen.score : null,
  };
}

export const choicesOf = (kinds: { name: string; title: string }[]): { value: string; label: string }[] =>
  kinds.map(({ name, title }) => ({ value: name, label: title }));

export function ModelSelect({ chosen: { model }, unused, onChange }: Props & { unused?: boolean }): JSX.Element {
  return (
    <Select
      label={isNumeric.value ? "Model" : "Classifier"}
      value={model}
      choices={choicesOf(suiting(VALUING_MODELS, isNumeric.value))}
      disabled={unused}
      hint={unused ? "This method has its own classifier." : VALUING_MODELS.find(({ name }) => name === model)?.advice}
      onChange={(model) => onChange({ model })}
    />
  );
}

type NumberOption = { [Name in keyof Choices]: Choices[Name] extends number | null ? Name : never }[keyof Choices];

interface FieldProps extends Props {
  name: NumberOption;
  label: string;
  hint?: string;
}

export function OptionField({ name, chosen, onChange, ...words }: FieldProps): JSX.Element {
  const change = (value: number) => onChange({ [name]: value });
  return (
    <NumberField hint={specOf(name)?.help} {...words} {...rangeOf(name)} value={chosen[name] ?? 0} onChange={change} />
  );
}

const RUNS = [
  { value: "until-stable", label: "Until the ranking is settled" },
  { value: "rounds", label: "A set number of rounds" },
  { value: "exact", label: "Exact, for tiny tables" },
] as const;

export const runOf = ({ exact, rounds }: Options): (typeof RUNS)[number]["value"] =>
  exact ? "exact" : rounds ? "rounds" : "until-stable";

export function StoppingFields({ chosen, onChange }: Props): JSX.Element {
  const run = runOf(chosen);
  const choose = (next: typeof run) =>
    onChange({
      exact: next === "exact",
      rounds: next === "rounds" ? USUAL_ROUNDS : null,
      maxRounds: null,
      timeLimit: null,
    });
  const limited = { ...chosen, timeLimit: chosen.timeLimit ?? catalogue.patience };
  return (
    <>
      <Select label="Run" value={run} choices={RUNS} onChange={choose} />
      {run === "rounds" && <OptionField name="rounds" label="Rounds" hint="" chosen={chosen} onChange={onChange} />}
      {run === "until-stable" && (
        <OptionField name="timeLimit" label="Time cap, in seconds" hint="" chosen={limited} onChange={onChange} />
      )}
    </>
  );
}

const ENVIRONMENTS = [
  { value: "canonical", label: "Canonical" },
  { value: "by-size", label: "By size" },
] as const;

export function RareSettings({ methods, ...props }: Props & { methods: string[] }): JSX.Element {
  const { chosen, onChange } = props;
  const reseed = async () => onChange({ seed: await (await engineReady).games.ask("freshSeed") });
  return (
    <>
      <Select
        label="Score"
        hint={catalogue.scores.find(({ name }) => name === scoreOf(chosen))?.advice}
        value={chosen.score}
        choices={[
          { value: null, label: `To suit the table: ${titleOf("scores", scoreOf({})).toLowerCase()}` },
          ...choicesOf(suiting(catalogue.scores, isNumeric.value)),
        ]}
        onChange={(score) => onChange({ score })}
      />
      <div class="row">
        <OptionField name="seed" label="Seed" hint="" {...props} />
        <button type="button" onClick={reseed}>
          New
        </button>
      </div>
      <OptionField name="truncation" label="Truncation" {...props} />
      {methods.includes("cs") && (
        <>
          <Select
            label="Environment"
            hint={specOf("environment")?.help}
            value={chosen.environment}
            choices={ENVIRONMENTS}
            onChange={(environment) => onChange({ environment })}
          />
          <OptionField
            name="base"
            label="Base c"
            hint="A larger c makes the other classes count for more."
            {...props}
          />
        </>
      )}
      {methods.includes("beta") && (
        <>
          <OptionField name="alpha" label="α" {...props} />
          <OptionField name="beta" label="β" {...props} />
        </>
      )}
      <div class="field">
        <Checkbox
          label="Whole orders"
          value={chosen.wholeOrders}
          onChange={(wholeOrders) => onChange({ wholeOrders })}
        />
        <small>{specOf("wholeOrders")?.help}</small>
      </div>
    </>
  );
}
