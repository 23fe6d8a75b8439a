// A run of checks, one row at a time: random rows to count the wrong labels, or a trial of the advice.
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { count } from "../../../ui/format.ts";
import { checks } from "../../../workspace/decisions.ts";
import { Headline, Learnt, RangeBar, SpotCheckButton } from "./count.tsx";
import { Question } from "./question.tsx";
import type { Reviewing } from "./reviewing.ts";
import { backToQueue, type Sitting } from "./state.ts";
import { TrialOutcome } from "./trial.tsx";
import { useKeys } from "./use-keys.ts";

export function SittingView({ reviewing, places, advised }: Sitting & { reviewing: Reviewing }): JSX.Element {
  const { result } = reviewing;
  const open = places.filter((place) => !checks.value.has(result.rows[place]?.row ?? 0));
  const [place] = open;
  const card = useRef<HTMLElement>(null);
  useEffect(() => card.current?.focus(), [places]);
  // The queue is far taller than this card, so the browser would keep the foot of the page in view instead.
  useEffect(
    () => () =>
      void requestAnimationFrame(() => document.querySelector(".how-many")?.scrollIntoView({ block: "nearest" })),
    [],
  );
  useKeys({ escape: backToQueue });
  return (
    <section ref={card} tabIndex={-1} class="card stack sitting" aria-labelledby="sitting-title">
      <div class="figure-head">
        <h3 id="sitting-title">
          {advised ? "First, test the advice on random rows that it would change" : "Spot checks of random rows"}:{" "}
          {count(places.length - open.length)} of {count(places.length)} done
        </h3>
        <button type="button" onClick={backToQueue}>
          Back to the queue
        </button>
      </div>
      {place !== undefined && <Question reviewing={reviewing} place={place} />}
      {advised && place === undefined && <TrialOutcome reviewing={reviewing} places={places} advised={advised} />}
      {!advised && <RangeBar result={result} />}
      {!advised && <Headline result={result} />}
      {!advised && place === undefined && (
        <>
          <Learnt result={result} />
          <div class="row">
            <SpotCheckButton result={result} />
          </div>
        </>
      )}
    </section>
  );
}
