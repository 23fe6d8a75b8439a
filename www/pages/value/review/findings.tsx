// What the review says of the table as a whole.
import type { JSX } from "preact";
import type { ReviewReport } from "../../../engine/protocol.ts";
import { useAnswer } from "../../../shell/engine.ts";
import { plural } from "../../../ui/format.ts";
import { howManyWrong, outlookText, twinsText, UNSEEN_MISTAKES } from "../../../words/review.ts";
import { WrongsTable } from "../../../words/tables.tsx";
import { type Result, review } from "../state.ts";
import { firstReview } from "./first.ts";

function AfterFixes({ table, request }: Result<ReviewReport>): JSX.Element {
  const { value, pending } = useAnswer(
    async (engine, signal) => {
      const first = await firstReview(engine, table, request, signal);
      return first.likelyWrong === null ? undefined : engine.ask("decisionOutlook", request, first);
    },
    [request],
  );
  if (pending) return <b>Counting what is left…</b>;
  if (!value) return <b>It cannot be said how many labels are still wrong.</b>;
  const left = Math.round(value.wrongLeft);
  return (
    <>
      <b>
        {left === 0
          ? "No more labels look wrong"
          : `About ${plural(left, "label is", "labels are")} probably still wrong`}
        ,
      </b>{" "}
      going by the first review. A second one mostly sees its own opinion.
    </>
  );
}

export function Headline(result: Result<ReviewReport>): JSX.Element {
  if (result.request.decisions.length > 0) return <AfterFixes {...result} />;
  const [verdict, grounds] = howManyWrong(result.report);
  return (
    <>
      <b>{verdict}</b> {grounds}
    </>
  );
}

export function Findings({ request, report: { findings, likelyWrong } }: Result<ReviewReport>): JSX.Element {
  if (!findings) {
    return (
      <p class="card flush screen-only">
        This review was saved without advice on each row.{" "}
        <button type="button" onClick={() => review.restart()}>
          Review again
        </button>
      </p>
    );
  }
  const { outlook, byClass, bySource, twins } = findings;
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
          {bySource.length > 0 && (
            <div class="scroller">
              <WrongsTable by="Source" wrongs={bySource} />
            </div>
          )}
        </div>
      )}
      <p class="finding">
        {isFirst && outlook.fixed > 0 && `Following the advice ${outlookText(outlook)}. `}
        {UNSEEN_MISTAKES}
      </p>
      {twins.length > 0 && <p class="footnote">{twinsText(twins)}</p>}
    </section>
  );
}
