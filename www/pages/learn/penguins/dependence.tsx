// Two dependence plots whose colours look alike, and mean different things.
import type { JSX } from "preact";
import { Dependence } from "../../../charts/dependence.tsx";
import { nth } from "../../../games/lists.ts";
import { Figure } from "../../../ui/figure.tsx";
import { fixed } from "../../../ui/format.ts";
import { axisTitle, BILL, columnsOf, FLIPPER, MASS, PenguinScreen, type Picked, rowLinks } from "./colony.tsx";

function Plots({ colony }: Picked): JSX.Element {
  const plot = (values: number[][], feature: number, colour: number, title: string) => {
    const columns = columnsOf(colony, values);
    const column = { ...nth(columns, feature), name: axisTitle(feature) };
    return <Dependence column={column} colourBy={nth(columns, colour)} title={title} height={230} {...rowLinks()} />;
  };
  return (
    <>
      <div class="columns">
        <Figure
          title="Correlation: colour changes along the line"
          caption={`Heavy penguins have long flippers (r = ${fixed(colony.correlation, 2)}). But each mass has just one SHAP value, so in log-odds nothing interacts with it.`}
        >
          {plot(colony.inLogOdds, MASS, FLIPPER, "SHAP value, in log-odds")}
        </Figure>
        <Figure
          title="Interaction: colour splits the line"
          caption="The same long bill adds far more to a light penguin’s probability than to a heavy one’s, which is probably a Gentoo anyway."
        >
          {plot(colony.inProbability, BILL, MASS, "SHAP value, in probability")}
        </Figure>
      </div>
      <p class="moral">
        <b>Correlated features also share their credit.</b> Train without body mass, and the importance of flipper
        length rises from {fixed(nth(colony.importance, FLIPPER), 2)} to {fixed(colony.flipperAlone, 2)}.
      </p>
    </>
  );
}

export const DependenceScreen = (): JSX.Element => (
  <PenguinScreen
    title="Correlation is not interaction"
    Body={Plots}
    intro={
      <p>
        A <b>dependence plot</b> shows a feature’s SHAP value against the feature itself, and colours each dot by a
        second feature. A pattern in the colours may mean only that the two are <b>correlated</b>. They <b>interact</b>{" "}
        if what one does depends on the other. Then dots with the same measurement lie at different heights.
      </p>
    }
  />
);
