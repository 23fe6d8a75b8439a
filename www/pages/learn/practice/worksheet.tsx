// An exercise's question and blanks, on screen and on paper.
import type { ComponentChildren, JSX } from "preact";
import type { Exercise } from "../../../engine/protocol.ts";
import { Members } from "../../../games/coalitions.tsx";
import { nth } from "../../../games/lists.ts";
import { Working } from "../../../games/walkthrough/walkthrough.tsx";
import { NameLine } from "../../../ui/name-line.tsx";
import { Worths } from "../game/worths.tsx";

export const NAMES = ["A", "B", "C"];

export function Question({ exercise: { lesson, player } }: { exercise: Exercise }): JSX.Element {
  return (
    <>
      <p class="story">
        Each coalition of the players A, B and C has the worth shown.{" "}
        <b>What is the Shapley value of {NAMES[player]}?</b>
      </p>
      <Worths names={NAMES} worths={lesson.worths} />
    </>
  );
}

interface TableProps {
  exercise: Exercise;
  cell?(column: "marginals" | "weights", index: number, before: number): ComponentChildren;
  total?: ComponentChildren;
}

export function WorkingTable({ exercise: { lesson, player }, cell, total }: TableProps): JSX.Element {
  return (
    <table class="blanks">
      <thead>
        <tr>
          <th scope="col">Already there</th>
          <th scope="col">What {NAMES[player]} adds</th>
          <th scope="col">Weight</th>
        </tr>
      </thead>
      <tbody>
        {nth(lesson.walkthroughs, player).terms.map(({ before }, index) => (
          <tr key={index}>
            <th scope="row">
              <Members coalition={before} names={NAMES} />
            </th>
            <td>{cell?.("marginals", index, before)}</td>
            <td>{cell?.("weights", index, before)}</td>
          </tr>
        ))}
        <tr>
          <th scope="row">Shapley value</th>
          <td colSpan={2}>{total}</td>
        </tr>
      </tbody>
    </table>
  );
}

/** The question on one page, and its key on the next. */
export function Worksheet({
  exercise,
  seed,
  withKey,
}: {
  exercise: Exercise;
  seed: number;
  withKey: boolean;
}): JSX.Element {
  return (
    <>
      <div class="stack">
        <h2>Shapley values: game {seed}</h2>
        <NameLine />
        <Question exercise={exercise} />
        <p>
          For each coalition that may be there already, write down what {NAMES[exercise.player]} adds to its worth, and
          the share of the six arrival orders in which that happens. Then multiply and add.
        </p>
        <WorkingTable exercise={exercise} />
      </div>
      {withKey && (
        <div class="key">
          <h2>Answer key: game {seed}</h2>
          <Working {...exercise} names={NAMES} />
        </div>
      )}
    </>
  );
}
