import type { ComponentType, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { isOneFile } from "./engine/web-platform.ts";
import Home from "./pages/home/index.tsx";
import { engineProblem } from "./shell/platform.ts";
import { lastAddress, PAGES, type Page, route } from "./shell/router.ts";
import { ThemeButton } from "./shell/theme.tsx";
import { lazy } from "./ui/lazy.tsx";
import { Notice } from "./ui/notice.tsx";

const content = (title: string, load: () => Promise<{ default: ComponentType }>) => ({
  title,
  Body: lazy(async () => (await load()).default),
});

const CONTENTS: Record<Page, { title: string; Body: ComponentType }> = {
  home: { title: "Shapley values, from a taxi fare to your own data", Body: Home },
  learn: content("Learn", () => import("./pages/learn/index.tsx")),
  explore: content("Explore", () => import("./pages/explore/index.tsx")),
  value: content("Value", () => import("./pages/value/index.tsx")),
  compare: content("Compare", () => import("./pages/compare/index.tsx")),
  glossary: content("Glossary", () => import("./pages/glossary/index.tsx")),
  manual: content("Manual", () => import("./pages/manual/index.tsx")),
};

function PageBody({ page }: { page: Page }): JSX.Element {
  const { title, Body } = CONTENTS[page];
  useLayoutEffect(() => {
    document.title = `${title} · Shapley Lab`;
    scrollTo(0, 0);
  }, [page]);
  return <Body />;
}

function Header({ current }: { current: Page }): JSX.Element {
  return (
    <header class="masthead">
      <button type="button" class="skip" onClick={() => document.querySelector("main")?.focus()}>
        Skip to the content
      </button>
      <a class="brand" href="#/" aria-label="Shapley Lab">
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d="M12 1l10 5.5-10 5.5L2 6.5z" fill="var(--class-1)" />
          <path d="M2 6.5L12 12v11L2 17.5z" fill="var(--class-0)" />
          <path d="M22 6.5L12 12v11l10-5.5z" fill="var(--class-2)" />
        </svg>
        <span>Shapley Lab</span>
      </a>
      <nav aria-label="Pages">
        {PAGES.map((page) => (
          <a
            key={page}
            href={lastAddress.value[page] ?? `#/${page}`}
            aria-current={page === current ? "page" : undefined}
          >
            {CONTENTS[page].title}
          </a>
        ))}
      </nav>
      <ThemeButton />
    </header>
  );
}

function Footer(): JSX.Element {
  return (
    <footer class="colophon">
      <p class="row">
        <a href="#/glossary">Glossary</a>
        <a href="#/manual">Manual</a>
        <a href="#/glossary?at=papers">The papers</a>
        <a href="#/glossary?at=cite">How to cite</a>
      </p>
      <p>
        Everything is computed in this browser, and nothing is uploaded.{" "}
        {!isOneFile && (
          <a href="shapley-lab.html" download="shapley-lab.html">
            Download the whole app as one file
          </a>
        )}
      </p>
      <p>CS-Shapley is by Schoch, Xu and Ji (NeurIPS 2022). Shapley Lab is open source, under the MIT licence.</p>
    </footer>
  );
}

export function App(): JSX.Element {
  const { page, embed } = route.value;
  const whole = embed === undefined;
  return (
    <>
      {whole && <Header current={page} />}
      <main class={whole ? undefined : "embedded"} tabIndex={-1}>
        {engineProblem.value && <Notice tone="error">{engineProblem.value}</Notice>}
        <PageBody key={page} page={page} />
      </main>
      {whole && <Footer />}
    </>
  );
}
