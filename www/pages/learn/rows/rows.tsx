import type { JSX } from "preact";
import { Bars } from "../../../charts/bars.tsx";
import { spanOf } from "../../../charts/plot.tsx";
import type { Quantity, Training } from "../../../engine/protocol.ts";
import { placeOf, plusOrMinus } from "../../../games/amounts.tsx";
import { nth } from "../../../games/lists.ts";
import { useGames } from "../../../shell/games.ts";
import { Segmented } from "../../../ui/controls.tsx";
import { Figure } from "../../../ui/figure.tsx";
import { LinkedWalkthrough } from "../linked-walkthrough.tsx";
import { Screen } from "../screen.tsx";
import { state } from "../state.ts";
import { ShareTable } from "../trial.tsx";
import { changePoint, EightModels, TrainingPlot } from "./pictures.tsx";
import { CLASSES, DEV_POINTS, ROW_NAMES, SIDE, TRAINING_POINTS } from "./points.ts";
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
      </Figure>
      <div class="stack">
        <div class="card stack">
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
          <ShareTable names={ROW_NAMES} rows={{ "Shapley value": lesson.walkthroughs.map(({ value }) => value) }} />
          <p class="aside">
            {JSON.stringify(state.value.points) === JSON.stringify(TRAINING_POINTS)
              ? "C lies among the ripe ones with a wrong label. Its value is the lowest, though above 0, because even a wrong row beats having no model. Mend the label, and watch."
              : "Rows that teach the same thing share the credit for it. So one row’s value can fall when another is mended, and a class’s only row is worth a lot."}
          </p>
        </div>
        <Figure
          title="The eight models that they train"
          caption="The shading is what each model predicts. With no rows there is no model, so nothing is right."
        >
          <EightModels models={models} />
        </Figure>
      </div>
    </div>
  );
}

function useTraining(): Training | undefined {
  const { points } = state.value;
  return useGames((games) => games.ask("trainOnPoints", { points, dev: DEV_POINTS, side: SIDE }), [points]).value;
}

export function RowsScreen(): JSX.Element {
  const training = useTraining();
  const intro = (
    <p>
      The players can also be the examples that a model learns from. Three tomatoes, A, B and C, each a row of training
      data, teach a model to tell ripe from unripe: it gives a new tomato the label of the nearest one that it was
      taught. A group of rows is worth its model’s <b>accuracy</b>: the share that it gets right of ten others that are
      kept for scoring, called <b>dev</b> (development) rows.
    </p>
  );
  return (
    <Screen title="Training rows as players" intro={intro}>
      {training && <Models training={training} />}
    </Screen>
  );
}

export function RowsWalkthroughScreen(): JSX.Element {
  const training = useTraining();
  const intro = (
    <p>
      A row “arrives” when it joins the training set, and what it adds is the change in accuracy. Its Shapley value is
      known as <b>Data Shapley</b> (Ghorbani and Zou, 2019). A low value is a reason to check a row’s label.
    </p>
  );
  return (
    <Screen title="The same game once more" intro={intro}>
      {training && <LinkedWalkthrough lesson={training.lesson} names={ROW_NAMES} walk="rowsWalk" />}
    </Screen>
  );
}

function Parts({ training: { parts, lesson } }: { training: Training }): JSX.Element {
  const domain = spanOf([0, ...[...parts.flat(), ...lesson.orderMeans].map(placeOf)], 0.03);
  const bar = (name: string, amount: Quantity) => ({ name, to: placeOf(amount), text: plusOrMinus(amount) });
  return (
    <div class="columns thirds">
      {parts.map(([own, other], row) => (
        <Figure
          key={row}
          title={`Row ${ROW_NAMES[row]}, labelled ${nth(CLASSES, nth(state.value.points, row).class).label.toLowerCase()}`}
        >
          <Bars
            title="Mean change in accuracy"
            domain={domain}
            bars={[
              bar("Own class", own),
              bar("Other class", other),
              { ...bar("Value", nth(lesson.orderMeans, row)), colour: "var(--soft)", strong: true },
            ]}
          />
        </Figure>
      ))}
    </div>
  );
}

export function ClassesScreen(): JSX.Element {
  const training = useTraining();
  const intro = (
    <p>
      Accuracy counts every right answer alike. So a row’s value is the sum of two parts: what it does for the dev
      tomatoes that share its label, its own <b>class</b>, and what it does for the others. Data Shapley keeps only the
      sum.
    </p>
  );
  return (
    <Screen title="Whom does a row help?" intro={intro}>
      {training && (
        <div class="stack">
          <Parts training={training} />
          <p class="lede">
            Should help to a row’s own class count for more? <b>CS-Shapley</b> (class-wise Shapley) says that it should.
            It changes what a group of rows is worth, and keeps the averaging that you have just learnt. Next, work one
            out by hand.
          </p>
        </div>
      )}
    </Screen>
  );
}
