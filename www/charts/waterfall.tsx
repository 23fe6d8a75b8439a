import type { JSX } from "preact";
import { type Bar, Bars } from "./bars.tsx";
import type { Span } from "./plot.tsx";

export interface Amount {
  name: string;
  value: number;
  text: string;
}

interface Props {
  base: Amount;
  steps: Amount[];
  total: Amount;
  title: string;
  /** Holds the axis still while the steps change. */
  domain?: Span;
  format?(tick: number): string;
}

/** Each step is laid where the last one ended, from the base to the total. */
export function Waterfall({ base, steps, total, ...chart }: Props): JSX.Element {
  const mark = ({ name, value, text }: Amount): Bar => ({
    name,
    from: value,
    to: value,
    text,
    colour: "var(--ink)",
    strong: true,
  });
  const bars = [mark(base)];
  for (const { name, value, text } of steps) {
    const from = bars.at(-1)?.to ?? 0;
    bars.push({ name, from, to: from + value, text });
  }
  return <Bars bars={[...bars, mark(total)]} {...chart} joined />;
}
