// From one penguin's eight worths to the plots of all the penguins.
import type { JSX } from "preact";
import { Beeswarm, Importance } from "../../../charts/beeswarm.tsx";
import { Dots } from "../../../charts/dots.tsx";
import { Plot, spanOf } from "../../../charts/plot.tsx";
import { nth } from "../../../games/lists.ts";
import { AVERAGE } from "../../../games/walkthrough/steps.ts";
import { LoneCube } from "../../../games/walkthrough/walkthrough.tsx";
import { Figure } from "../../../ui/figure.tsx";
import { fixed, percent } from "../../../ui/format.ts";
import { LinkedWalkthrough } from "../linked-walkthrough.tsx";
import { isSlide } from "../screen.tsx";
import { PENGUINS, state } from "../state.ts";
import {
  axisTitle,
  BILL,
  columnsOf,
  commonSpan,
  FEATURES,
  leaderOf,
  MASS,
  measurement,
  PenguinChoice,
  PenguinScreen,
  type Picked,
  PLAYERS,
  rowLinks,
  SPECIES,
  Steps,
} from "./colony.tsx";

/** The species' places in the palette come after those of the three players. */
const FIRST_COLOUR = 3;

function Scatter({ colony: { cells, species, hits } }: Picked): JSX.Element {
  const [across, up] = [nth(cells, BILL), nth(cells, MASS)];
  const dots = species.map((kind, place) => ({
    place,
    x: nth(across, place),
    y: nth(up, place),
    index: FIRST_COLOUR + kind,
  }));
  return (
    <Figure
      title="Click a penguin"
      caption={`The model is right about ${hits} of the ${species.length} that it learnt from.`}
    >
      <Plot
        label={`${species.length} penguins of three species, by bill length and body mass.`}
        x={{ domain: spanOf(across), title: axisTitle(BILL) }}
        y={{ domain: spanOf(up), title: axisTitle(MASS) }}
        legend={SPECIES.map((label, kind) => ({ label, index: FIRST_COLOUR + kind }))}
        height={250}
      >
        {(frame) => <Dots dots={dots} frame={frame} {...rowLinks()} />}
      </Plot>
    </Figure>
  );
}

const Pick = (picked: Picked): JSX.Element => (
  <>
    <PenguinChoice {...picked} />
    <div class="columns">
      <Scatter {...picked} />
      <LoneCube
        lesson={picked.explained.lesson}
        names={PLAYERS}
        player={state.value.penguinWalk.player}
        step={AVERAGE}
      />
    </div>
  </>
);

export const PickScreen = (): JSX.Element => (
  <PenguinScreen
    title="A real model: is it a Chinstrap?"
    Body={Pick}
    intro={
      <p>
        Your browser has just trained a logistic regression on {PENGUINS} real penguins from Antarctica. From bill
        length, flipper length and body mass, it gives the probability that a penguin is a Chinstrap. Pick one. Each box
        of the cube is the probability to expect if you knew only those measurements, with all the penguins as the
        background.
      </p>
    }
  />
);

const Orders = (picked: Picked): JSX.Element => (
  <>
    {!isSlide() && <PenguinChoice {...picked} />}
    <LinkedWalkthrough lesson={picked.explained.lesson} names={PLAYERS} walk="penguinWalk" />
  </>
);

export const OrdersScreen = (): JSX.Element => (
  <PenguinScreen
    title="The same six orders, for a penguin"
    Body={Orders}
    intro={
      <p>
        Nothing new is needed. Learn the three measurements one at a time, note how each changes the probability, and
        average over the six orders. The results are the numbers that Python’s <code>shap</code> package gives for this
        model and this background.
      </p>
    }
  />
);

function Fall(picked: Picked): JSX.Element {
  const { colony, row, explained } = picked;
  const breakdown = explained.inProbability;
  const leader = leaderOf(breakdown);
  const value = nth(breakdown.values, leader);
  const names = FEATURES.map((name, feature) => `${name} = ${measurement(colony, feature, row)}`);
  return (
    <>
      <PenguinChoice {...picked} />
      <div class="columns narrow-first">
        <Scatter {...picked} />
        <Figure
          title={`Penguin ${row + 1}’s waterfall`}
          caption={`The average penguin gets ${percent(breakdown.base)}. For this one, ${FEATURES[leader]?.toLowerCase()} matters most: it ${value < 0 ? "lowers" : "raises"} the probability by ${fixed(Math.abs(value), 3)}.`}
        >
          <Steps of={breakdown} names={names} domain={commonSpan([breakdown])} />
        </Figure>
      </div>
    </>
  );
}

export const WaterfallScreen = (): JSX.Element => (
  <PenguinScreen
    title="One penguin’s waterfall"
    Body={Fall}
    intro={
      <p>
        Start at the base value, add the three SHAP values, and you reach the model’s prediction. Here a bar that raises
        the prediction is <b class="helpful">green</b>, and one that lowers it is <b class="harmful">red</b>. Take care:
        the <code>shap</code> package paints raising red, and lowering blue.
      </p>
    }
  />
);

function Swarm(picked: Picked): JSX.Element {
  const { inProbability, importance } = picked.colony;
  const order = [...FEATURES.keys()].sort((a, b) => nth(importance, b) - nth(importance, a));
  const columns = columnsOf(picked.colony, inProbability);
  return (
    <>
      <PenguinChoice {...picked} />
      <div class="columns lopsided">
        <Figure
          title="The beeswarm"
          caption="Long bills raise the probability of Chinstrap, and heavy bodies lower it. The rings are your penguin’s three values. Click a dot to pick another."
        >
          <Beeswarm title="SHAP value" columns={order.map((feature) => nth(columns, feature))} {...rowLinks()} />
        </Figure>
        <Figure
          title="Importance"
          caption="How far a line’s dots lie from 0, on average. It says how much a feature matters, but not in which direction."
        >
          <Importance
            title="Mean size of the SHAP value"
            format={(tick) => fixed(tick, 2)}
            importance={order.map((feature) => [nth(FEATURES, feature), nth(importance, feature)])}
          />
        </Figure>
      </div>
    </>
  );
}

export const BeeswarmScreen = (): JSX.Element => (
  <PenguinScreen
    title="All the waterfalls at once"
    Body={Swarm}
    intro={
      <p>
        Work out the waterfall of every penguin. Shrink each bar to a dot at its SHAP value, and give each feature a
        line. That is a <b>beeswarm</b> plot. A dot’s colour is the measurement itself, from low to high. Average each
        line’s distances from 0, and you have the bars of <b>importance</b>.
      </p>
    }
  />
);
