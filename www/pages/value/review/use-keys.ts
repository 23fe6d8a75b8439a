import { useLayoutEffect } from "preact/hooks";

/** Where keys mean something else. */
const OWN_KEYS = "select, input[type=number], .picker, .row-cells";

/** Keys that work wherever the focus is. A name is in lower case, after "ctrl+" and "shift+" if Ctrl or ⌘ is held. */
export function useKeys(actions: Record<string, () => void>): void {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const held = event.ctrlKey || event.metaKey ? `ctrl+${event.shiftKey ? "shift+" : ""}` : "";
      const action = actions[held + event.key.toLowerCase()];
      if (!action || event.altKey || event.defaultPrevented || (event.target as Element).closest(OWN_KEYS)) return;
      event.preventDefault();
      // A held letter would decide rows unseen.
      if (!event.repeat || event.key.startsWith("Arrow")) action();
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
      if (!stepping && target instanceof HTMLSelectElement && target.closest(".results")) target.blur();
    });
    return () => listening.abort();
  }, []);
}
