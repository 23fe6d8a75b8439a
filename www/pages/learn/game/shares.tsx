import type { JSX } from "preact";
import { Tag } from "../../../charts/palette.tsx";
import type { Quantity } from "../../../engine/protocol.ts";
import { Amount } from "../../../games/amounts.tsx";
import { nth } from "../../../games/lists.ts";

export function Shares({ names, values, many }: { names: string[]; values: Quantity[]; many?: boolean }): JSX.Element {
  return (
    <dl class={many ? "shares many" : "shares"} aria-label="Shapley values" aria-live="polite">
      {values.map((value, player) => (
        <div key={player}>
          <dt>
            <Tag index={player} name={nth(names, player)} />
          </dt>
          <dd>
            <Amount of={value} unabridged />
          </dd>
        </div>
      ))}
    </dl>
  );
}
