// A row's label in a table or a sentence: a class with its mark, or a plain number.
import type { JSX } from "preact";
import { Tag } from "../../charts/palette.tsx";
import type { Reading } from "../../engine/protocol.ts";
import { significant } from "../../ui/format.ts";

/** More digits than a person types, and fewer than a prediction has. */
const MOST_DIGITS = 12;

export const numberText = (number: string | number, digits = MOST_DIGITS): string =>
  significant(Number(number), digits);

/** What to call the kinds that rows are sorted into. */
export const kindOfRows = ({ summary }: Reading): string => (summary.numeric ? "Third of the target" : "Class");

interface Props {
  reading: Reading;
  label: string | number | null | undefined;
  /** The class's place, and a shorter name for it. */
  index: number;
  name?: string;
}

export function Label({ reading, label, index, name }: Props): JSX.Element {
  if (label === null || label === undefined) return <span class="soft">none</span>;
  return reading.summary.numeric ? (
    <span>{numberText(label)}</span>
  ) : (
    <Tag index={index} name={name ?? String(label)} />
  );
}
