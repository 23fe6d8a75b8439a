import type { JSX } from "preact";
import { Tag } from "../../../charts/palette.tsx";
import { isClasswise } from "../../../effects/valued.ts";
import { count, fixed, percent, plural } from "../../../ui/format.ts";
import type { Rows } from "./rows.ts";

export function Classes({ rows: { result, names } }: { rows: Rows }): JSX.Element {
  const { classes, score, settings } = result;
  const balanced = settings.score === "balanced";
  return (
    <section class="card" aria-labelledby="classes-title">
      <div class="figure-head">
        <h3 id="classes-title">
          The full model: {percent(score, 1)} {balanced ? "balanced accuracy" : "correct"}
        </h3>
      </div>
      <table class="class-table">
        <thead>
          <tr>
            <th>Class</th>
            <th class="number">Correct</th>
            <th class="number">Recall</th>
            <th class="number">In-class</th>
          </tr>
        </thead>
        <tbody>
          {classes.map(({ name, correct, devRows, recall, inside }, index) => (
            <tr key={name}>
              <th scope="row" class="name">
                <Tag index={index} name={names[index] ?? name} />
              </th>
              <td class="number">
                {count(correct)}/{count(devRows)}
              </td>
              <td class="number">{recall === null ? "none" : percent(recall)}</td>
              <td class="number">{fixed(inside, 3)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="footnote">
        {balanced
          ? "Every class has the same share of the score, which is the most that its in-class part can be. "
          : "In-class accuracy counts a class’s correct rows out of all dev rows, so a perfect class reaches its share of the rows, not 1. "}
        {isClasswise(result) && `A class’s values add up to it${settings.splits ? " in each half" : ""}. `}
        {settings.splits &&
          `There is no dev file, so each half of the table is scored on the other. These are the means over ${plural(settings.splits, "split")}.`}
      </p>
    </section>
  );
}
