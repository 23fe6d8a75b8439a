import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../../engine/protocol.ts";
import type { Answer } from "../../shell/use-answer.ts";

/**
 * Like `useAnswer`, for inputs that change faster than answers come. A question that has begun may still answer, so
 * a drag never starves the picture. Questions run one at a time, so a stale answer never replaces a newer one.
 */
export function useLatest<T>(
  question: (signal: AbortSignal, show: (partial: T) => void) => Promise<T>,
  inputs: unknown[],
): Answer<T> {
  const [answer, setAnswer] = useState<Answer<T>>({ pending: true });
  const turn = useRef(Promise.resolve());
  useLayoutEffect(() => {
    const asking = new AbortController();
    const { signal } = asking;
    turn.current = turn.current.then(async () => {
      if (signal.aborted) return;
      try {
        const value = await question(signal, (value) => setAnswer({ value, pending: true }));
        setAnswer({ value, pending: signal.aborted });
      } catch (error) {
        if (!signal.aborted) setAnswer({ error: messageOf(error), pending: false });
      }
    });
    return () => asking.abort();
  }, inputs);
  return answer;
}
