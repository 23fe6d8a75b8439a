// Labelled controls, all built on native inputs so that the keyboard and screen readers work.
import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useState } from "preact/hooks";

interface Control<Value> {
  label: string;
  value: Value;
  onChange(value: Value): void;
}

export interface Choice<Value> {
  value: Value;
  label: string;
}

interface Choosing<Value> extends Control<Value> {
  choices: readonly Choice<Value>[];
  /** For where the choices speak for themselves. Screen readers still get the label. */
  hideLabel?: boolean;
}

export function Segmented<Value>({ label, value, choices, hideLabel, onChange }: Choosing<Value>): JSX.Element {
  const name = useId();
  return (
    <fieldset class="field">
      <legend class={hideLabel ? "unseen" : undefined}>{label}</legend>
      <div class="segmented">
        {choices.map((choice) => (
          <label key={choice.value}>
            <input type="radio" name={name} checked={choice.value === value} onChange={() => onChange(choice.value)} />
            <span>{choice.label}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Select<Value>(props: Choosing<Value> & { hint?: string; disabled?: boolean }): JSX.Element {
  const { label, value, choices, hideLabel, hint, disabled, onChange } = props;
  const id = useId();
  return (
    <div class="field">
      <label for={id} class={hideLabel ? "unseen" : undefined}>
        {label}
      </label>
      <select
        id={id}
        disabled={disabled}
        aria-describedby={hint && `${id}-hint`}
        value={String(choices.findIndex((choice) => choice.value === value))}
        onChange={({ currentTarget }) => onChange((choices[currentTarget.selectedIndex] as Choice<Value>).value)}
      >
        {choices.map((choice, index) => (
          <option key={choice.value} value={String(index)}>
            {choice.label}
          </option>
        ))}
      </select>
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

interface Ranging extends Control<number> {
  min: number;
  max: number;
  step?: number | "any";
}

export function Slider({ label, shown, onChange, ...range }: Ranging & { shown: string }): JSX.Element {
  const id = useId();
  return (
    <div class="field slider">
      <label for={id}>{label}</label>
      <b aria-hidden="true">{shown}</b>
      <input
        id={id}
        type="range"
        aria-valuetext={shown}
        {...range}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}

/** Takes a number when the reader leaves the field or presses Enter. One out of range is marked and not passed on. */
export function NumberField({ label, value, hint, onChange, ...range }: Ranging & { hint?: string }): JSX.Element {
  const id = useId();
  const [draft, setDraft] = useState<{ text: string; problem?: string }>();
  useLayoutEffect(() => setDraft(undefined), [value]);
  const commit = (input: HTMLInputElement) => {
    setDraft(input.validity.valid ? undefined : { text: input.value, problem: input.validationMessage });
    if (input.validity.valid) onChange(input.valueAsNumber);
  };
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        id={id}
        type="number"
        required
        {...range}
        value={draft?.text ?? value}
        aria-invalid={Boolean(draft?.problem)}
        aria-describedby={`${id}-hint`}
        onInput={({ currentTarget }) => setDraft({ text: currentTarget.value })}
        onChange={({ currentTarget }) => commit(currentTarget)}
      />
      <small id={`${id}-hint`}>{draft?.problem ?? hint}</small>
    </div>
  );
}

export function Checkbox({ label, value, onChange }: Control<boolean>): JSX.Element {
  return (
    <label class="checkbox">
      <input type="checkbox" checked={value} onChange={({ currentTarget }) => onChange(currentTarget.checked)} />
      {label}
    </label>
  );
}

/** Rare settings and asides, folded away. */
export function Fold({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <details class="fold">
      <summary>{title}</summary>
      {children}
    </details>
  );
}

export function CopyButton({ label, text }: { label: string; text(): string }): JSX.Element {
  const [outcome, setOutcome] = useState<string>();
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text());
      setOutcome("Copied");
      setTimeout(() => setOutcome(undefined), 1500);
    } catch {
      // The clipboard is closed to frames and to plain http.
      prompt("Copy this:", text());
    }
  };
  return (
    <button type="button" class="quiet" onClick={copy} aria-live="polite">
      {outcome ?? label}
    </button>
  );
}
