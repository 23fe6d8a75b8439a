import type { JSX } from "preact";

export default function Compare(): JSX.Element {
  return (
    <article class="article">
      <h1>Compare</h1>
    </article>
  );
}
