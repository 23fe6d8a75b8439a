// Figures as slides, and stepping through them in a talk.
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import "./present.css";

const MOVES: Record<string, number> = { ArrowLeft: -1, PageUp: -1, ArrowRight: 1, PageDown: 1 };

interface Props {
  slides: string[];
  slide: string;
  linkTo(slide: string): string;
  /** Where leaving the talk leads. */
  exit(): string;
}

/** A slide with steps of its own marks their buttons with `data-move`, as 1 or -1. The keys press those first. */
export function Presenter({ slides, slide, linkTo, exit }: Props): JSX.Element {
  const place = slides.indexOf(slide);
  const go = (by: number) => {
    const next = slides[place + by];
    if (next) location.replace(linkTo(next));
  };
  const leave = () => location.replace(exit());
  useLayoutEffect(() => {
    // It hears the key before any control does, so that moving on never edits what the speaker last touched.
    const move = (event: KeyboardEvent) => {
      const { key, target, altKey, ctrlKey, metaKey, shiftKey } = event;
      const movesCaret = key.startsWith("Arrow") && (target as Element).matches("textarea, input:read-write");
      if (!MOVES[key] || altKey || ctrlKey || metaKey || shiftKey || movesCaret) return;
      event.preventDefault();
      event.stopPropagation();
      const step = document.querySelector<HTMLElement>(`[data-move="${MOVES[key]}"]:not([aria-disabled="true"])`);
      if (step) step.click();
      else go(MOVES[key]);
    };
    const leaving = new AbortController();
    const { signal } = leaving;
    addEventListener("keydown", move, { capture: true, signal });
    addEventListener("keydown", (event) => event.key === "Escape" && !event.defaultPrevented && leave(), { signal });
    return () => leaving.abort();
  });
  return (
    <nav class="presenter" aria-label="Slides">
      <button type="button" class="quiet" aria-label="Previous slide" disabled={place === 0} onClick={() => go(-1)}>
        ←
      </button>
      {place + 1} / {slides.length}
      <button type="button" class="quiet" aria-label="Next slide" disabled={!slides[place + 1]} onClick={() => go(1)}>
        →
      </button>
      <button type="button" class="quiet" onClick={leave}>
        Leave
      </button>
    </nav>
  );
}
