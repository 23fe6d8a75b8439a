// One idea: a title, a few sentences and a figure. With ?embed, the figure stands alone.
import type { ComponentChildren, JSX } from "preact";
import { route } from "../../shell/router.ts";
import { Notice } from "../../ui/notice.tsx";

interface Props {
  title: string;
  intro: ComponentChildren;
  /** Why the latest numbers were refused. The figure still shows the last good ones. */
  error?: string;
  /** Missing until the core has answered. */
  children: ComponentChildren;
}

export function Screen({ title, intro, error, children }: Props): JSX.Element {
  return (
    <>
      {route.value.embed === undefined && (
        <header class="intro">
          <h1 tabIndex={-1}>{title}</h1>
          <div>{intro}</div>
        </header>
      )}
      <div class="exhibit">
        {error && <Notice tone="error">{error}</Notice>}
        {children || <Waiting />}
      </div>
    </>
  );
}

export const Waiting = (): JSX.Element => <div class="card waiting soft">Working it out…</div>;
