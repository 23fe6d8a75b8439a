import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../../engine/protocol.ts";
import type { Answer } from "../../shell/use-answer.ts";

export interface Latest<T> extends Answer<T> {
  /** True while the answer is to an earlier question. */
  stale: boolean;
}

/**
 * Like `useAnswer`, for inputs that change faster than answers come. A question that has begun may still answer, so
 * a drag never starves the picture. Questions run one at a time, so a stale answer never replaces a newer one.
 */
export function useLatest<T>(
  question: (signal: AbortSignal, show: (partial: T) => void) => Promise<T>,
  inputs: unknown[],
): Latest<T> {
  const [answer, setAnswer] = useState<Answer<T> & { inputs?: unknown[] }>({ pending: true });
  const turn = useRef(Promise.resolve());
  useLayoutEffect(() => {
    const asking = new AbortController();
    const { signal } = asking;
    turn.current = turn.current.then(async () => {
      if (signal.aborted) return;
      try {
        const value = await question(signal, (value) => setAnswer({ value, inputs, pending: true }));
        setAnswer({ value, inputs, pending: signal.aborted });
      } catch (error) {
        if (!signal.aborted) setAnswer({ error: messageOf(error), inputs, pending: false });
      }
    });
    return () => asking.abort();
  }, inputs);
  return { ...answer, stale: inputs.some((input, place) => !Object.is(input, answer.inputs?.[place])) };
}
