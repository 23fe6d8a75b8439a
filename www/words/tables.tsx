// The tables that the page and the report share.
import type { ComponentChildren, JSX } from "preact";
import type { ReviewResult, SourcesResult, WrongLabels } from "../engine/protocol.ts";
import { count, fixed, percent, signed } from "../ui/format.ts";

interface WrongsProps {
  by: string;
  wrongs: Record<string, WrongLabels>;
  review: ReviewResult;
}

export function WrongsTable({ by, wrongs, review }: WrongsProps): JSX.Element {
  const namesMistakes = Object.values(wrongs).some(({ mistake }) => mistake);
  return (
    <table aria-label={`Wrong labels by ${by.toLowerCase()}`}>
      <thead>
        <tr>
          <th>{by}</th>
          <th class="number roomy">Rows</th>
          <th class="number wraps">{review.checks.spot.rows > 0 ? "Probably wrong" : "Look wrong"}</th>
          {namesMistakes && <th>Commonest mistake</th>}
        </tr>
      </thead>
      <tbody>
        {Object.entries(wrongs).map(([name, { mistake, ...line }]) => (
          <tr key={name}>
            <th scope="row" class="name">
              {name}
            </th>
            <td class="number roomy">{count(line.rows)}</td>
            <td class="number">
              {line.likelyWrong === null
                ? "unknown"
                : `${count(line.likelyWrong)} (${percent(line.likelyWrong / line.rows)})`}
            </td>
            {namesMistakes && (
              <td>{mistake && `about ${count(mistake.rows)} “${mistake.truth}” labelled “${mistake.given}”`}</td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface SourcesProps {
  result: SourcesResult;
  /** The place of the source to light up, and what to show for each name. */
  lit?: number;
  named?(name: string, place: number): ComponentChildren;
}

export function SourcesTable({ result: { sources }, lit, named = (name) => name }: SourcesProps): JSX.Element {
  const points = (score: number) => signed(100 * score, 1);
  const isPaid = sources.some(({ pay }) => pay !== undefined);
  const hasErrors = sources.some(({ stderr }) => stderr);
  return (
    <table aria-label="Sources, in points of score">
      <thead>
        <tr>
          <th>Source</th>
          <th class="number roomy">Rows</th>
          <th class="number">Value</th>
          {hasErrors && <th class="number roomy">95% interval</th>}
          <th class="number">Alone</th>
          <th class="number wraps">Lost without it</th>
          {isPaid && <th class="number">Pay</th>}
        </tr>
      </thead>
      <tbody>
        {sources.map(({ name, rows, value, interval, alone, without, pay }, place) => (
          <tr key={name} class={place === lit ? "lit" : undefined}>
            <th scope="row" class="name">
              {named(name, place)}
            </th>
            <td class="number roomy">{count(rows)}</td>
            <td class="number">{points(value)}</td>
            {hasErrors && <td class="number roomy">{interval?.map(points).join(" to ")}</td>}
            <td class="number">{points(alone)}</td>
            <td class="number">{points(without)}</td>
            {isPaid && <td class="number">{fixed(pay ?? 0, 2)}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export const SOURCES_KEY =
  "In points of score. Value is the source’s Shapley value: what it adds, on average over every order in which the sources could arrive. Alone is its gain over guessing.";
