// What a printed page needs that the screen shows in its controls.
import type { JSX } from "preact";
import { isClasswise, isExact } from "../../effects/valued.ts";
import type { ValueResult } from "../../engine/protocol.ts";
import { count, plural, significant } from "../../ui/format.ts";
import { decisionText } from "../../words/verdicts.ts";
import { decisions } from "../../workspace/decisions.ts";
import type { Shown } from "./state.ts";
import { recipe } from "./status.tsx";

export function PrintedSettings({ table, request, result }: Shown<ValueResult>): JSX.Element {
  const { settings } = result;
  const { summary } = table.reading;
  const facts = [
    ["Table", `${table.names.file}, ${count(summary.rows)} rows`],
    ["Label", summary.columns[summary.label]?.name],
    ["Group", summary.columns.find(({ role }) => role === "group")?.name],
    [
      "Dev rows",
      table.names.dev ?? (settings.splits && `halves that score each other, ${plural(settings.splits, "split")}`),
    ],
    ["Test rows", table.names.test ?? (table.options.holdOut && `a share of ${table.options.holdOut}, held out`)],
    ["Latest rows", table.options.latest && `a share of ${table.options.latest}, set aside to judge`],
    ["Method", recipe(settings)],
    [
      "Run",
      isExact(result)
        ? "exact"
        : `${count(settings.rounds)} rounds, mode ${settings.mode}, truncation ${settings.truncation}`,
    ],
    ["Environment", isClasswise(result) && `${settings.environment}, c = ${significant(settings.base, 6)}`],
    ["α and β", settings.method === "beta" && `${settings.alpha} and ${settings.beta}`],
    ["Seed", String(settings.seed)],
    ["Decisions in these values", count(request.decisions.length)],
  ];
  return (
    <table class="print-only" aria-label="Settings">
      <tbody>
        {facts.map(
          ([name, fact]) =>
            fact && (
              <tr key={name}>
                <th scope="row">{name}</th>
                <td>{fact}</td>
              </tr>
            ),
        )}
      </tbody>
    </table>
  );
}

export function PrintedDecisions(): JSX.Element | null {
  const inOrder = [...decisions.value].sort(([a], [b]) => a - b);
  if (inOrder.length === 0) return null;
  return (
    <section class="print-only">
      <h3>Decisions</h3>
      <p class="small">{inOrder.map(([row, decision]) => `Row ${row}: ${decisionText(decision)}`).join(" · ")}</p>
    </section>
  );
}
