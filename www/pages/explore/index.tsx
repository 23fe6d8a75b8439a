import type { JSX } from "preact";

export default function Explore(): JSX.Element {
  return (
    <article class="article">
      <h1>Explore</h1>
    </article>
  );
}
