import type { JSX } from "preact";

export default function Value(): JSX.Element {
  return (
    <article class="article">
      <h1>Value</h1>
    </article>
  );
}
