// From a shared taxi to the value of a training row, one idea a screen.
import type { JSX } from "preact";
import { route, screenOf } from "../../shell/router.ts";
import { DamagedLink, Notice } from "../../ui/notice.tsx";
import { PathFoot, useFreshStart } from "../../ui/path.tsx";
import { Presenter } from "../../ui/present.tsx";
import { MORE, PATH, SLIDES, STEPS, type Step, USUAL } from "./chapters.ts";
import { Contents } from "./contents.tsx";
import { damaged, link, presentLink, state, update } from "./state.ts";
import "./learn.css";
import "./frame.css";
import "./cells.css";
import "./print.css";
import "./slides.css";

const to = ({ name, title }: Step) => ({ title, href: link({ step: name }) });

function Foot({ step }: { step: Step }): JSX.Element {
  const way = PATH.includes(step) ? PATH : MORE;
  const [back, next] = [way[way.indexOf(step) - 1], way[way.indexOf(step) + 1]];
  const end = way === PATH ? { title: "CS-Shapley", href: screenOf("explore", { step: "stage" }) } : to(USUAL.screen);
  const unseen = step.unseen?.(state.value);
  const within = unseen && { ...to(step), title: unseen.title, act: () => update(unseen.change, "push") };
  return <PathFoot back={back && to(back)} next={within ?? (next ? to(next) : end)} />;
}

export default function Learn(): JSX.Element {
  const { embed, params } = route.value;
  const { opening } = state.value;
  const whole = embed === undefined;
  const wanted = whole ? params.get("step") || params.get("at") || opening : embed || USUAL.figure.name;
  const found = STEPS.find(({ name }) => name === wanted);
  const step = found ?? USUAL[whole ? "screen" : "figure"];
  useFreshStart(step);
  return (
    <article class="learn game-working" data-exhibit={step.name}>
      {whole && <Contents step={step} />}
      {damaged.value && <DamagedLink />}
      {!found && (
        <Notice tone="warning">
          There is no figure of that name. Choose from {STEPS.map(({ name }) => name).join(", ")}.
        </Notice>
      )}
      <step.Body />
      {whole && <Foot step={step} />}
      {!whole && params.has("present") && (
        <Presenter slides={SLIDES} slide={step.name} linkTo={presentLink} exit={() => link({ step: step.name })} />
      )}
    </article>
  );
}
