import { useLayoutEffect } from "preact/hooks";

/** Where every key means something else, and where the arrows do. */
const OWN_KEYS = "input:is([type=number], [type=text]), .results select";
const OWN_ARROWS = "select, input[type=range], .picker, .row-cells";

/** Keys that work wherever the focus is. A name is in lower case, after "ctrl+" and "shift+" if Ctrl or ⌘ is held. */
export function useKeys(actions: Record<string, () => void>): void {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const held = event.ctrlKey || event.metaKey ? `ctrl+${event.shiftKey ? "shift+" : ""}` : "";
      const action = actions[held + event.key.toLowerCase()];
      const [target, isArrow] = [event.target as HTMLElement, event.key.startsWith("Arrow")];
      if (!action || event.altKey || event.defaultPrevented) return;
      if (target.closest(OWN_KEYS) || (isArrow && target.closest(OWN_ARROWS))) return;
      // A list of settings would otherwise take the letter as the start of a choice.
      event.preventDefault();
      // A held letter would decide rows unseen.
      if (!event.repeat || isArrow) action();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
}

/** A select that keeps the focus keeps the keys. It lets go once a choice is made, unless keys are stepping through it. */
export function useSelectsLetGo(): void {
  useLayoutEffect(() => {
    const listening = new AbortController();
    let stepping = false;
    const listen = (type: string, listener: (event: Event) => void) =>
      addEventListener(type, listener, { signal: listening.signal });
    listen("keydown", () => {
      stepping = true;
      setTimeout(() => {
        stepping = false;
      });
    });
    listen("change", ({ target }) => {
      if (!stepping && target instanceof HTMLSelectElement) target.blur();
    });
    return () => listening.abort();
  }, []);
}
