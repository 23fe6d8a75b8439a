// The waterfall, and the two kinds of SHAP value side by side.
import type { JSX } from "preact";
import { Waterfall } from "../../../charts/waterfall.tsx";
import type { Quantity } from "../../../engine/protocol.ts";
import { brief, canDraw, inFull, plusOrMinus, tickText } from "../../../games/amounts.tsx";
import { nth } from "../../../games/lists.ts";
import { Figure } from "../../../ui/figure.tsx";
import { state } from "../state.ts";
import { ShareTable } from "../trial.tsx";
import { ExpectationChoice } from "./averages.tsx";
import { loadScene } from "./editor.tsx";
import type { ShapProps } from "./explained.ts";
import { contrastOf } from "./remarks.ts";

const entry = (name: string, amount: Quantity, text = inFull(amount)) => ({ name, value: amount.float ?? 0, text });

export function Outcome({ explained, names }: ShapProps): JSX.Element {
  const { setup, lesson, predictions, running, marginal, conditional } = explained;
  const [base, prediction, values] = [nth(lesson.worths, 0), nth(predictions, setup.row), explained[setup.expectation]];
  const correlated = state.value.scene === "correlated";
  return (
    <div class="columns">
      <Figure
        title={`From the base value to row ${setup.row + 1}’s prediction`}
        caption={`Each bar is a ${setup.expectation} SHAP value, and starts where the last one ended: ${[base, ...running].map((stop) => brief(stop, 1)).join(" → ")}.`}
      >
        {canDraw([base, ...running, ...values]) ? (
          <Waterfall
            title="Prediction"
            base={entry("Base value", base)}
            steps={values.map((value, feature) => entry(nth(names, feature), value, plusOrMinus(value, inFull(value))))}
            total={entry("Prediction", prediction)}
            format={tickText}
          />
        ) : (
          <p>These numbers are too large to draw.</p>
        )}
      </Figure>
      <div class="card stack">
        <ExpectationChoice />
        <ShareTable names={names} rows={{ Marginal: marginal, Conditional: conditional }} />
        <p>
          Marginal values say what the model <i>uses</i>: a feature that it ignores gets 0. Conditional values say what
          a feature <i>reveals</i>, so an ignored feature gets credit if it is correlated with one that matters.
        </p>
        <p class="off-slide">{contrastOf({ explained, names })}</p>
        <div class="screen-only">
          <button type="button" onClick={() => loadScene(correlated ? "kiosk" : "correlated")}>
            {correlated ? "Go back to the first example" : "See it happen: the correlated example"}
          </button>
        </div>
      </div>
    </div>
  );
}
