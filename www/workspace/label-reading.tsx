// A label of numbers can be read in three ways.
import type { JSX } from "preact";
import { Select } from "../ui/controls.tsx";
import { changeOptions, type Table } from "./table.ts";

const USUAL_BANDS = 3;
const READINGS = [
  { value: "number", label: "A number" },
  { value: "bands", label: "Bands" },
  { value: "category", label: "Classes" },
] as const;

export function LabelReading({ table: { options, reading } }: { table: Table }): JSX.Element | null {
  const { columns, label, labelHoldsNumbers, numeric, classes } = reading.summary;
  const name = columns[label]?.name ?? "";
  const value = options.bands ? "bands" : numeric ? "number" : "category";
  const choose = (chosen: typeof value) => {
    const others = (list: string[] = []) => list.filter((other) => other !== name);
    const having = (role: "number" | "category") => [...others(options[role]), ...(role === chosen ? [name] : [])];
    changeOptions({
      label: name,
      number: having("number"),
      category: having("category"),
      literal: others(options.literal),
      bands: chosen === "bands" ? USUAL_BANDS : null,
    });
  };
  // Two numbers are two classes, however they are read.
  if (!labelHoldsNumbers || (value === "category" && classes.length === 2)) return null;
  return <Select label="Read it as" value={value} choices={READINGS} onChange={choose} />;
}
