import type { ComponentType, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isOneFile } from "./engine/web-platform.ts";
import { engineProblem } from "./shell/platform.ts";
import { homeAddress, lastAddress, PAGES, type Page, route } from "./shell/router.ts";
import { ThemeButton } from "./shell/theme.tsx";
import { Notice } from "./ui/notice.tsx";

const CONTENTS: Record<Page, { title: string; load(): Promise<{ default: ComponentType }> }> = {
  learn: { title: "Learn", load: () => import("./pages/learn/index.tsx") },
  explore: { title: "Explore", load: () => import("./pages/explore/index.tsx") },
  value: { title: "Value", load: () => import("./pages/value/index.tsx") },
  compare: { title: "Compare", load: () => import("./pages/compare/index.tsx") },
};

const Unloaded = (): JSX.Element => (
  <Notice tone="error">This page did not load. Check the connection and reload.</Notice>
);

function PageBody({ page }: { page: Page }): JSX.Element | null {
  const [loaded, setLoaded] = useState<{ default: ComponentType }>();
  useEffect(() => {
    document.title = `${CONTENTS[page].title} · Shapley Lab`;
    scrollTo(0, 0);
    CONTENTS[page].load().then(setLoaded, () => setLoaded({ default: Unloaded }));
  }, [page]);
  return loaded ? <loaded.default /> : null;
}

function Header({ current }: { current: Page }): JSX.Element {
  return (
    <header class="masthead">
      <button type="button" class="skip" onClick={() => document.querySelector("main")?.focus()}>
        Skip to the content
      </button>
      <a class="brand" href={homeAddress()} aria-label="Shapley Lab">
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
