import type { JSX } from "preact";
import { Fold } from "../ui/controls.tsx";
import { plural } from "../ui/format.ts";
import { Notice } from "../ui/notice.tsx";

const SHOWN = 3;

const items = (warnings: string[]): JSX.Element => (
  <ul>
    {warnings.map((warning) => (
      <li key={warning}>{warning}</li>
    ))}
  </ul>
);

export function Warnings({ warnings }: { warnings: string[] }): JSX.Element | null {
  if (warnings.length === 0) return null;
  const rest = warnings.slice(SHOWN);
  return (
    <Notice tone="warning">
      {items(warnings.slice(0, SHOWN))}
      {rest.length > 0 && <Fold title={plural(rest.length, "more warning")}>{items(rest)}</Fold>}
    </Notice>
  );
}
