import type { JSX } from "preact";
import type { Training } from "../../../engine/protocol.ts";
import { useAnswer } from "../../../shell/use-answer.ts";
import { Segmented } from "../../../ui/controls.tsx";
import { Figure } from "../../../ui/figure.tsx";
import { Exhibit, Prose } from "../exhibit.tsx";
import { LinkedWalkthrough } from "../linked-walkthrough.tsx";
import { state } from "../state.ts";
import { ShareTable } from "../trial.tsx";
import { changePoint, EightModels, TrainingPlot } from "./pictures.tsx";
import { CLASSES, DEV_POINTS, ROW_NAMES, SIDE } from "./points.ts";
import "./rows.css";

const CLASS_CHOICES = CLASSES.map(({ label }, value) => ({ value, label }));

function Models({ training: { models, lesson } }: { training: Training }): JSX.Element {
  return (
    <div class="columns trained">
      <Figure
        title="Three training rows"
        caption="Drag A, B or C, or focus one and use the arrow keys. The small marks are dev tomatoes; a dashed ring means that the model gets one wrong."
      >
        <TrainingPlot models={models} />
        <div class="row screen-only">
          {state.value.points.map((point, row) => (
            <Segmented
              key={row}
              label={`Label of ${ROW_NAMES[row]}`}
              value={point.class}
              choices={CLASS_CHOICES}
              onChange={(label) => changePoint(row, { class: label }, "push")}
            />
          ))}
        </div>
      </Figure>
      <div class="stack answer">
        <Figure
          title="The eight models that they train"
          caption="The shading is what each model predicts. With no rows there is no model, so nothing is right."
        >
          <EightModels models={models} />
        </Figure>
        <div class="card">
          <ShareTable names={ROW_NAMES} rows={{ "Shapley value": lesson.walkthroughs.map(({ value }) => value) }} />
        </div>
      </div>
    </div>
  );
}

export function RowsSection(): JSX.Element {
  const { points } = state.value;
  const { value: training } = useAnswer(
    (engine) => engine.ask("trainOnPoints", { points, dev: DEV_POINTS, side: SIDE }),
    [points],
  );
  return (
    <>
      <Prose>
        <h2 id="rows">Training rows as players</h2>
        <p>
          The players can also be the examples that a model learns from. Here three tomatoes, A, B and C, each a row of
          training data, teach a model to tell ripe from unripe: it gives any new tomato the label of the nearest one
          that it was taught. A group of rows is worth its model’s <b>accuracy</b>, the share that it gets right of ten
          others, the <b>dev</b> tomatoes, which are kept for scoring.
        </p>
        <p>
          C starts among the ripe ones with a wrong label. That gives it the lowest value, though still above 0, because
          even a wrong row beats having no model. Mend the label, and watch its value.
        </p>
      </Prose>
      <Exhibit name="rows">{training && <Models training={training} />}</Exhibit>
      <Prose>
        <h3>And the same game once more</h3>
        <p>
          A row “arrives” when it joins the training set, and what it adds is the change in accuracy. Its Shapley value
          is known as <b>Data Shapley</b> (Ghorbani and Zou, 2019). A low value is a reason to check a row’s label.
        </p>
      </Prose>
      <Exhibit name="rows-walkthrough">
        {training && <LinkedWalkthrough lesson={training.lesson} names={ROW_NAMES} walk="rowsWalk" />}
      </Exhibit>
      <Prose>
        <h2>One question is left</h2>
        <p>
          Accuracy counts every right answer alike. Two rows can raise it by the same amount, one by helping the model
          with its own class and the other by helping with a different class while its own suffers. Accuracy cannot tell
          them apart, so neither can a Shapley value built on it.
        </p>
        <p class="lede">
          Should a row be worth more when it helps its own class? <a href="#/explore">Explore the answer</a>.
        </p>
      </Prose>
    </>
  );
}
