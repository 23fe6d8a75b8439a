import type { JSX } from "preact";
import { Select } from "../../ui/controls.tsx";

interface Props {
  classes: string[];
  value?: number;
  onChange(value?: number): void;
}

export function ClassFilter({ classes, value, onChange }: Props): JSX.Element {
  const choices = [{ value: undefined, label: "All classes" }, ...classes.map((label, value) => ({ value, label }))];
  return <Select label="Class" hideLabel value={value} choices={choices} onChange={onChange} />;
}
