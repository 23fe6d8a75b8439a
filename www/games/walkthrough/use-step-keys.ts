import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { RESULT } from "./steps.ts";

function fillsMiddle(element: Element): boolean {
  const { top, bottom } = element.getBoundingClientRect();
  return top < innerHeight / 2 && bottom > innerHeight / 2;
}

/** The arrow keys step the walkthrough that has the focus or, for a presenter, the one in the middle of the screen. */
export function useStepKeys(host: RefObject<HTMLElement | null>, step: number, goTo: (step: number) => void): void {
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent) => {
      const target = event.target as Element;
      const taken = event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
      if (!host.current || taken || target.matches("input, textarea, select")) return;
      const focused = target.closest(".walkthrough");
      const chosen = focused
        ? focused === host.current
        : fillsMiddle(host.current) || host.current.closest(".embedded");
      const moves: Record<string, number> = {
        ArrowLeft: step - 1,
        ArrowRight: step + 1,
        ...(focused && { Home: 0, End: RESULT }),
      };
      const next = moves[event.key];

      if (!chosen || next === undefined || next < 0 || next > RESULT) return;
      event.preventDefault();
      goTo(next);
    };
    document.addEventListener("keydown", listen);
    return () => document.removeEventListener("keydown", listen);
  });
}
