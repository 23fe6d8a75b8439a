// The guided path: one lesson a screen, each with a link of its own.
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { lastAddress, route } from "../../shell/router.ts";
import { CopyButton } from "../../ui/controls.tsx";
import { DamagedLink, Notice } from "../../ui/notice.tsx";
import { PathFoot, useFreshStart } from "../../ui/path.tsx";
import { Presenter } from "../../ui/present.tsx";
import { damaged, link, pointed, presentLink, state } from "./state.ts";
import { SLIDES, STEPS, type Step, slidesOf } from "./steps.ts";
import "./cards.css";
import "./layout.css";
import "./marks.css";
import "./slides.css";

function Guided({ step }: { step: Step }): JSX.Element {
  // Each link carries the whole state, so they are all written anew when it changes.
  void state.value;
  const place = STEPS.indexOf(step);
  const [previous, next] = [STEPS[place - 1], STEPS[place + 1]];
  const to = ({ name, title }: Step) => ({ title, href: link({ step: name }) });
  useFreshStart(step);
  return (
    <>
      <nav class="lessons screen-only" aria-label="Lessons">
        {STEPS.map(({ name, title }, index) => (
          <a
            key={name}
            title={title}
            href={link({ step: name })}
            aria-current={name === step.name ? "step" : undefined}
          >
            <b>{index + 1}</b> <span>{title}</span>
          </a>
        ))}
        <a class="present-link" href={presentLink(step.name)}>
          Present
        </a>
      </nav>
      <step.Body />
      <PathFoot
        back={previous && to(previous)}
        next={next ? to(next) : { title: "Value your own table", href: lastAddress.value.value ?? "#/value" }}
      >
        <CopyButton label="Copy link" text={() => link({ step: step.name })} />
        <CopyButton label="Copy link for slides" text={() => link({ embed: step.name })} />
      </PathFoot>
    </>
  );
}

export default function Explore(): JSX.Element {
  const { embed, params } = route.value;
  const usual = embed === undefined ? state.value.opening : "pair";
  const wanted = embed || params.get("step") || usual;
  const found = STEPS.find((step) => slidesOf(step).includes(wanted));
  const step = found ?? STEPS[0];
  useEffect(() => {
    pointed.value = undefined;
  }, [wanted]);
  return (
    <article class="explore">
      {damaged.value && <DamagedLink />}
      {!found && <Notice tone="warning">There is no lesson of that name. Choose from {SLIDES.join(", ")}.</Notice>}
      {embed === undefined ? <Guided step={step} /> : <step.Body />}
      {embed !== undefined && params.has("present") && (
        <Presenter slides={SLIDES} slide={wanted} linkTo={presentLink} exit={() => link({ step: step.name })} />
      )}
    </article>
  );
}
