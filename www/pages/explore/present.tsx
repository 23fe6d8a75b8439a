// Stepping through the slides in a talk.
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { link } from "./state.ts";
import { SLIDES, type Step } from "./steps.ts";

const MOVES: Record<string, number> = { ArrowLeft: -1, PageUp: -1, ArrowRight: 1, PageDown: 1 };

export const presentLink = (slide: string): string => link({ embed: slide, present: "" });

export function Presenter({ slide, step }: { slide: string; step: Step }): JSX.Element {
  const place = SLIDES.indexOf(slide);
  const go = (by: number) => {
    const next = SLIDES[place + by];
    if (next) location.replace(presentLink(next));
  };
  const leave = () => location.replace(link({ step: step.name }));
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent) => {
      const { key, target, altKey, ctrlKey, metaKey } = event;
      // A slider or a list keeps its arrows. Page Up and Page Down, which a clicker sends, always work.
      const isControls = key.startsWith("Arrow") && (target as Element).matches("[type=range], select");
      if (event.defaultPrevented || altKey || ctrlKey || metaKey || isControls) return;
      if (key === "Escape") leave();
      if (!MOVES[key]) return;
      event.preventDefault();
      go(MOVES[key]);
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  });
  return (
    <nav class="presenter" aria-label="Slides">
      <button type="button" class="quiet" aria-label="Previous slide" disabled={place === 0} onClick={() => go(-1)}>
        ←
      </button>
      {place + 1} / {SLIDES.length}
      <button type="button" class="quiet" aria-label="Next slide" disabled={!SLIDES[place + 1]} onClick={() => go(1)}>
        →
      </button>
      <button type="button" class="quiet" onClick={leave}>
        Leave
      </button>
    </nav>
  );
}
