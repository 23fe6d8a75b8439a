import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type Temml from "temml";
import "../styles/maths.css";

const SPELLED: Record<string, string> = {
  "\\": "\\textbackslash{}",
  "^": "\\textasciicircum{}",
  "~": "\\textasciitilde{}",
};

/** A user's words as TeX text, never as commands. */
export const texText = (text: string): string =>
  `\\text{${text.replace(/[\\^~{}$&#_%]/g, (char) => SPELLED[char] ?? `\\${char}`).replace(/\p{Cc}/gu, " ")}}`;

/** The first screen has no formula, so the typesetter is fetched when one is wanted. */
const typesetter = signal<typeof Temml>();

async function fetchTypesetter(): Promise<void> {
  typesetter.value = (await import("temml")).default;
}

/** Typeset maths. `large` sets it in display style; either way it may break after = and +. */
export function Tex({ tex, large }: { tex: string; large?: boolean }): JSX.Element {
  const host = useRef<HTMLSpanElement>(null);
  const temml = typesetter.value;
  useLayoutEffect(() => {
    if (!temml) fetchTypesetter();
    else if (host.current) temml.render(large ? `\\displaystyle ${tex}` : tex, host.current, { wrap: "tex" });
  }, [temml, tex, large]);
  return <span ref={host} class={large ? "tex large" : "tex"} />;
}
