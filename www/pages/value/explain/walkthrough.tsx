// The row's game with three players, in Learn's walkthrough. It is not in the address, since it comes from a file.
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { ShapWaterfall } from "../../../engine/protocol.ts";
import { Walkthrough } from "../../../games/walkthrough/walkthrough.tsx";
import { useAnswer } from "../../../shell/engine.ts";
import { Notice } from "../../../ui/notice.tsx";
import { briefNames } from "../values/rows.ts";
import type { Asked } from "./use-waterfall.ts";
import { classOf, scaleOf } from "./wording.ts";

export function SharesWalkthrough({ answer }: { answer: Asked & ShapWaterfall }): JSX.Element {
  const [at, setAt] = useState({ player: 0, step: 0 });
  const host = useRef<HTMLElement>(null);
  const { request, dataset, shares, players } = answer;
  const { value, error } = useAnswer(
    async (engine, signal) => {
      const [first = "", second = "", third = ""] = shares.map(({ name }) => name);
      const worths = await engine.work(signal, "threePlayerWorths", request, dataset, first, second);
      const names = briefNames([first, second, shares.length > 3 ? "the rest" : third]);
      return { names, lesson: await engine.games.ask("solveScores", worths) };
    },
    [answer],
  );
  useEffect(() => host.current?.scrollIntoView({ block: "nearest" }), [Boolean(value)]);
  const worth = `${scaleOf(answer).noun} of ${classOf(answer)}`;
  return (
    <section ref={host} class="stack game-working" aria-labelledby="shares-working">
      <div>
        <h3 id="shares-working" class="flush">
          The SHAP values, step by step
        </h3>
        <p class="soft flush">
          {players === "words"
            ? `A coalition of words is worth the ${worth} when the other words are deleted.`
            : `A coalition of columns is worth the mean ${worth} when those columns keep the row’s cells and the others come from training rows.`}
          {shares.length > 3 && " All but the top two play as one here, so the values can differ from the waterfall’s."}
        </p>
      </div>
      {error && <Notice tone="error">{error}</Notice>}
      {value && <Walkthrough {...value} at={at} onMove={setAt} />}
    </section>
  );
}
