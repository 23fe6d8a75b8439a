import type { JSX } from "preact";
import { filledIn } from "../../../games/coalitions.tsx";
import { useAnswer } from "../../../shell/use-answer.ts";
import { Exhibit, Prose } from "../exhibit.tsx";
import { LinkedWalkthrough } from "../linked-walkthrough.tsx";
import { state } from "../state.ts";
import { Averages } from "./averages.tsx";
import { BackgroundEditor, ModelEditor } from "./editor.tsx";
import { Outcome } from "./outcome.tsx";
import { Properties } from "./properties.tsx";
import "./shap.css";

export function ShapSection(): JSX.Element {
  const { model, background, row, expectation, feature, change, features } = state.value;
  const setup = { model, background, row, expectation, feature, change };
  const { value: explained, error } = useAnswer(
    async (engine) => ({ ...(await engine.ask("explainPrediction", setup)), setup }),
    Object.values(setup),
  );
  const names = filledIn(features, "Feature");
  return (
    <>
      <Prose>
        <h2 id="shap">SHAP: features as players</h2>
        <p>
          A model makes a prediction. How much of it is owed to each of its inputs, its <b>features</b>? <b>SHAP</b>{" "}
          (Lundberg and Lee, 2017) turns that into a game with the features as players. It needs a model, some typical
          rows of data called the <b>background</b>, and one row to explain.
        </p>
      </Prose>
      <Exhibit name="shap" error={error}>
        <div class="columns">
          <ModelEditor names={names} />
          <BackgroundEditor names={names} predictions={explained?.predictions} />
        </div>
      </Exhibit>
      <Prose>
        <h3>What is a group of features worth?</h3>
        <p>
          It is worth the prediction that you would expect if you knew only those features of the row. The model needs
          all three, so the background fills in the rest. The <b>marginal</b> way borrows them from every row. The{" "}
          <b>conditional</b> way borrows only from rows that agree with what you know. (This “marginal” is a word from
          statistics, and has nothing to do with marginal contributions.)
        </p>
      </Prose>
      <Exhibit name="averages">{explained && <Averages explained={explained} names={names} />}</Exhibit>
      <Prose>
        <h3>From here on it is the same game</h3>
        <p>
          There are three players and eight worths again. A feature “arrives” when you learn its value, and what it adds
          is the change in the prediction that you expect. Its Shapley value is called its <b>SHAP value</b>.
        </p>
      </Prose>
      <Exhibit name="shap-walkthrough">
        {explained && <LinkedWalkthrough lesson={explained.lesson} names={names} walk="shapWalk" />}
      </Exhibit>
      <Prose>
        <h3>The prediction, piece by piece</h3>
        <p>
          Start from the <b>base value</b>, which you would predict knowing nothing. Add the three SHAP values, and you
          land on the model’s prediction for this row.
        </p>
      </Prose>
      <Exhibit name="waterfall">{explained && <Outcome explained={explained} names={names} />}</Exhibit>
      <Prose>
        <h3>Three promises</h3>
        <p>SHAP’s authors state the axioms in terms of models. Try each of them on yours.</p>
      </Prose>
      <Exhibit name="properties">{explained && <Properties explained={explained} names={names} />}</Exhibit>
    </>
  );
}
