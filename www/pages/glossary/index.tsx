// What to look up: the words, the papers, and how to cite.
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import manifest from "../../../package.json";
import { route, screenOf } from "../../shell/router.ts";
import { CopyButton } from "../../ui/controls.tsx";
import { GLOSSARY, PAPERS } from "./terms.ts";
import "./glossary.css";

const BIBTEX = `@software{shapley_lab,
  title   = {Shapley Lab},
  author  = {{The Shapley Lab contributors}},
  version = {${manifest.version}},
  year    = {2026}
}`;

export default function Glossary(): JSX.Element {
  const at = route.value.params.get("at") ?? "";
  useEffect(() => document.getElementById(at)?.scrollIntoView(), [at]);
  return (
    <article class="article terms">
      <h1>Glossary</h1>
      <p class="lede">
        A coalition has a <b>worth</b>. A player makes a <b>contribution</b> by joining it. A player’s <b>value</b> is
        their average contribution. Each term links to the screen that teaches it.
      </p>
      {Object.entries(GLOSSARY).map(([topic, terms]) => (
        <section key={topic}>
          <h2>{topic}</h2>
          <dl>
            {terms.map(({ word, also, meaning, screen: [page, step] }) => (
              <div key={word}>
                <dt>
                  <a href={screenOf(page, { step })}>{word}</a> {also && <small>{also}</small>}
                </dt>
                <dd>{meaning}</dd>
              </div>
            ))}
          </dl>
        </section>
      ))}
      <h2 id="papers">The papers</h2>
      <ul>
        {PAPERS.map(([authors, title, href]) => (
          <li key={href}>
            {authors}. <a href={href}>{title}</a>.
          </li>
        ))}
      </ul>
      <h2 id="cite">How to cite</h2>
      <p>Cite the paper of the method that you used. To cite this app as well:</p>
      <div class="card">
        <pre>{BIBTEX}</pre>
        <CopyButton label="Copy as BibTeX" text={() => BIBTEX} />
      </div>
    </article>
  );
}
