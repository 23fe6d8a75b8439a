import type { ComponentChildren, JSX } from "preact";

/** Words and numbers stay whole, so a table too wide for its card scrolls there. */
export const Table = (props: { class?: string; children: ComponentChildren }): JSX.Element => (
  <div class={`table ${props.class ?? ""}`}>
    <table>{props.children}</table>
  </div>
);
