import type { ComponentChildren, JSX } from "preact";
import { route } from "../../shell/router.ts";
import { link } from "./state.ts";

interface Props {
  title: string;
  intro: ComponentChildren;
  /** Read after the figures. */
  notes?: ComponentChildren;
  children: ComponentChildren;
}

/** One idea: its words beside its figures, or the figures alone when embedded. */
export function Lesson({ title, intro, notes, children }: Props): JSX.Element {
  const embedded = route.value.embed !== undefined;
  return (
    <section class={embedded ? undefined : "lesson"}>
      <div class={embedded ? "unseen" : "lesson-intro"}>
        <h1 tabIndex={-1}>{title}</h1>
        {!embedded && intro}
      </div>
      <div class="lesson-stage stack">
        <h2 class="unseen">Try it</h2>
        {children}
      </div>
      {!embedded && <div class="lesson-notes">{notes}</div>}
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
