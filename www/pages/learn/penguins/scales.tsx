// One prediction with two waterfalls: under another background, and on another scale.
import type { JSX } from "preact";
import type { Breakdown } from "../../../engine/protocol.ts";
import { playerChoices } from "../../../games/coalitions.tsx";
import { nth } from "../../../games/lists.ts";
import { Segmented } from "../../../ui/controls.tsx";
import { Figure } from "../../../ui/figure.tsx";
import { fixed, percent } from "../../../ui/format.ts";
import { state, update } from "../state.ts";
import {
  commonSpan,
  FEATURES,
  leaderOf,
  PenguinChoice,
  PenguinScreen,
  type Picked,
  SPECIES,
  Steps,
} from "./colony.tsx";

const leaderIn = (breakdown: Breakdown): string => nth(FEATURES, leaderOf(breakdown)).toLowerCase();

function Backgrounds(picked: Picked): JSX.Element {
  const { inProbability, against } = picked.explained;
  const kind = state.value.against;
  const domain = commonSpan([inProbability, ...against]);
  const figure = (crowd: string, breakdown: Breakdown) => (
    <Figure
      title={`Background: ${crowd}`}
      caption={`The model gives ${crowd} ${percent(breakdown.base, 1)} on average. This penguin differs from that mostly through its ${leaderIn(breakdown)}.`}
    >
      <Steps of={breakdown} domain={domain} />
    </Figure>
  );
  return (
    <>
      <PenguinChoice {...picked}>
        <Segmented
          label="Compare it with"
          hideLabel
          value={kind}
          choices={playerChoices(SPECIES.map((name) => `Against ${name}s`))}
          onChange={(against) => update({ against }, "push")}
        />
      </PenguinChoice>
      <div class="columns">
        {figure("all the penguins", inProbability)}
        {figure(`the ${SPECIES[kind]}s`, nth(against, kind))}
      </div>
      <p class="moral">
        <b>The same model, penguin and prediction, but different SHAP values.</b> Always say which background you used.
      </p>
    </>
  );
}

export const BackgroundScreen = (): JSX.Element => (
  <PenguinScreen
    title="The background sets the base value"
    Body={Backgrounds}
    intro={
      <p>
        The <b>base value</b> is not 50%, and it does not belong to the model. It is the model’s average output on the
        background rows, which you choose. So SHAP answers “why this prediction, <i>compared with those rows</i>?”
        Change the background, and you have asked another question.
      </p>
    }
  />
);

function Scales(picked: Picked): JSX.Element {
  const { inProbability, inLogOdds, convertedBase } = picked.explained;
  const ratios = inLogOdds.shares.map((share, feature) =>
    Math.abs(Math.log(share / nth(inProbability.shares, feature))),
  );
  const changed = ratios.indexOf(Math.max(...ratios));
  const share = ({ shares }: Breakdown) =>
    `${FEATURES[changed]} is ${percent(nth(shares, changed))} of the three bars’ total length.`;
  return (
    <>
      <PenguinChoice {...picked} />
      <div class="columns">
        <Figure
          title="In probability"
          caption={`The base value is the average probability, ${percent(inProbability.base, 1)}. ${share(inProbability)}`}
        >
          <Steps of={inProbability} domain={commonSpan([inProbability])} />
        </Figure>
        <Figure
          title="In log-odds"
          caption={`The base value is the average log-odds, ${fixed(inLogOdds.base, 2)}, which converts to ${percent(convertedBase, 1)}. ${share(inLogOdds)}`}
        >
          <Steps of={inLogOdds} title="Log-odds of Chinstrap" />
        </Figure>
      </div>
      <p class="moral">
        <b>Only the prediction converts from one scale to the other.</b> The base value and the bars do not, so check
        which scale a plot is on.
      </p>
    </>
  );
}

export const LogOddsScreen = (): JSX.Element => (
  <PenguinScreen
    title="Probability or log-odds?"
    Body={Scales}
    intro={
      <p>
        A SHAP value of +3.6 cannot be a probability. Many classifiers work in <b>log-odds</b>,
        ln(p&nbsp;/&nbsp;(1&nbsp;−&nbsp;p)), where 0 means 50% and +3 means 95%. The <code>shap</code> package explains
        log-odds by default for logistic regression and for boosted trees. The two scales are different games, with
        different values.
      </p>
    }
  />
);
