import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import "./menu.css";

interface Props {
  title: ComponentChildren;
  /** For a title that is only an icon. */
  label?: string;
  current?: boolean;
  /** Links and buttons. Choosing one closes the menu, unless it reports back in place. */
  children: ComponentChildren;
}

export function Menu({ title, label, current, children }: Props): JSX.Element {
  const host = useRef<HTMLDetailsElement>(null);
  useEffect(() => {
    const close = (event: Event) => {
      const [menu, target] = [host.current, event.target as Element];
      if (!menu?.open) return;
      const escapes = event instanceof KeyboardEvent && event.key === "Escape";
      const chooses = event.type === "click" && menu.contains(target.closest("a, button:not([aria-live])"));
      if (escapes) event.preventDefault();
      if (escapes || chooses) menu.querySelector("summary")?.focus({ preventScroll: true });
      if (escapes || chooses || !menu.contains(target)) menu.open = false;
    };
    const leaving = new AbortController();
    for (const type of ["click", "keydown", "focusin"])
      document.addEventListener(type, close, { signal: leaving.signal });
    return () => leaving.abort();
  }, []);
  return (
    <details ref={host} class={current ? "menu current" : "menu"}>
      <summary aria-label={label} title={label}>
        {title}
      </summary>
      <div class="choices">{children}</div>
    </details>
  );
}
