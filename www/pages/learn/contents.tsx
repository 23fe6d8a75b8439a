// Where the reader is, where else they can go, and the one place to share or print.
import type { JSX } from "preact";
import { CopyButton } from "../../ui/controls.tsx";
import { Menu } from "../../ui/menu.tsx";
import { CHAPTERS, MORE, type Step } from "./chapters.ts";
import { link, NO_ANSWERS, presentLink, type State, state } from "./state.ts";

/** A student's link holds the question, and nothing that the teacher typed or revealed. */
const forStudents = ({ homework }: State): Partial<State> => ({
  forStudents: true,
  revealed: false,
  answers: NO_ANSWERS,
  homework: { ...homework, revealed: false },
});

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
          {sets && (
            <CopyButton label="Copy link for students" text={() => link({ step: name }, forStudents(state.value))} />
          )}
          <button type="button" class="quiet" onClick={() => print()}>
            {sets ? "Print a worksheet and its key" : "Print this screen"}
          </button>
        </Menu>
        <a class="present-link" href={presentLink(name)}>
          Present
        </a>
      </nav>
      <nav class="screens screen-only" aria-label={chapter ? "This chapter" : "More topics"}>
        {(chapter?.steps ?? MORE).map(anchor)}
      </nav>
    </>
  );
}
