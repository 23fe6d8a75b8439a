import type { JSX } from "preact";
import { catalogue, suiting, VALUING_MODELS } from "../../engine/options.ts";
import { Checkbox, Fold, Segmented, Select } from "../../ui/controls.tsx";
import { percent } from "../../ui/format.ts";
import {
  type Choices,
  ModelSelect,
  OptionField,
  RareSettings,
  StoppingFields,
} from "../../workspace/settings-fields.tsx";
import { table } from "../../workspace/table.ts";
import { changeChoices } from "./state.ts";

const TASKS = [
  { value: "removal", label: "Removal" },
  { value: "noise", label: "Noisy labels" },
  { value: "transfer", label: "Transfer" },
] as const;

const QUESTIONS = {
  removal: "Rows are removed from the highest value down. A good method makes accuracy on the test rows fall soonest.",
  noise: "Some labels are flipped on purpose. A good method gives those rows the lowest values.",
  transfer:
    "Rows are valued with one classifier, then removed from another’s training set. Does its accuracy fall too?",
};

const NOISES = [0.05, 0.1, 0.2, 0.3, 0.4].map((value) => ({ value, label: percent(value) }));
const TRAIN_ROWS = [undefined, 50, 128, 250, 500, 1000, 2000, 5000].map((value) => ({
  value,
  label: String(value ?? "A third, up to 500"),
}));

interface TicksProps {
  label: string;
  chosen: Choices;
  list: "methods" | "models" | "target";
  kinds: { name: string; title: string; advice: string }[];
}

function Ticks({ label, chosen, list, kinds }: TicksProps): JSX.Element {
  const tick = (ticked: string, on: boolean) =>
    changeChoices({
      [list]: kinds.map(({ name }) => name).filter((name) => (name === ticked ? on : chosen[list].includes(name))),
    });
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class="ticks">
        {kinds.map(({ name, title, advice }) => (
          <span key={name} title={advice}>
            <Checkbox label={title} value={chosen[list].includes(name)} onChange={(on) => tick(name, on)} />
          </span>
        ))}
      </div>
    </fieldset>
  );
}

export function MainSettings({ chosen }: { chosen: Choices }): JSX.Element {
  const { names, options } = table.value ?? {};
  const rowsAreFixed = chosen.task === "noise" ? names?.dev : names?.test || options?.holdOut;
  return (
    <>
      {chosen.task !== "transfer" && <ModelSelect chosen={chosen} onChange={changeChoices} />}
      <OptionField
        name="repeats"
        label="Seeds"
        hint={
          rowsAreFixed
            ? `All have the same ${chosen.task === "noise" ? "dev" : "test"} rows.`
            : "Each repeats the experiment on a new split."
        }
        chosen={chosen}
        onChange={changeChoices}
      />
    </>
  );
}

export function MoreSettings({ chosen }: { chosen: Choices }): JSX.Element {
  return (
    <Fold title="More settings">
      <div class="settings-grid">
        <StoppingFields chosen={chosen} onChange={changeChoices} />
        <Select
          label="Training rows"
          hint="And as many dev rows, when no files give them."
          value={chosen.trainRows ?? undefined}
          choices={TRAIN_ROWS}
          onChange={(trainRows) => changeChoices({ trainRows })}
        />
        <RareSettings chosen={chosen} methods={chosen.methods} onChange={changeChoices} />
      </div>
    </Fold>
  );
}

export function Experiment({ chosen }: { chosen: Choices }): JSX.Element {
  const [methods, models] = [catalogue.methods, suiting(catalogue.models)];
  const task = chosen.task ?? "removal";
  return (
    <section class="card experiment screen-only" aria-label="Experiment">
      <div class="row question">
        <Segmented
          label="Experiment"
          hideLabel
          value={task}
          choices={TASKS}
          onChange={(task) => changeChoices({ task })}
        />
        <p>{QUESTIONS[task]}</p>
      </div>
      <div class="row entrants">
        <Ticks label="Methods" chosen={chosen} list="methods" kinds={methods} />
        {chosen.task === "noise" && (
          <Select
            label="Labels flipped"
            value={chosen.noise}
            choices={NOISES}
            onChange={(noise) => changeChoices({ noise })}
          />
        )}
        {chosen.task === "transfer" && (
          <>
            <Ticks
              label="Value with"
              chosen={{ ...chosen, models: chosen.models.length > 0 ? chosen.models : [chosen.model] }}
              list="models"
              kinds={suiting(VALUING_MODELS)}
            />
            <Ticks label="Retrain" chosen={chosen} list="target" kinds={models} />
          </>
        )}
      </div>
    </section>
  );
}
