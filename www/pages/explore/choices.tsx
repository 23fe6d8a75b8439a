// Controls that several lessons share.
import type { JSX } from "preact";
import type { Factor } from "../../engine/protocol.ts";
import { type Choice, Segmented, Select } from "../../ui/controls.tsx";
import { choose, MODELS, menu, state } from "./state.ts";

export const titled = (list: { name: string; title: string }[]): Choice<string>[] =>
  list.map(({ name, title }) => ({ value: name, label: title }));

export const named = <Item extends { name: string }>(list: Item[], wanted: string): Item | undefined =>
  list.find(({ name }) => name === wanted);

export function ModelChoice({ onChange = choose }: { onChange?(change: { model: string }): void }): JSX.Element {
  const { model } = state.value;
  const hint = named(MODELS, model)?.advice;
  return (
    <Select
      label="Classifier"
      value={model}
      choices={titled(MODELS)}
      hint={hint}
      onChange={(model) => onChange({ model })}
    />
  );
}

export function ClassChoice({ label }: { label: string }): JSX.Element {
  const { classes, subject } = state.value;
  const choices = menu.classNames.slice(0, classes).map((label, value) => ({ label, value }));
  return (
    <Segmented label={label} value={subject} choices={choices} onChange={(subject) => choose({ subject, moment: 0 })} />
  );
}

export function FunctionChoices(): JSX.Element {
  const { f, g } = state.value;
  const choices = (factors: Factor[]) => factors.map(({ name, formula }) => ({ value: name, label: formula }));
  return (
    <div class="row formulas">
      <Segmented
        label="In-class part, f(x)"
        value={f}
        choices={choices(menu.insideFactors)}
        onChange={(f) => choose({ f })}
      />
      <Segmented
        label="Out-of-class part, g(x)"
        value={g}
        choices={choices(menu.outsideFactors)}
        onChange={(g) => choose({ g })}
      />
    </div>
  );
}
