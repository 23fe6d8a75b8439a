// The tables that the page and the report share.
import type { ComponentChildren, JSX } from "preact";
import type { Annotator, Mistake, ReviewResult, SourcesResult, WrongLabels } from "../engine/protocol.ts";
import { count, fixed, percent, signed } from "../ui/format.ts";

const mistakeText = ({ rows, truth, given }: Mistake): string => `about ${count(rows)} “${truth}” labelled “${given}”`;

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
          {namesMistakes && <th class="mistake">Commonest mistake</th>}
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
            {namesMistakes && <td class="mistake">{mistake && mistakeText(mistake)}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Those with the most votes come first. */
export function AnnotatorsTable({ annotators }: { annotators: Record<string, Annotator> }): JSX.Element {
  const lines = Object.entries(annotators).sort(([, a], [, b]) => b.votes - a.votes);
  return (
    <table aria-label="Annotators’ accuracy">
      <thead>
        <tr>
          <th>Annotator</th>
          <th class="number">Votes</th>
          <th class="number wraps">Accuracy (95% interval)</th>
          <th class="mistake">Commonest mistake</th>
        </tr>
      </thead>
      <tbody>
        {lines.map(([name, { votes, accuracy, interval, confusion }]) => (
          <tr key={name}>
            <th scope="row" class="name">
              {name}
            </th>
            <td class="number">{count(votes)}</td>
            <td class="number wraps">
              {accuracy !== null && percent(accuracy)}{" "}
              <span class="soft">
                {interval ? `(${interval.map((end) => percent(end)).join("\u00a0to\u00a0")})` : "too few to say"}
              </span>
            </td>
            <td class="mistake">{confusion && mistakeText(confusion)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export const ANNOTATORS_KEY =
  "Accuracy is judged by the consensus and your checks, and needs ten votes. The interval covers the luck of the rows that they got. Where most annotators share a mistake, all look better than they are.";

interface SourcesProps {
  result: SourcesResult;
  /** The place of the source to light up, and what to show for each name. */
  lit?: number;
  named?(name: string, place: number): ComponentChildren;
}

export function SourcesTable({
  result: { sources, areAnnotators },
  lit,
  named = (name) => name,
}: SourcesProps): JSX.Element {
  const points = (score: number) => signed(100 * score, 1);
  const isPaid = sources.some(({ pay }) => pay !== undefined);
  const hasErrors = sources.some(({ stderr }) => stderr);
  return (
    <table aria-label={`${areAnnotators ? "Annotators" : "Sources"}, in points of score`}>
      <thead>
        <tr>
          <th>{areAnnotators ? "Annotator" : "Source"}</th>
          <th class="number roomy">{areAnnotators ? "Votes" : "Rows"}</th>
          <th class="number">Value</th>
          {hasErrors && <th class="number roomy">95% interval</th>}
          <th class="number">Alone</th>
          <th class="number wraps">Lost without {areAnnotators ? "them" : "it"}</th>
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

export const sourcesKey = ({ areAnnotators }: SourcesResult): string =>
  areAnnotators
    ? "In points of score, for a model that learns the annotators’ majority labels. Value is the Shapley value: what their votes add, on average over every order in which the annotators could arrive. Alone is their gain over guessing."
    : "In points of score. Value is the source’s Shapley value: what it adds, on average over every order in which the sources could arrive. Alone is its gain over guessing.";
