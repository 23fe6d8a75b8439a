import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../engine/protocol.ts";

export interface Answer<T> {
  /** The last good answer. It stays while the next is pending, and when the next is refused. */
  value?: T;
  error?: string;
  pending: boolean;
}

/** `show` gives a partial answer; `signal` aborts when the question changes or the component leaves. */
export type Question<Asked, T> = (asked: Asked, signal: AbortSignal, show: (partial: T) => void) => Promise<T>;

/** A hook that asks whenever `inputs` change. The answer to an earlier question is dropped. */
export const answersOf =
  <Asked>(ready: Promise<Asked>) =>
  <T>(question: Question<Asked, T>, inputs: unknown[]): Answer<T> => {
    const [answer, setAnswer] = useState<Answer<T>>({ pending: true });
    useEffect(() => {
      const asking = new AbortController();
      const { signal } = asking;
      const update = (change: Partial<Answer<T>>) => !signal.aborted && setAnswer((old) => ({ ...old, ...change }));
      update({ pending: true });
      ready
        .then((asked) => question(asked, signal, (value) => update({ value, error: undefined })))
        .then(
          (value) => update({ value, error: undefined, pending: false }),
          (error) => update({ error: messageOf(error), pending: false }),
        );
      return () => asking.abort();
    }, inputs);
    return answer;
  };

/** Aborts when the component leaves. */
export function useLeaving(): AbortSignal {
  const [leaving] = useState(() => new AbortController());
  useEffect(() => () => leaving.abort(), []);
  return leaving.signal;
}
