// One idea: a title, a few sentences and a figure. On a slide the figure stands alone, with its title in a talk.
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

export const isSlide = (): boolean => route.value.embed !== undefined;

export function Screen({ title, intro, error, children }: Props): JSX.Element {
  const heading = <h1 tabIndex={-1}>{title}</h1>;
  const exhibit = (
    <div class="exhibit">
      {error && <Notice tone="error">{error}</Notice>}
      {children || <Waiting />}
    </div>
  );
  if (isSlide()) {
    return (
      <section class="slide">
        {route.value.params.has("present") && heading}
        {exhibit}
      </section>
    );
  }
  return (
    <>
      <header class="intro">
        {heading}
        <div>{intro}</div>
      </header>
      {exhibit}
    </>
  );
}

export const Waiting = (): JSX.Element => <div class="card waiting soft">Working it out…</div>;
