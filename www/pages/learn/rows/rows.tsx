import type { JSX } from "preact";
import { Bars } from "../../../charts/bars.tsx";
import type { Training } from "../../../engine/protocol.ts";
import { brief } from "../../../games/amounts.tsx";
import { EVERYONE } from "../../../games/coalitions.tsx";
import { listed, nth } from "../../../games/lists.ts";
import { useGames } from "../../../shell/games.ts";
import { Segmented } from "../../../ui/controls.tsx";
import { Figure } from "../../../ui/figure.tsx";
import { signed } from "../../../ui/format.ts";
import { LinkedWalkthrough } from "../linked-walkthrough.tsx";
import { Screen } from "../screen.tsx";
import { state, update } from "../state.ts";
import { ShareTable } from "../trial.tsx";
import { changePoint, EightModels, TrainingPlot } from "./pictures.tsx";
import { CLASSES, DEV_POINTS, ROW_NAMES, SIDE, TRAINING_POINTS } from "./points.ts";
import "./rows.css";

const CLASS_CHOICES = CLASSES.map(({ label }, value) => ({ value, label }));

const isUntouched = (): boolean => JSON.stringify(state.value.points) === JSON.stringify(TRAINING_POINTS);

/** What is true of the tomatoes as they now are. */
function Finding({ training: { models, lesson } }: { training: Training }): JSX.Element {
  const [without, all] = [0b011, EVERYONE].map((coalition) => nth(models, coalition).hits);
  return (
    <p class="aside">
      {isUntouched() && "C is red, but wrongly labelled unripe. "}A and B alone get {without} of {DEV_POINTS.length}{" "}
      right, and with C they get {all}.{" "}
      {isUntouched() ? (
        `So C has the lowest value, ${brief(nth(lesson.orderMeans, 2))}. It is above 0 because any row that arrives first beats having no model. Now mend its label.`
      ) : (
        <button type="button" class="screen-only" onClick={() => update({ points: TRAINING_POINTS }, "push")}>
          Restore the tomatoes
        </button>
      )}
    </p>
  );
}

function Models({ training }: { training: Training }): JSX.Element {
  const { models, lesson } = training;
  return (
    <div class="columns trained">
      <Figure
        title="Three training rows"
        caption="Drag A, B or C. The small marks are dev tomatoes, ringed where the model is wrong."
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
          <Finding training={training} />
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
      The players can also be the examples that a model learns from. Three tomatoes, A, B and C, are its training rows.
      The model calls a new tomato ripe if it is nearer to the average ripe row than to the average unripe one. A
      coalition’s worth is its model’s <b>accuracy</b> on ten other tomatoes: the <b>dev rows</b>, also called the
      validation set.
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
      known as <b>Data Shapley</b> (Ghorbani and Zou, 2019). A low value is a reason to check a row’s label, though it
      does not prove the label wrong.
    </p>
  );
  return (
    <Screen title="Data Shapley: the same six orders, for rows" intro={intro}>
      {training && <LinkedWalkthrough lesson={training.lesson} names={ROW_NAMES} walk="rowsWalk" />}
    </Screen>
  );
}

function Parts({ training: { last, parts } }: { training: Training }): JSX.Element {
  const reach = Math.max(1, ...last.flat().map(Math.abs));
  const bar = (name: string, to: number) => ({ name, to, text: signed(to, 0) });
  return (
    <div class="columns thirds">
      {last.map(([own, other], row) => (
        <Figure
          key={row}
          title={`${ROW_NAMES[row]}, labelled ${nth(CLASSES, nth(state.value.points, row).class).label.toLowerCase()}, arrives last`}
          caption={`Averaged over all six orders, it adds ${brief(nth(parts, row)[0])} to accuracy on its own class, and ${brief(nth(parts, row)[1])} on the other.`}
        >
          <Bars
            title="Change in dev tomatoes that are right"
            domain={[-reach, reach]}
            format={(tick) => (Number.isInteger(tick) ? signed(tick, 0) : "")}
            bars={[
              bar("Own class", own),
              bar("Other class", other),
              { ...bar("Both", own + other), colour: "var(--soft)", strong: true },
            ]}
          />
        </Figure>
      ))}
    </div>
  );
}

function Moral({ training: { last } }: { training: Training }): JSX.Element {
  const harmful = ROW_NAMES.filter((_, row) => nth(last, row)[0] < 0);
  const finding = isUntouched()
    ? "On arriving last, only the mislabelled tomato, C, makes the model worse on its own class."
    : `On arriving last, ${harmful.length ? listed(harmful) : "no row"} ${harmful.length > 1 ? "make" : "makes"} the model worse on ${harmful.length > 1 ? "their" : "its"} own class.`;
  return (
    <p class="lede">
      <b>{finding}</b> CS-Shapley (class-wise Shapley) treats such harm as a warning sign. It keeps the averaging over
      orders, but uses a value function in which a row’s own class counts for more.
    </p>
  );
}

export function ClassesScreen(): JSX.Element {
  const training = useTraining();
  const intro = (
    <p>
      Accuracy counts every right answer alike. But what a row adds has two parts: its effect on the dev tomatoes that
      share its label, its own <b>class</b>, and its effect on the others. Data Shapley keeps only their sum. Here is
      what each row does when it joins the other two.
    </p>
  );
  return (
    <Screen title="Which class does a row help?" intro={intro}>
      {training && (
        <div class="stack">
          <Parts training={training} />
          <Moral training={training} />
        </div>
      )}
    </Screen>
  );
}
