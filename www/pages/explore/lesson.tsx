import type { ComponentChildren, JSX } from "preact";
import { route } from "../../shell/router.ts";
import { link } from "./state.ts";

interface Props {
  title: string;
  intro: ComponentChildren;
  /** Read after the figures. */
  notes?: ComponentChildren;
  /** Puts the words above the figures, which then have the page's width. */
  wide?: boolean;
  /** Dims the figures, which are of earlier settings. */
  stale?: boolean;
  children: ComponentChildren;
}

export const isSlide = (): boolean => route.value.embed !== undefined;

/** A lesson with several slides shows all of them on the page, and one at a time in a talk. */
export const onShow = (slide: string): boolean =>
  !isSlide() || (route.value.embed || route.value.params.get("step")) === slide;

/** One idea: its words beside its figures, or the figures alone on a slide. */
export function Lesson({ title, intro, notes, wide, stale, children }: Props): JSX.Element {
  const titled = !isSlide() || route.value.params.has("present");
  return (
    <section class={isSlide() ? "slide" : wide ? "lesson wide" : "lesson"}>
      <div class={titled ? "lesson-intro" : "unseen"}>
        <h1 tabIndex={-1}>{title}</h1>
        {!isSlide() && intro}
      </div>
      <div class="lesson-stage stack" aria-busy={Boolean(stale)}>
        <h2 class="unseen">Try it</h2>
        {children}
      </div>
      {!isSlide() && <div class="lesson-notes">{notes}</div>}
    </section>
  );
}

/** A thing that misleads readers, explained beside the figure that shows it. */
export function Caveat({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <p class="caveat">
      <b>{title}</b> {children}
    </p>
  );
}

export const PlaygroundLink = (): JSX.Element => <a href={link({ step: "playground" })}>your playground</a>;

export const Inside = (): JSX.Element => (
  <var>
    a<sub>in</sub>
  </var>
);

export const Outside = (): JSX.Element => (
  <var>
    a<sub>out</sub>
  </var>
);

/** The one account of what c changes, for every lesson that touches on it. */
export const WhatPriorityPromises = (): JSX.Element => (
  <Caveat title="Priority is a weak condition.">
    It says only that some right answers in the class beat none, which holds for every <var>c</var> above 1. You might
    also want the model with more <Inside /> to win whenever two have the same accuracy. That holds only for{" "}
    <var>c</var> up to <var>e</var>, the paper’s choice.
  </Caveat>
);
