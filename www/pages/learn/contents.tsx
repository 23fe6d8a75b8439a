// Where the reader is, where else they can go, and the one place to share or print.
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { CopyButton } from "../../ui/controls.tsx";
import { CHAPTERS, MORE, type Step } from "./chapters.ts";
import { link, NO_ANSWERS, state } from "./state.ts";

/** A student's link holds the question, and nothing that the teacher typed or revealed. */
const FOR_STUDENTS = { forStudents: true, revealed: false, answers: NO_ANSWERS };

function Menu({
  title,
  current,
  children,
}: {
  title: string;
  current?: boolean;
  children: ComponentChildren;
}): JSX.Element {
  const host = useRef<HTMLDetailsElement>(null);
  useEffect(() => {
    const close = (event: Event) => {
      const [menu, target] = [host.current, event.target as Element];
      const escapes = event instanceof KeyboardEvent && event.key === "Escape";
      if (escapes && menu?.open) menu.querySelector("summary")?.focus();
      if (menu && (escapes || !menu.contains(target) || (event.type === "click" && target.closest("a"))))
        menu.open = false;
    };
    const leaving = new AbortController();
    for (const type of ["click", "keydown", "focusin"]) addEventListener(type, close, { signal: leaving.signal });
    return () => leaving.abort();
  }, []);
  return (
    <details ref={host} class={current ? "menu current" : "menu"}>
      <summary>{title}</summary>
      <div class="card">{children}</div>
    </details>
  );
}

export function Contents({ step }: { step: Step }): JSX.Element {
  const { name } = step;
  const sets = ["practice", "homework"].includes(name) && !state.value.forStudents;
  const anchor = (other: Step) => (
    <a key={other.name} href={link({ step: other.name })} aria-current={other === step ? "step" : undefined}>
      {other.title}
    </a>
  );
  const chapter = CHAPTERS.find(({ steps }) => steps.includes(step));
  return (
    <>
      <nav class="lessons screen-only" aria-label="Chapters">
        {CHAPTERS.map(({ title, steps }, index) => (
          <a
            key={title}
            href={link({ step: steps[0].name })}
            aria-current={title === chapter?.title ? "step" : undefined}
          >
            <b>{index + 1}</b> <span>{title}</span>
          </a>
        ))}
        <Menu title="More" current={!chapter}>
          {MORE.map(anchor)}
        </Menu>
        <Menu title="Share">
          <CopyButton label="Copy link" text={() => link({ step: name })} />
          <CopyButton label="Copy link for slides" text={() => link({ embed: name })} />
          {sets && <CopyButton label="Copy link for students" text={() => link({ step: name }, FOR_STUDENTS)} />}
          <button type="button" class="quiet" onClick={() => print()}>
            {sets ? "Print a worksheet and its key" : "Print this screen"}
          </button>
        </Menu>
      </nav>
      <nav class="screens screen-only" aria-label={chapter ? "This chapter" : "More topics"}>
        {(chapter?.steps ?? MORE).map(anchor)}
      </nav>
    </>
  );
}
