import { useEffect, useMemo, useRef } from "preact/hooks";
import type { Request, ShapWaterfall } from "../../../engine/protocol.ts";
import { useAnswer } from "../../../shell/engine.ts";
import type { Answer } from "../../../shell/use-answer.ts";

export interface Asked {
  request: Request;
  dataset: Uint8Array;
}

/**
 * Asks one question at a time, and skips those that a later one has overtaken, as a dragged slider makes many.
 * An answer is left to finish unless the table or the classifier changes, since its worker keeps the model for the next.
 */
export function useWaterfall<T extends Asked>(asked: T | undefined): Answer<(T & ShapWaterfall) | undefined> {
  const turn = useRef<Promise<unknown>>(Promise.resolve());
  const [dataset, model] = [asked?.dataset, asked?.request.options.model];
  const halt = useMemo(() => new AbortController(), [dataset, model]);
  useEffect(() => () => halt.abort(), [halt]);
  return useAnswer(
    (engine, signal) => {
      const answer = turn.current.then(async () => {
        signal.throwIfAborted();
        return (
          asked && { ...asked, ...(await engine.work(halt.signal, "shapWaterfall", asked.request, asked.dataset)) }
        );
      });
      turn.current = answer.catch(() => {});
      return answer;
    },
    [asked],
  );
}
