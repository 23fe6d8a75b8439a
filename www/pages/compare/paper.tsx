// How a removal is scored, and the paper's tables 1 and 2 beside our reproduction of them.
import type { JSX } from "preact";
import type { Experiment } from "../../engine/protocol.ts";
import { Fold } from "../../ui/controls.tsx";
import { fixed } from "../../ui/format.ts";
import { Tex } from "../../ui/tex.tsx";
import { titleOf } from "../../workspace/settings-fields.tsx";
import { type Figures, METHODS, PUBLISHED } from "./published.ts";
import reproduced from "./reproduced.json";

const OURS: Record<string, Figures> = reproduced;
const TABLES = { removal: "Table 1: weighted accuracy drop", noise: "Table 2: area under the precision-recall curve" };

function Score({ among = [], place }: { among?: number[]; place: number }): JSX.Element | string {
  const text = fixed(among[place] ?? 0, 3);
  return among[place] === Math.max(...among) ? <b>{text}</b> : text;
}

function Beside({ task, model }: { task: keyof typeof TABLES; model: string }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: on a phone it scrolls
    <div class="scroller" tabIndex={0}>
      <table>
        <caption>
          {TABLES[task]}. {titleOf("models", model)}
        </caption>
        <thead>
          <tr>
            <th>Set</th>
            {METHODS.map((method) => (
              <th key={method} class="number wraps">
                {titleOf("methods", method)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {Object.entries(PUBLISHED[task]?.[model] ?? {}).map(([set, theirs]) => (
            <tr key={set}>
              <th scope="row">{set}</th>
              {METHODS.map((method, place) => (
                <td key={method} class="number">
                  <Score among={OURS[task]?.[model]?.[set]} place={place} />
                  <span class="soft">
                    (<Score among={theirs} place={place} />)
                  </span>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function Paper({ experiment }: { experiment: Experiment }): JSX.Element {
  return (
    <section class="card" aria-label="The paper">
      {experiment !== "noise" && (
        <p>
          The score is the <b>weighted accuracy drop</b>,{" "}
          <Tex large tex="{\text{WAD} = \sum_{j=1}^{n/2} \frac{a_0 - a_j}{j}}" />, where <Tex tex="a_j" /> is the test
          accuracy once <Tex tex="j" /> of the <Tex tex="n" /> training rows have gone.
        </p>
      )}
      <Fold title="The paper’s tables 1 and 2, beside ours">
        <p class="soft small">
          Our mean of three seeds on the paper’s data sets, with the paper’s figure in brackets. Higher is better, and
          each side’s best is bold. The rows drawn are not the authors’, and most leads are within the spread between
          seeds, so compare patterns and not digits.
        </p>
        <div class="columns published">
          {(["removal", "noise"] as const).flatMap((task) =>
            ["logistic", "svm"].map((model) => <Beside key={`${task} ${model}`} task={task} model={model} />),
          )}
        </div>
      </Fold>
    </section>
  );
}
