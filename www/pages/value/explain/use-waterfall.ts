import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { messageOf, type Request, type ShapWaterfall } from "../../../engine/protocol.ts";
import { engineReady } from "../../../shell/engine.ts";
import type { Answer } from "../../../shell/use-answer.ts";

export interface Asked {
  request: Request;
  dataset: Uint8Array;
}

/**
 * Asks one question at a time and skips those that are overtaken meanwhile, so the waterfall follows a dragged slider.
 * An answer is left to finish unless the table or the classifier changes, since its worker keeps the model for the next.
 */
export function useWaterfall<T extends Asked>(asked: T | undefined): Answer<T & ShapWaterfall> {
  const [latest, setLatest] = useState<{ of?: T; value?: T & ShapWaterfall; error?: string }>({});
  const turn = useRef(Promise.resolve());
  const halt = useMemo(() => new AbortController(), [asked?.dataset, asked?.request.options.model]);
  useEffect(() => () => halt.abort(), [halt]);
  useEffect(() => {
    let isOvertaken = false;
    const answer = async () => {
      if (isOvertaken || !asked) return;
      const waterfall = await (await engineReady).work(halt.signal, "shapWaterfall", asked.request, asked.dataset);
      setLatest({ of: asked, value: { ...asked, ...waterfall } });
    };
    turn.current = turn.current.then(answer).catch((error) => {
      if (!isOvertaken) setLatest(({ value }) => ({ of: asked, value, error: messageOf(error) }));
    });
    return () => {
      isOvertaken = true;
    };
  }, [asked]);
  const pending = !asked || latest.of !== asked;
  return { value: latest.value, error: pending ? undefined : latest.error, pending };
}
