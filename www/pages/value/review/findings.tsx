// What the review says of the table as a whole.
import type { JSX } from "preact";
import type { ReviewResult, Verdict } from "../../../engine/protocol.ts";
import { useAnswer } from "../../../shell/engine.ts";
import { WrongsTable } from "../../../words/tables.tsx";
import { inFull, verdictOn } from "../../../words/verdicts.ts";
import { review, type Shown } from "../state.ts";
import { firstReview, hasAdvice } from "./first.ts";

const Said = ({ verdict }: { verdict?: Verdict }): JSX.Element => (
  <>
    <b>{verdict?.message}</b> {verdict?.grounds}
  </>
);

function AfterFixes({ table, request }: Shown<ReviewResult>): JSX.Element {
  const { value: verdicts = [], pending } = useAnswer(
    async (engine, signal) => engine.ask("judgeDecisions", request, await firstReview(engine, table, request, signal)),
    [request],
  );
  return pending ? <b>Counting what is left…</b> : <Said verdict={verdictOn("wrong-left", { verdicts })} />;
}

export function Headline(shown: Shown<ReviewResult>): JSX.Element {
  if (shown.request.decisions.length > 0) return <AfterFixes {...shown} />;
  return <Said verdict={verdictOn("wrong-labels", shown.result)} />;
}

export function Findings({ request, result }: Shown<ReviewResult>): JSX.Element {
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
  const { likelyWrong, outlook, byClass, bySource, twins } = result;
  const isFirst = request.decisions.length === 0;
  return (
    <section class="card stack" aria-labelledby="findings-title">
      <h3 id="findings-title" class="flush">
        Where the mistakes are{!isFirst && ", by this second review"}
      </h3>
      {Boolean(likelyWrong) && (
        <div class="columns halves">
          <div class="scroller">
            <WrongsTable by="Class" wrongs={byClass} />
          </div>
          {bySource && (
            <div class="scroller">
              <WrongsTable by="Source" wrongs={bySource} />
            </div>
          )}
        </div>
      )}
      <p class="finding">
        {isFirst && outlook.fixed > 0 && `${inFull(verdictOn("advice", result))} `}
        {inFull(verdictOn("limits", result))}
      </p>
      {twins.length > 0 && <p class="footnote">{inFull(verdictOn("twins", result))}</p>}
    </section>
  );
}
