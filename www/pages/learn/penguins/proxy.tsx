// A feature that causes nothing, and gets the most credit.
import type { JSX } from "preact";
import { Bars } from "../../../charts/bars.tsx";
import type { IslandProxy } from "../../../engine/protocol.ts";
import { nth } from "../../../games/lists.ts";
import { useAnswer } from "../../../shell/engine.ts";
import { Segmented } from "../../../ui/controls.tsx";
import { Figure } from "../../../ui/figure.tsx";
import { fixed, percent } from "../../../ui/format.ts";
import { Screen } from "../screen.tsx";
import { state, update } from "../state.ts";
import { commonSpan, csv, Steps } from "./colony.tsx";

const NAMES = ["Bill length", "Body mass", "Island"];
const HOMES = [
  { value: false, label: "Leave it at home" },
  { value: true, label: "Ship it to Biscoe" },
];

function Credit({ study }: { study: IslandProxy }): JSX.Element {
  const { importance, withoutIsland, migrant } = study;
  const { moved } = state.value;
  const bars = importance.map((to, feature) => ({
    name: nth(NAMES, feature),
    to,
    text: fixed(to, 2),
    colour: "var(--contour)",
  }));
  return (
    <div class="stack penguins">
      <div class="row picked">
        <p>Penguin {migrant + 1} is not a Gentoo, and lives on another island.</p>
        <Segmented
          label="Where it lives"
          hideLabel
          value={moved}
          choices={HOMES}
          onChange={(moved) => update({ moved }, "push")}
        />
      </div>
      <div class="columns">
        <Figure
          title="The island gets the most credit"
          caption={`It takes some of that from body mass, whose importance is ${fixed(nth(withoutIsland, 1), 2)} in a model that is not told the island.`}
        >
          <Bars bars={bars.toSorted((a, b) => b.to - a.to)} title="Importance: mean size of the SHAP value" />
        </Figure>
        <Figure
          title={`Penguin ${migrant + 1}, ${moved ? "on Biscoe" : "at home"}`}
          caption={`A boat trip takes its prediction from ${percent(study.atHome.total)} to ${percent(study.moved.total)}. It is still the same bird.`}
        >
          <Steps
            of={moved ? study.moved : study.atHome}
            names={NAMES}
            title="Probability of Gentoo"
            domain={commonSpan([study.atHome, study.moved])}
          />
        </Figure>
      </div>
      <p class="moral">
        <b>SHAP describes the model, not causes.</b> It shows what the model relies on, and not what would change the
        outcome.
      </p>
    </div>
  );
}

export function ProxyScreen(): JSX.Element {
  const { value, error } = useAnswer((engine) => engine.ask("studyProxy", csv), []);
  const intro = (
    <p>
      A second model picks out Gentoos, by bill length, body mass and whether a penguin lives on Biscoe Island. Every
      Gentoo in this table does, so the island is a good clue. But living there does not make a penguin a Gentoo. Such a
      feature is a <b>proxy</b>, as a postcode can be for income.
    </p>
  );
  return (
    <Screen title="A proxy gets the credit" intro={intro} error={error}>
      {value && <Credit study={value} />}
    </Screen>
  );
}
