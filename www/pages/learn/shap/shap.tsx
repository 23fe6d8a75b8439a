// The screens of the chapter on SHAP.
import type { JSX } from "preact";
import { filledIn } from "../../../games/coalitions.tsx";
import { useGames } from "../../../shell/games.ts";
import { LinkedWalkthrough } from "../linked-walkthrough.tsx";
import { Screen } from "../screen.tsx";
import { state } from "../state.ts";
import { Additive } from "./additive.tsx";
import { Averages } from "./averages.tsx";
import { BackgroundEditor, ModelEditor } from "./editor.tsx";
import type { ShapProps } from "./explained.ts";
import { Outcome } from "./outcome.tsx";
import { Properties } from "./properties.tsx";
import "./shap.css";

function ShapScreen({
  Body,
  ...words
}: {
  title: string;
  intro: JSX.Element;
  Body(props: ShapProps): JSX.Element;
}): JSX.Element {
  const { model, background, row, expectation, feature, change, features } = state.value;
  const setup = { model, background, row, expectation, feature, change };
  const { value: explained, error } = useGames(
    async (games) => ({ ...(await games.ask("explainPrediction", setup)), setup }),
    Object.values(setup),
  );
  const names = filledIn(features, "Feature");
  return (
    <Screen {...words} error={error}>
      {explained ? <Body explained={explained} names={names} /> : error && <Editors names={names} />}
    </Screen>
  );
}

/** They need no answer, so a model that is refused can be mended. */
const Editors = (props: Partial<ShapProps> & { names: string[] }): JSX.Element => (
  <div class="columns">
    <ModelEditor {...props} />
    <BackgroundEditor names={props.names} predictions={props.explained?.predictions} />
  </div>
);

export const ModelScreen = (): JSX.Element => (
  <ShapScreen
    title="SHAP: features as players"
    Body={Editors}
    intro={
      <p>
        A model turns a few inputs, its <b>features</b>, into a prediction. How much of the prediction is owed to each?{" "}
        <b>SHAP</b> (Lundberg and Lee, 2017) makes the features the players of a game. It needs a model, some typical
        rows of data called the <b>background</b>, and one row to explain.
      </p>
    }
  />
);

export const AveragesScreen = (): JSX.Element => (
  <ShapScreen
    title="The worth of a coalition of features"
    Body={Averages}
    intro={
      <p>
        A coalition’s worth is the prediction that you would expect if you knew only those features of the row. The
        model needs all three, so the background fills in the rest. The <b>marginal</b>, or <b>interventional</b>, way
        borrows them from every row. The <b>conditional</b> way borrows only from rows that agree with what you know.
        (This “marginal” is a word from statistics, and has nothing to do with marginal contributions.)
      </p>
    }
  />
);

const Steps = ({ explained, names }: ShapProps): JSX.Element => (
  <LinkedWalkthrough lesson={explained.lesson} names={names} walk="shapWalk" />
);

export const ShapWalkthroughScreen = (): JSX.Element => (
  <ShapScreen
    title="SHAP values come from the same six orders"
    Body={Steps}
    intro={
      <p>
        There are three players and eight worths again. A feature “arrives” when you learn its value, and what it adds
        is the change in the prediction that you expect. Its Shapley value is called its <b>SHAP value</b>. The empty
        coalition’s worth is not 0 here: it is the average prediction. So the three features share the gap between that
        average and this row’s prediction.
      </p>
    }
  />
);

export const WaterfallScreen = (): JSX.Element => (
  <ShapScreen
    title="A waterfall adds up the SHAP values"
    Body={Outcome}
    intro={
      <p>
        Start from the <b>base value</b>, which you would predict knowing nothing. Add the three SHAP values, and you
        land on the model’s prediction for this row.
      </p>
    }
  />
);

export const AdditiveScreen = (): JSX.Element => (
  <ShapScreen
    title="The explanation is a model too"
    Body={Additive}
    intro={
      <p>
        For this one row, SHAP replaces your model with a far simpler one: the <b>additive explanation model</b> g. It
        has a switch z′ for each feature, 1 if you know it and 0 if you do not. Each switch that is on adds its
        feature’s SHAP value φ to the base value φ₀. This is what a waterfall draws.
      </p>
    }
  />
);

export const PropertiesScreen = (): JSX.Element => (
  <ShapScreen
    title="Three properties of SHAP values"
    Body={Properties}
    intro={
      <p>
        SHAP’s authors restate the axioms for models, and show that only one additive explanation has all three of these
        properties. Try each of them on your model.
      </p>
    }
  />
);
