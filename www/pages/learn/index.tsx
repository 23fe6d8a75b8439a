import type { JSX } from "preact";

export default function Learn(): JSX.Element {
  return (
    <article class="article">
      <h1>Learn</h1>
    </article>
  );
}
