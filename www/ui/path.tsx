// A path of lessons, one a screen.
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import "./path.css";

/** Each new screen is read from its title. */
export function useFreshStart(screen: unknown): void {
  const first = useRef(true);
  useEffect(() => {
    if (!first.current) {
      (document.querySelector("h1") ?? document.querySelector("main"))?.focus({ preventScroll: true });
      scrollTo(0, 0);
    }
    first.current = false;
  }, [screen]);
}

export interface Destination {
  title: string;
  href: string;
  /** In place of following the link, for a step within the screen. */
  act?(): void;
}

export function PathFoot(props: { back?: Destination; next: Destination; children?: ComponentChildren }): JSX.Element {
  const { back, next, children } = props;
  const stay = (event: MouseEvent) => {
    if (!next.act) return;
    event.preventDefault();
    next.act();
  };
  return (
    <div class="path-foot screen-only">
      {back && <a href={back.href}>Back: {back.title}</a>}
      <span>{children}</span>
      <a class="onward" href={next.href} onClick={stay}>
        Next: {next.title}
      </a>
    </div>
  );
}
