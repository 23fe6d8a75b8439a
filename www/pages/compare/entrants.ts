// How a method is named and drawn, the same in every chart and table.
import type { LegendEntry } from "../../charts/legend.tsx";
import { catalogue } from "../../engine/options.ts";
import type { Entrant, Standing } from "../../engine/protocol.ts";
import { fixed } from "../../ui/format.ts";
import { titleOf } from "../../workspace/settings-fields.tsx";

/** The entrant that every comparison adds. */
export const RANDOM = "random";

export const nameOf = ({ method }: Entrant): string =>
  method === RANDOM ? "Random order" : titleOf("methods", method);

export function lookOf(entrant: Entrant): LegendEntry & { dashed: boolean } {
  const index = catalogue.methods.findIndex(({ name }) => name === entrant.method);
  const dashed = entrant.method === RANDOM;
  return { label: nameOf(entrant), dashed, ...(dashed ? { index: 0, fill: "var(--soft)" } : { index }) };
}

export const scoreText = ({ score, spread }: Standing): string =>
  fixed(score, 3) + (spread === null ? "" : ` ± ${fixed(spread, 3)}`);
