// One player's value, step by step: first by arrival orders, then by the formula.
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Lesson } from "../../engine/protocol.ts";
import { CopyButton, Segmented } from "../../ui/controls.tsx";
import { playerChoices } from "../coalitions.tsx";
import { Cube } from "./cube.tsx";
import { latex } from "./derivation.ts";
import { Derivation, Subsets } from "./formula.tsx";
import { narration } from "./narration.ts";
import { Average, Orders } from "./orders.tsx";
import { AVERAGE, RESULT, SUBSETS } from "./steps.ts";
import { useStepKeys } from "./use-step-keys.ts";
import { type Subject, useView } from "./view.ts";
import "./walkthrough.css";
import "./slide.css";

const VIEWS = [
  { value: false, label: "Orders" },
  { value: true, label: "Formula" },
];

type Place = Pick<Subject, "player" | "step">;

interface Props {
  lesson: Lesson;
  names: string[];
  at: Place;
  /** "push" is a step for Back. */
  onMove(to: Place, how?: "push"): void;
}

export function Walkthrough({ lesson, names, at: { player, step }, onMove }: Props): JSX.Element {
  const view = useView({ lesson, names, player, step });
  const host = useRef<HTMLDivElement>(null);
  const goTo = (next: number) => {
    if (next < 0 || next > RESULT) return;
    onMove({ player, step: next });
    // On a small screen, what the step adds may be out of sight.
    requestAnimationFrame(() =>
      [...(host.current?.querySelectorAll(".present") ?? [])].at(-1)?.scrollIntoView({ block: "nearest" }),
    );
  };
  useStepKeys(host, step, goTo);
  const byFormula = step >= SUBSETS;
  const { title, text } = narration(view);
  // A clicked choice would keep the focus, and take the arrow keys from the steps.
  const handOver = ({ target, detail }: MouseEvent) => {
    if (detail > 0 && (target as Element).matches("[type=radio]"))
      host.current?.querySelector<HTMLElement>(".primary")?.focus({ preventScroll: true });
  };
  return (
    <div ref={host} onClickCapture={handOver} class={`card walkthrough ${byFormula ? "by-formula" : "by-orders"}`}>
      <div class="row screen-only">
        <Segmented
          label="Whose value"
          value={player}
          choices={playerChoices(names)}
          onChange={(next) => onMove({ player: next, step }, "push")}
        />
        <Segmented
          label="View"
          value={byFormula}
          choices={VIEWS}
          onChange={(next) => onMove({ player, step: next ? RESULT : AVERAGE }, "push")}
        />
        <span class="tools">
          <CopyButton label="Copy as LaTeX" text={() => latex(view)} />
        </span>
      </div>
      <div class="stepper screen-only">
        <div class="buttons">
          <button type="button" data-move="-1" aria-disabled={step === 0} onClick={() => goTo(step - 1)}>
            Back
          </button>
          <button
            type="button"
            class="primary"
            data-move="1"
            aria-disabled={step === RESULT}
            onClick={() => goTo(step + 1)}
          >
            Next
          </button>
          <span class="soft small">
            Step {step + 1} of {RESULT + 1}
          </span>
        </div>
        <p aria-live="polite">
          <b>{title}</b> {text}
        </p>
      </div>
      <h3 class="print-only">The Shapley value of {names[player]}</h3>
      <div class="views">
        <div class="by-order">
          <Orders view={view} />
          <Average view={view} />
        </div>
        <Cube view={view} />
        <Subsets view={view} />
        <Derivation view={view} />
      </div>
    </div>
  );
}

export const LoneCube = (subject: Subject): JSX.Element => <Cube view={useView(subject)} />;

/** Every step at once, without the controls. */
export function Working(subject: Omit<Subject, "step">): JSX.Element {
  const view = useView({ ...subject, step: RESULT });
  return (
    <div class="views worked">
      <div class="by-order">
        <Orders view={view} />
        <Average view={view} />
      </div>
      <Subsets view={view} />
      <Derivation view={view} />
    </div>
  );
}
