// How many labels are wrong, as far as the checks can tell, and the offer to find out.
import type { JSX } from "preact";
import type { ReviewResult } from "../../../engine/protocol.ts";
import { count, plural } from "../../../ui/format.ts";
import { headlineOf, inFull, verdictsOn } from "../../../words/verdicts.ts";
import { checks } from "../../../workspace/decisions.ts";
import { inOrderOf } from "./reviewing.ts";
import { sitting } from "./state.ts";

const SPOT_CHECKS = 50;

/** The next rows of the random order, up to a round number of spot checks. */
function nextSpotChecks(result: ReviewResult): number[] {
  const order = inOrderOf("spot", result);
  const isOpen = (place: number) => !checks.value.has(result.rows[place]?.row ?? 0);
  const made = Math.max(0, order.findIndex(isOpen));
  return order.slice(made, made + SPOT_CHECKS - (made % SPOT_CHECKS)).filter(isOpen);
}

export function SpotCheckButton({ result }: { result: ReviewResult }): JSX.Element | null {
  const places = nextSpotChecks(result);
  const start = () => {
    sitting.value = { places };
  };
  if (places.length === 0) return null;
  return (
    <button type="button" class="primary screen-only" onClick={start}>
      {result.checks.spot.rows > 0
        ? `Check ${plural(places.length, "more random row")}`
        : `How many are wrong? Check ${plural(places.length, "row")}`}
    </button>
  );
}

export function RangeBar({ result }: { result: ReviewResult }): JSX.Element {
  const { wrongRange, likelyWrong, checks, consensus } = result;
  const [low, high] = consensus?.wrongRange ?? wrongRange;
  const rows = consensus?.rows ?? result.rows.filter(({ rank }) => rank).length;
  const share = (labels: number) => `${(100 * labels) / rows}%`;
  return (
    <div class="range" role="img" aria-label={`Between ${count(low)} and ${count(high)} labels were wrong.`}>
      <span>0 wrong</span>
      <div>
        <i style={{ left: share(low), width: share(high - low) }} />
        {checks.spot.rows > 0 && !consensus && <b style={{ left: share(likelyWrong ?? low) }} />}
      </div>
      <span>all {count(rows)}</span>
    </div>
  );
}

export function Headline({ result }: { result: ReviewResult }): JSX.Element {
  const { message, grounds } = headlineOf(result) ?? {};
  return (
    <p class="finding how-many">
      <b>{message}</b> {grounds}
    </p>
  );
}

/** What the checks have taught, and whether more of them are worth the time. */
export function Learnt({ result }: { result: ReviewResult }): JSX.Element | null {
  const verdicts = ["next-checks", "learnt", "values"].flatMap((topic) => verdictsOn(topic, result));
  if (result.checks.refuteAdvice) verdicts.push(...verdictsOn("advice", result));
  if (verdicts.length === 0) return null;
  return (
    <section class="card stack" aria-labelledby="learnt-title">
      <h3 id="learnt-title" class="flush">
        What your checks show
      </h3>
      <ul class="learnt">
        {verdicts.map((verdict) => (
          <li key={verdict.message}>{inFull(verdict)}</li>
        ))}
      </ul>
    </section>
  );
}
