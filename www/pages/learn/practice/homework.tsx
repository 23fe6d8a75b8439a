// Five questions from one number.
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Blank, Question } from "../../../engine/protocol.ts";
import { Table } from "../../../games/table.tsx";
import { useGames } from "../../../shell/games.ts";
import { screenOf } from "../../../shell/router.ts";
import { Segmented } from "../../../ui/controls.tsx";
import { NameLine } from "../../../ui/name-line.tsx";
import { isSlide, Screen } from "../screen.tsx";
import { state, update } from "../state.ts";
import { AnswerCell, markText, SeedChoice } from "./controls.tsx";

/** By set, question and blank. They stay out of the link, so that it can be passed on. */
const typed = signal<Record<string, string>>({});

function Answer({ blank: { label, choices }, place }: { blank: Blank; place: [number, number, number] }): JSX.Element {
  const value = typed.value[place.join()] ?? "";
  const { value: mark } = useGames((games) => games.ask("markHomework", ...place, value), [...place, value]);
  const onChange = (text: string) => {
    typed.value = { ...typed.value, [place.join()]: text };
  };
  return (
    <div class="blank">
      <p class="print-only">{label}: ____________</p>
      <div class="field screen-only">
        {choices.length > 0 ? (
          <>
            <Segmented
              label={label}
              value={value}
              choices={choices.map((label) => ({ value: label, label }))}
              onChange={onChange}
            />
            <span aria-live="polite" class={mark?.kind === "wrong" ? "small harmful" : "small helpful"}>
              {markText(mark)}
            </span>
          </>
        ) : (
          <>
            <span class="caption">{label}</span>
            <AnswerCell label={label} value={value} mark={mark} onChange={onChange} />
          </>
        )}
      </div>
    </div>
  );
}

function Task({ question, seed, number }: { question: Question; seed: number; number: number }): JSX.Element {
  const {
    title,
    text,
    blanks,
    table: [heads = [], ...lines],
  } = question;
  return (
    <section class="card task" aria-label={title}>
      <div>
        <h3>
          {number + 1}. {title}
        </h3>
        <p>{text}</p>
      </div>
      <Table>
        <thead>
          <tr>
            {heads.map((head, place) => (
              <th key={head} scope="col" class={place ? "figures" : undefined}>
                {head}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {lines.map(([head, ...cells]) => (
            <tr key={head}>
              <th scope="row">{head}</th>
              {cells.map((cell, place) => (
                <td key={place} class="figures">
                  {cell.replace("-", "−")}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </Table>
      <div>
        {blanks.map((blank, index) => (
          <Answer key={index} blank={blank} place={[seed, number, index]} />
        ))}
      </div>
    </section>
  );
}

export function HomeworkScreen(): JSX.Element {
  const { homework, forStudents } = state.value;
  const { seed, revealed } = homework;
  const [onSlide, setOnSlide] = useState(0);
  // A slide has room for one question.
  const isShown = (number: number) => !isSlide() || number === onSlide;
  const { value: set } = useGames(
    async (games) => ({
      seed,
      questions: await games.ask("setHomework", seed),
      key: forStudents ? undefined : await games.ask("homeworkKey", seed),
    }),
    [seed, forStudents],
  );
  const intro = (
    <p class="screen-only">
      One number always gives the same five questions. Each answer is checked when you press <kbd>Enter</kbd> or leave
      it. Your answers are not saved. The last question needs the lesson{" "}
      <a href={screenOf("explore", { step: "hand" })}>CS-Shapley by hand</a>.{" "}
      {!forStudents && "Under Share there is a link for students, which offers no key."}
    </p>
  );
  return (
    <Screen title={`Homework, set ${seed}`} intro={intro}>
      {set && (
        <div class="stack homework">
          <NameLine />
          <div class="row">
            <SeedChoice
              noun="Set"
              solution="key"
              seed={seed}
              revealed={revealed}
              onStart={(seed) => update({ homework: { seed, revealed: false } }, "push")}
              onReveal={(revealed) => update({ homework: { seed, revealed } }, "push")}
            />
            {isSlide() && (
              <Segmented
                label="Question"
                value={onSlide}
                choices={set.questions.map((_, value) => ({ value, label: `${value + 1}` }))}
                onChange={setOnSlide}
              />
            )}
          </div>
          {set.questions.map(
            (question, number) =>
              isShown(number) && <Task key={number} question={question} seed={set.seed} number={number} />,
          )}
          {set.key && (
            <section class={revealed ? "card key" : "key print-only"}>
              <h3>Answer key: set {set.seed}</h3>
              <ol>
                {set.key.map(
                  (text, number) =>
                    isShown(number) && (
                      <li key={text} value={number + 1}>
                        {text.replace(/-(?=\d)/g, "−")}
                      </li>
                    ),
                )}
              </ol>
            </section>
          )}
        </div>
      )}
    </Screen>
  );
}
