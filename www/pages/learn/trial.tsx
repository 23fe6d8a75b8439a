// A property, tried on the reader's numbers.

import type { ComponentChildren, JSX } from "preact";
import type { Quantity } from "../../engine/protocol.ts";
import { AmountCells } from "../../games/amounts.tsx";
import { PlayerHeads } from "../../games/coalitions.tsx";
import { Table } from "../../games/table.tsx";

const Ruling = ({ holds }: { holds: boolean }): JSX.Element => (
  <b class={`ruling ${holds ? "helpful" : "harmful"}`}>{holds ? "✓ Holds" : "✗ Broken"}</b>
);

interface Props {
  title: string;
  holds: boolean;
  /** The property in plain words. */
  claim: string;
  children: ComponentChildren;
}

export function Trial({ title, holds, claim, children }: Props): JSX.Element {
  return (
    <section class="card stack trial" aria-label={title}>
      <div>
        <h3>
          {title}
          <span aria-live="polite">
            <Ruling holds={holds} />
          </span>
        </h3>
        <p class="soft">{claim}</p>
      </div>
      {children}
    </section>
  );
}

/** Labelled rows of one number for each player. */
export function ShareTable({ names, rows }: { names: string[]; rows: Record<string, Quantity[]> }): JSX.Element {
  return (
    <Table>
      <thead>
        <tr>
          <td />
          <PlayerHeads names={names} />
        </tr>
      </thead>
      <tbody>
        {Object.entries(rows).map(([label, shares]) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            <AmountCells of={shares} />
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
