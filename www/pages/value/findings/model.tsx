// Is the model any good? Its score beside guessing, and beside the other classifiers'.
import type { JSX } from "preact";
import { Bars } from "../../../charts/bars.tsx";
import { Tag } from "../../../charts/palette.tsx";
import type { ClassifiersResult, ModelCheck } from "../../../engine/protocol.ts";
import { Figure } from "../../../ui/figure.tsx";
import { count, percent } from "../../../ui/format.ts";
import { verdictOn } from "../../../words/verdicts.ts";
import { scoreOf, titleOf } from "../../../workspace/settings-fields.tsx";
import { changeChoices, choices, type Shown, show } from "../state.ts";

function ByClass({ model, confusion }: ModelCheck): JSX.Element | null {
  if (!confusion) return null;
  const line = ([name, predicted]: [string, Record<string, number>], index: number) => {
    const [right, rows] = [predicted[name] ?? 0, Object.values(predicted).reduce((sum, each) => sum + each, 0)];
    return (
      <tr key={name}>
        <th scope="row" class="name">
          <Tag index={index} name={name} />
        </th>
        <td class="number">
          {count(right)} of {count(rows)}
        </td>
        <td class="number">{rows > 0 ? percent(right / rows) : "none"}</td>
      </tr>
    );
  };
  return (
    <table class="whole-names" aria-label={`${titleOf("models", model)}, class by class`}>
      <thead>
        <tr>
          <th>Class</th>
          <th class="number">Right</th>
          <th class="number">Recall</th>
        </tr>
      </thead>
      <tbody>{Object.entries(confusion).map(line)}</tbody>
    </table>
  );
}

export function ModelView({ result }: Shown<ClassifiersResult>): JSX.Element | null {
  const [own] = result.checks;
  if (!own) return null;
  const [verdict, score] = [verdictOn("model", result), scoreOf(choices.value)];
  const better = verdictOn("classifiers", result)?.subjects[0];
  const bar = (name: string, to: number, colour: string, strong = false) => ({
    name,
    to,
    text: percent(to, 1),
    colour,
    strong,
  });
  const bars = [
    bar("Always guessing", own.guessing, "var(--neutral)"),
    bar(`${titleOf("models", own.model)} (in use)`, own.score, "var(--accent)", true),
    ...result.checks
      .slice(1)
      .map(({ model, score }) =>
        bar(titleOf("models", model), score, model === better ? "var(--helpful)" : "var(--edge)"),
      ),
  ];
  const valueWith = (model: string) => {
    changeChoices({ model });
    show("findings");
  };
  return (
    <div class="columns halves">
      <div class="stack">
        <Figure
          title="Each model’s score"
          caption="All have their usual settings, and are scored on the same unseen rows."
        >
          <Bars
            bars={bars}
            title={titleOf("scores", score)}
            domain={[Math.min(0, ...bars.map(({ to }) => to)), 1]}
            format={(tick) => percent(tick)}
          />
        </Figure>
      </div>
      <section class="card stack case" aria-label="The model in use">
        <p class="meaning">
          <b>{verdict?.message}</b> {verdict?.grounds}{" "}
          {score === "balanced" &&
            "That score counts every class the same, so the commonest one cannot hide the others."}
        </p>
        {better && (
          <div class="row screen-only">
            <button type="button" onClick={() => valueWith(better)}>
              Value the rows with {titleOf("models", better).toLowerCase()}
            </button>
          </div>
        )}
        <ByClass {...own} />
      </section>
    </div>
  );
}
