// The project's docs, so that the manual goes wherever the app does.
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { route } from "../../shell/router.ts";
import "./manual.css";

const docs = import.meta.webpackContext("../../../docs", { recursive: false, regExp: /\.md$/ });
const FIRST = ["teaching", "valuing"];
const NAMES = [...new Set([...FIRST, ...docs.keys().map((path) => path.replace(/^.*\/|\.md$/g, ""))])];

export default function Manual(): JSX.Element {
  const { params } = route.value;
  const name = NAMES.find((name) => name === params.get("page")) ?? NAMES[0];
  useEffect(() => {
    scrollTo(0, 0);
    document.getElementById(params.get("at") ?? "")?.scrollIntoView();
  }, [params]);
  return (
    <div class="manual">
      <nav aria-label="The manual">
        {NAMES.map((other) => (
          <a key={other} href={`#/manual?page=${other}`} aria-current={other === name ? "page" : undefined}>
            {other.replaceAll("-", " ")}
          </a>
        ))}
      </nav>
      <article dangerouslySetInnerHTML={{ __html: docs(`./${name}.md`) }} />
    </div>
  );
}
