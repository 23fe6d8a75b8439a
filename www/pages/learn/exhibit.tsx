// The article is prose and exhibits. With ?embed, one exhibit stands alone.
import { computed } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { route } from "../../shell/router.ts";
import { CopyButton } from "../../ui/controls.tsx";
import { Notice } from "../../ui/notice.tsx";
import { link } from "./state.ts";

export const EXHIBITS = [
  ...(["game", "walkthrough", "cube", "practice", "axioms", "rivals", "table"] as const),
  ...(["shap", "averages", "shap-walkthrough", "waterfall", "properties"] as const),
  ...(["rows", "rows-walkthrough"] as const),
];

type Name = (typeof EXHIBITS)[number];

/** The exhibit to show alone, if any. */
export const alone = computed((): Name | undefined => {
  const { embed } = route.value;
  return embed === undefined ? undefined : (EXHIBITS.find((name) => name === embed) ?? "walkthrough");
});

export const onShow = (name: Name): boolean => (alone.value ?? name) === name;

export const Prose = ({ children }: { children: ComponentChildren }): JSX.Element | null =>
  alone.value ? null : <div class="prose">{children}</div>;

interface Props {
  name: Name;
  /** Why the latest numbers were refused. The children still show the last good ones. */
  error?: string;
  /** Missing until the core has answered. */
  children: ComponentChildren;
}

export function Exhibit({ name, error, children }: Props): JSX.Element | null {
  const host = useRef<HTMLDivElement>(null);
  const ready = Boolean(children);
  useEffect(() => {
    if (ready && route.peek().params.get("at") === name) host.current?.scrollIntoView();
  }, [ready, name]);
  if (!onShow(name)) return null;
  return (
    <div ref={host} class="wide exhibit" data-exhibit={name}>
      {error && <Notice tone="error">{error}</Notice>}
      {children || <Waiting />}
      {!alone.value && (
        <div class="exhibit-links screen-only">
          <CopyButton label="Copy link" text={() => link({ at: name })} />
          <CopyButton label="Copy link for slides" text={() => link({ embed: name })} />
        </div>
      )}
    </div>
  );
}

export const Waiting = (): JSX.Element => <div class="card waiting soft">Working it out…</div>;

/** Prints one child of the article, and hides the rest meanwhile. */
export function printAlone(part: Element | null | undefined): void {
  part?.setAttribute("data-printing", "");
  addEventListener("afterprint", () => part?.removeAttribute("data-printing"), { once: true });
  print();
}
