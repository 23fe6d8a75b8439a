// A seeded exercise: the student's working is marked cell by cell.
import type { JSX } from "preact";
import type { Exercise } from "../../../engine/protocol.ts";
import { inWords } from "../../../games/coalitions.tsx";
import { nth } from "../../../games/lists.ts";
import { Working } from "../../../games/walkthrough/walkthrough.tsx";
import { useGames } from "../../../shell/games.ts";
import { Screen } from "../screen.tsx";
import { NO_ANSWERS, type State, state, update } from "../state.ts";
import { AnswerCell, SeedChoice } from "./controls.tsx";
import { NAMES, Question, WorkingTable, Worksheet } from "./worksheet.tsx";

function Attempt({ exercise }: { exercise: Exercise }): JSX.Element {
  const { seed, answers } = state.value;
  const { value: marks } = useGames((games) => games.ask("markExercise", seed, answers), [seed, answers]);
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

export function PracticeScreen(): JSX.Element {
  const { seed, revealed, forStudents } = state.value;
  const { value: exercise } = useGames((games) => games.ask("setExercise", seed), [seed]);
  const choice = (
    <SeedChoice
      noun="Game"
      solution="working"
      seed={seed}
      revealed={revealed}
      onStart={(seed) => update({ seed, answers: NO_ANSWERS, revealed: false }, "push")}
      onReveal={(revealed) => update({ revealed }, "push")}
    />
  );
  const intro = (
    <p>
      For each coalition that may be there already, write what the player adds to it, and its weight: the share of the
      six orders in which that happens. Then multiply and add. Each cell is checked when you press <kbd>Enter</kbd> or
      leave it. One game number always gives the same game, so a whole class can work on it.
    </p>
  );
  return (
    <Screen title="Now you try" intro={intro}>
      {exercise && (
        <>
          <div class={`card stack screen-only ${revealed ? "revealed" : ""}`}>
            <div class="columns practice">
              <div class="stack">
                <Question exercise={exercise} />
                {choice}
              </div>
              <Attempt exercise={exercise} />
            </div>
            {revealed && <Working {...exercise} names={NAMES} />}
          </div>
          <div class="worksheet print-only">
            <Worksheet exercise={exercise} seed={seed} withKey={!forStudents} />
          </div>
        </>
      )}
    </Screen>
  );
}
