// A seeded exercise: the student's working is marked cell by cell.
import type { JSX } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import type { Exercise, Mark } from "../../../engine/protocol.ts";
import { inWords } from "../../../games/coalitions.tsx";
import { nth } from "../../../games/lists.ts";
import { Working } from "../../../games/walkthrough/walkthrough.tsx";
import { engineReady } from "../../../shell/engine.ts";
import { useAnswer } from "../../../shell/use-answer.ts";
import { NumberField } from "../../../ui/controls.tsx";
import { Exhibit, onShow, Prose, printAlone } from "../exhibit.tsx";
import { LARGEST_SEED, LONGEST_ANSWER, NO_ANSWERS, type State, state, update } from "../state.ts";
import { NAMES, Question, WorkingTable, Worksheet } from "./worksheet.tsx";

interface CellProps {
  label: string;
  value: string;
  mark?: Mark;
  onChange(text: string): void;
}

/** Half an answer is not a wrong one, so the mark waits for Enter or for the focus to leave. */
function AnswerCell({ label, value, mark, onChange }: CellProps): JSX.Element {
  const id = useId();
  const [typing, setTyping] = useState(false);
  const shown = typing ? undefined : mark;
  return (
    <span class="cell marked">
      <input
        aria-label={label}
        aria-invalid={shown?.kind === "wrong"}
        aria-describedby={id}
        autocomplete="off"
        maxLength={LONGEST_ANSWER}
        value={value}
        onInput={({ currentTarget }) => {
          setTyping(true);
          onChange(currentTarget.value);
        }}
        onKeyDown={({ key }) => key === "Enter" && setTyping(false)}
        onBlur={() => setTyping(false)}
      />
      <small id={id} aria-live="polite" class={shown?.kind === "wrong" ? "harmful" : "helpful"}>
        {shown?.kind === "right" && "✓ Right"}
        {shown?.kind === "wrong" && `✗ ${shown.hint}`}
      </small>
    </span>
  );
}

function Attempt({ exercise }: { exercise: Exercise }): JSX.Element {
  const { seed, answers } = state.value;
  const { value: marks } = useAnswer((engine) => engine.ask("markExercise", seed, answers), [seed, answers]);
  const answer = (change: Partial<State["answers"]>) => update({ answers: { ...answers, ...change } });
  const name = NAMES[exercise.player];
  const cell = (column: "marginals" | "weights", index: number, before: number) => (
    <AnswerCell
      label={`${column === "weights" ? "Weight when" : "Contribution when"} ${name} joins ${inWords(before, NAMES)}`}
      value={nth(answers[column], index)}
      mark={marks?.[column][index]}
      onChange={(text) => answer({ [column]: answers[column].with(index, text) })}
    />
  );
  const total = (
    <AnswerCell
      label={`Shapley value of ${name}`}
      value={answers.value}
      mark={marks?.value}
      onChange={(value) => answer({ value })}
    />
  );
  return <WorkingTable exercise={exercise} cell={cell} total={total} />;
}

const start = (seed: number): void => update({ seed, answers: NO_ANSWERS, revealed: false }, "push");

export function PracticeSection(): JSX.Element {
  const { seed, revealed } = state.value;
  const { value: exercise } = useAnswer((engine) => engine.ask("setExercise", seed), [seed]);
  const worksheet = useRef<HTMLDivElement>(null);
  return (
    <>
      <Prose>
        <h2 id="practice">Now you try</h2>
        <p>
          For each group that may be there already, write what the player adds to it, and its weight: the share of the
          six orders in which that happens. Then multiply and add. Each cell is checked when you press <kbd>Enter</kbd>{" "}
          or leave it. The same game number always gives the same game, so a whole class can work on one.
        </p>
      </Prose>
      <Exhibit name="practice">
        {exercise && (
          <div class="card stack">
            <div class="columns practice">
              <div class="stack">
                <Question exercise={exercise} />
                <div class="row screen-only">
                  <NumberField label="Game number" value={seed} min={0} max={LARGEST_SEED} onChange={start} />
                  <button type="button" onClick={async () => start(await (await engineReady).ask("freshSeed"))}>
                    New game
                  </button>
                  <button type="button" onClick={() => printAlone(worksheet.current)}>
                    Print a worksheet
                  </button>
                </div>
              </div>
              <div class="stack">
                <Attempt exercise={exercise} />
                <div class="screen-only">
                  <button
                    type="button"
                    aria-expanded={revealed}
                    onClick={() => update({ revealed: !revealed }, "push")}
                  >
                    {revealed ? "Hide" : "Show"} the working
                  </button>
                </div>
              </div>
            </div>
            {revealed && <Working {...exercise} names={NAMES} />}
          </div>
        )}
      </Exhibit>
      {exercise && onShow("practice") && (
        <div ref={worksheet} class="wide worksheet">
          <Worksheet exercise={exercise} seed={seed} />
        </div>
      )}
    </>
  );
}
