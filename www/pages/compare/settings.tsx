import type { JSX } from "preact";
import type { Settings } from "../../engine/protocol.ts";
import { catalogue } from "../../shell/engine.ts";
import { Checkbox, Fold, NumberField, Segmented, Select } from "../../ui/controls.tsx";
import { percent } from "../../ui/format.ts";
import { ModelSelect, RareSettings } from "../../workspace/settings-fields.tsx";
import { table } from "../../workspace/table.ts";
import { type Choices, changePlan } from "./state.ts";

const TASKS = [
  { value: "removal", label: "Removal" },
  { value: "noise", label: "Noisy labels" },
  { value: "transfer", label: "Transfer" },
] as const;

const QUESTIONS = {
  removal: "If a method knows which rows matter, removing its favourites should hurt soonest.",
  noise: "Some labels are flipped on purpose. A good method gives those rows the lowest values.",
  transfer: "Values come from one classifier, and rows are removed from another. Do they still matter?",
};

const NOISES = [0.05, 0.1, 0.2, 0.3, 0.4].map((value) => ({ value, label: percent(value) }));
const TRAIN_ROWS = [undefined, 50, 128, 250, 500, 1000, 2000, 5000].map((value) => ({
  value,
  label: String(value ?? "A third, up to 500"),
}));

const changeSettings = (plan: Choices) => (change: Partial<Settings>) =>
  changePlan({ settings: { ...plan.settings, ...change } });

interface TicksProps {
  label: string;
  plan: Choices;
  list: "methods" | "sources" | "targets";
  kinds: { name: string; title: string; advice: string }[];
}

function Ticks({ label, plan, list, kinds }: TicksProps): JSX.Element {
  const tick = (ticked: string, on: boolean) =>
    changePlan({
      [list]: kinds
        .map(({ name }) => name)
        .filter((name) => (name === ticked ? on : Boolean(plan[list]?.includes(name)))),
    });
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class="ticks">
        {kinds.map(({ name, title, advice }) => (
          <span key={name} title={advice}>
            <Checkbox label={title} value={Boolean(plan[list]?.includes(name))} onChange={(on) => tick(name, on)} />
          </span>
        ))}
      </div>
    </fieldset>
  );
}

export function MainSettings({ plan }: { plan: Choices }): JSX.Element {
  const { names, data } = table.value ?? {};
  const rowsAreFixed = plan.experiment === "noise" ? names?.dev : names?.test || data?.holdOut;
  return (
    <>
      {plan.experiment !== "transfer" && <ModelSelect settings={plan.settings} onChange={changeSettings(plan)} />}
      <NumberField
        label="Seeds"
        hint={
          rowsAreFixed
            ? `All have the same ${plan.experiment === "noise" ? "dev" : "test"} rows.`
            : "Each makes its own split."
        }
        value={plan.repeats}
        min={1}
        max={100}
        onChange={(repeats) => changePlan({ repeats })}
      />
    </>
  );
}

export function MoreSettings({ plan }: { plan: Choices }): JSX.Element {
  return (
    <Fold title="More settings">
      <div class="settings-grid">
        <NumberField
          label="Rounds"
          value={plan.stop.rounds ?? 0}
          min={1}
          max={1e7}
          onChange={(rounds) => changePlan({ stop: { rounds } })}
        />
        <Select
          label="Training rows"
          hint="And as many dev rows, when no files give them."
          value={plan.trainRows ?? undefined}
          choices={TRAIN_ROWS}
          onChange={(trainRows) => changePlan({ trainRows })}
        />
        <RareSettings settings={plan.settings} methods={plan.methods} onChange={changeSettings(plan)} />
      </div>
    </Fold>
  );
}

export function Experiment({ plan }: { plan: Choices }): JSX.Element {
  const { methods = [], models = [] } = catalogue.value ?? {};
  return (
    <section class="card experiment screen-only" aria-label="Experiment">
      <div class="row question">
        <Segmented
          label="Experiment"
          hideLabel
          value={plan.experiment}
          choices={TASKS}
          onChange={(experiment) => changePlan({ experiment })}
        />
        <p>{QUESTIONS[plan.experiment]}</p>
      </div>
      <div class="row entrants">
        <Ticks label="Methods" plan={plan} list="methods" kinds={methods} />
        {plan.experiment === "noise" && (
          <Select
            label="Labels flipped"
            value={plan.noise}
            choices={NOISES}
            onChange={(noise) => changePlan({ noise })}
          />
        )}
        {plan.experiment === "transfer" && (
          <>
            <Ticks
              label="Value with"
              plan={plan}
              list="sources"
              kinds={models.filter(({ targetOnly }) => !targetOnly)}
            />
            <Ticks label="Retrain" plan={plan} list="targets" kinds={models} />
          </>
        )}
      </div>
    </section>
  );
}
