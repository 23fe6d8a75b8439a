// What the review says of the table as a whole.
import type { JSX } from "preact";
import type { ReviewResult } from "../../../engine/protocol.ts";
import { useAnswer } from "../../../shell/engine.ts";
import { WrongsTable } from "../../../words/tables.tsx";
import { inFull, verdictOn } from "../../../words/verdicts.ts";
import { decisions } from "../../../workspace/decisions.ts";
import { kindOfRows } from "../label.tsx";
import { review, type Shown } from "../state.ts";
import { hasAdvice } from "./reviewing.ts";

/** What the user's decisions should come to, or else the advice. */
function Outlook({ request, result }: Shown<ReviewResult>): JSX.Element {
  const decided = decisions.value;
  const { value } = useAnswer(
    async (engine) => decided.size > 0 && engine.ask("judgeDecisions", { ...request, decisions: [...decided] }, result),
    [result, decided],
  );
  return <>{inFull(value || verdictOn("advice", result))} </>;
}

export function Findings(shown: Shown<ReviewResult>): JSX.Element {
  const { result } = shown;
  if (!hasAdvice(result)) {
    return (
      <p class="card flush screen-only">
        This review was saved without advice on each row.{" "}
        <button type="button" onClick={() => review.restart()}>
          Review again
        </button>
      </p>
    );
  }
  const { likelyWrong, checks, byClass, bySource, twins } = result;
  return (
    <section class="card stack" aria-labelledby="findings-title">
      <h3 id="findings-title" class="flush">
        {checks.spot.rows > 0 ? "Where the mistakes are" : "Where labels look wrong"}
      </h3>
      {result.consensus && (
        <p class="finding">
          This is of the table’s labels, before the consensus replaces them.{" "}
          {verdictOn("wrong-labels", result)?.message}
        </p>
      )}
      {Boolean(likelyWrong) && (
        <div class="columns halves">
          <div class="scroller">
            <WrongsTable by={kindOfRows(shown.table.reading)} review={result} wrongs={byClass} />
          </div>
          {bySource && (
            <div class="scroller">
              <WrongsTable by="Source" review={result} wrongs={bySource} />
            </div>
          )}
        </div>
      )}
      <p class="finding">
        <Outlook {...shown} />
        {inFull(verdictOn("limits", result))}
      </p>
      {twins.length > 0 && <p class="footnote">{inFull(verdictOn("twins", result))}</p>}
    </section>
  );
}
