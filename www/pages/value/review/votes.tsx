// What the review shows of votes: those on one row, and each annotator's record.
import type { JSX } from "preact";
import { Tag } from "../../../charts/palette.tsx";
import type { ReviewResult, RowExplanation } from "../../../engine/protocol.ts";
import { percent, plural } from "../../../ui/format.ts";
import { ANNOTATORS_KEY, AnnotatorsTable } from "../../../words/tables.tsx";
import type { Reviewing } from "./reviewing.ts";

/** A probability is never rounded to certainty. */
export const nearly = (probability: number): string =>
  probability > 0.99 ? "over 99%" : `about ${percent(probability)}`;

/** A vote may be for a class that no row has. */
function Choice({ reviewing: { result, names }, label }: { reviewing: Reviewing; label: string }): JSX.Element {
  const index = result.classes.indexOf(label);
  return index < 0 ? <span>{label}</span> : <Tag index={index} name={names[index] ?? label} />;
}

export function Tally({ reviewing, votes }: { reviewing: Reviewing; votes: Record<string, number> }): JSX.Element {
  return (
    <p class="flush tally">
      <span class="soft">Votes:</span>
      {Object.entries(votes)
        .sort(([, a], [, b]) => b - a)
        .map(([label, cast]) => (
          <span key={label}>
            <b>{cast}</b> for <Choice reviewing={reviewing} label={label} />
          </span>
        ))}
    </p>
  );
}

export function Voters({ reviewing, votes }: { reviewing: Reviewing } & Pick<RowExplanation, "votes">): JSX.Element {
  return (
    <section class="card">
      <table aria-label="Who voted on this row">
        <thead>
          <tr>
            <th>Who voted</th>
            <th>For</th>
            <th class="number wraps">Their accuracy</th>
          </tr>
        </thead>
        <tbody>
          {votes.map(([name, label]) => {
            const accuracy = reviewing.result.byAnnotator?.[name]?.accuracy ?? null;
            return (
              <tr key={name}>
                <th scope="row" class="name">
                  {name}
                </th>
                <td class="name">
                  <Choice reviewing={reviewing} label={label} />
                </td>
                <td class="number">
                  {accuracy === null ? <span class="soft">too few to say</span> : percent(accuracy)}
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </section>
  );
}

export function Annotators({ result: { byAnnotator } }: { result: ReviewResult }): JSX.Element | null {
  if (!byAnnotator) return null;
  return (
    <section class="card stack" aria-labelledby="annotators-title">
      <h3 id="annotators-title" class="flush">
        How often each of the {plural(Object.keys(byAnnotator).length, "annotator")} is right
      </h3>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a scrolling region must take the keyboard */}
      <section class="scroller annotators" aria-label="Annotators" tabIndex={0}>
        <AnnotatorsTable annotators={byAnnotator} />
      </section>
      <p class="footnote">{ANNOTATORS_KEY}</p>
    </section>
  );
}
