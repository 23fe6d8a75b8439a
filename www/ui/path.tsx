// A path of lessons, one a screen.
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import "./path.css";

/** Each new screen is read from its title. */
export function useFreshStart(screen: unknown): void {
  const first = useRef(true);
  useEffect(() => {
    if (!first.current) {
      document.querySelector("h1")?.focus({ preventScroll: true });
      scrollTo(0, 0);
    }
    first.current = false;
  }, [screen]);
}

export interface Destination {
  title: string;
  href: string;
}

export function PathFoot(props: { back?: Destination; next: Destination; children?: ComponentChildren }): JSX.Element {
  const { back, next, children } = props;
  return (
    <div class="path-foot screen-only">
      {back && <a href={back.href}>Back: {back.title}</a>}
      <span>{children}</span>
      <a class="onward" href={next.href}>
        Next: {next.title}
      </a>
    </div>
  );
}
