import type { ComponentChildren, JSX } from "preact";
import { Fold } from "../ui/controls.tsx";
import { plural } from "../ui/format.ts";
import { Notice } from "../ui/notice.tsx";

import { readingOffers } from "./offers.tsx";
import { table } from "./table.ts";

const SHOWN = 3;

const items = (warnings: string[]): JSX.Element => (
  <ul>
    {warnings.map((warning) => (
      <li key={warning}>{warning}</li>
    ))}
  </ul>
);

interface Props {
  warnings: string[];
  /** Buttons that do what a warning advises. */
  children?: ComponentChildren;
}

export function Warnings({ warnings, children }: Props): JSX.Element | null {
  if (warnings.length === 0) return null;
  const offers = table.value ? readingOffers(table.value.reading.summary) : [];
  const rest = warnings.slice(SHOWN);
  return (
    <Notice tone="warning">
      {items(warnings.slice(0, SHOWN))}
      {rest.length > 0 && <Fold title={plural(rest.length, "more warning")}>{items(rest)}</Fold>}
      {(offers.length > 0 || children) && (
        <div class="row screen-only">
          {offers}
          {children}
        </div>
      )}
    </Notice>
  );
}
