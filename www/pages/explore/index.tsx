// The guided path: one lesson a screen, each with a link of its own.
import type { ComponentType, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { route } from "../../shell/router.ts";
import { CopyButton } from "../../ui/controls.tsx";
import { DamagedLink, Notice } from "../../ui/notice.tsx";
import { ContourLesson } from "./pair/contour-lesson.tsx";
import { PairLesson } from "./pair/pair-lesson.tsx";
import { PlaygroundLesson } from "./playground/playground-lesson.tsx";
import { RoundLesson } from "./round/round-lesson.tsx";
import { damaged, link, pointed, state } from "./state.ts";
import { FunctionsLesson } from "./why/functions-lesson.tsx";
import { PriorityLesson } from "./why/priority-lesson.tsx";
import { SplitLesson } from "./why/split-lesson.tsx";
import "./cards.css";
import "./layout.css";
import "./marks.css";

interface Step {
  name: string;
  title: string;
  Body: ComponentType;
}

const STEPS: [Step, ...Step[]] = [
  { name: "pair", title: "Two points", Body: PairLesson },
  { name: "contour", title: "The contour", Body: ContourLesson },
  { name: "round", title: "One round", Body: RoundLesson },
  { name: "playground", title: "Playground", Body: PlaygroundLesson },
  { name: "priority", title: "Priority", Body: PriorityLesson },
  { name: "split", title: "Additivity", Body: SplitLesson },
  { name: "functions", title: "Other functions", Body: FunctionsLesson },
];

function Guided({ step }: { step: Step }): JSX.Element {
  // Each link carries the whole state, so they are all written anew when it changes.
  void state.value;
  const place = STEPS.indexOf(step);
  const [previous, next] = [STEPS[place - 1], STEPS[place + 1]];
  const first = useRef(true);
  useEffect(() => {
    pointed.value = undefined;
    if (!first.current) {
      document.querySelector("h1")?.focus({ preventScroll: true });
      scrollTo(0, 0);
    }
    first.current = false;
  }, [step]);
  return (
    <>
      <nav class="path screen-only" aria-label="Lessons">
        {STEPS.map(({ name, title }, index) => (
          <a key={name} href={link({ step: name })} aria-current={name === step.name ? "step" : undefined}>
            <b>{index + 1}</b> <span>{title}</span>
          </a>
        ))}
      </nav>
      <step.Body />
      <div class="path-foot screen-only">
        {previous && <a href={link({ step: previous.name })}>Back: {previous.title}</a>}
        <span>
          <CopyButton label="Copy link" text={() => link({ step: step.name })} />
          <CopyButton label="Copy link for slides" text={() => link({ embed: step.name })} />
        </span>
        <a class="onward" href={next ? link({ step: next.name }) : "#/value"}>
          Next: {next?.title ?? "Value your own table"}
        </a>
      </div>
    </>
  );
}

export default function Explore(): JSX.Element {
  const { embed, params } = route.value;
  const wanted = embed || params.get("step");
  const step = STEPS.find(({ name }) => name === wanted) ?? STEPS[0];
  return (
    <article class="explore">
      {damaged.value && <DamagedLink />}
      {wanted && wanted !== step.name && (
        <Notice tone="warning">
          There is no lesson of that name. Choose from {STEPS.map(({ name }) => name).join(", ")}.
        </Notice>
      )}
      {embed === undefined ? <Guided step={step} /> : <step.Body />}
    </article>
  );
}
