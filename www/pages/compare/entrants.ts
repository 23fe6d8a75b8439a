// How a method is named and drawn, the same in every chart and table.
import type { LegendEntry } from "../../charts/legend.tsx";
import type { Entrant, Standing } from "../../engine/protocol.ts";
import { catalogue } from "../../shell/engine.ts";
import { fixed } from "../../ui/format.ts";
import { titleOf } from "../../workspace/settings-fields.tsx";

/** The entrant that every comparison adds. */
export const RANDOM = "random";

export const nameOf = ({ method }: Entrant): string =>
  method === RANDOM ? "Random order" : titleOf("methods", method);

export function lookOf(entrant: Entrant): LegendEntry & { dashed: boolean } {
  const index = catalogue.value?.methods.findIndex(({ name }) => name === entrant.method) ?? 0;
  const dashed = entrant.method === RANDOM;
  return { label: nameOf(entrant), dashed, ...(dashed ? { index: 0, fill: "var(--soft)" } : { index }) };
}

export const scoreText = ({ score, spread }: Standing): string =>
  fixed(score, 3) + (spread === null ? "" : ` ± ${fixed(spread, 3)}`);
