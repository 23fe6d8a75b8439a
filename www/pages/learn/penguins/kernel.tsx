// Too many features to list every coalition: two estimates close in on the exact values.
import type { JSX } from "preact";
import { ErrorCurves } from "../../../charts/error-curves.tsx";
import { Marker } from "../../../charts/palette.tsx";
import { Clipped, Plot, spanOf } from "../../../charts/plot.tsx";
import type { Approach } from "../../../engine/protocol.ts";
import { nth } from "../../../games/lists.ts";
import wines from "../../../samples/wine.csv";
import { useAnswer } from "../../../shell/engine.ts";
import { Slider } from "../../../ui/controls.tsx";
import { Figure } from "../../../ui/figure.tsx";
import { count, percent } from "../../../ui/format.ts";
import { Tex } from "../../../ui/tex.tsx";
import { Screen } from "../screen.tsx";
import { LARGEST_SEED, LAST_BUDGET, state, update } from "../state.ts";

const WAYS = [
  { key: "orders", label: "Sampled orders", index: 0 },
  { key: "kernel", label: "KernelSHAP", index: 1 },
] as const;

function Estimates({ approach: { exact, budgets, coalitions } }: { approach: Approach }): JSX.Element {
  const now = nth(budgets, state.value.budget);
  const order = [...exact.keys()].sort((a, b) => nth(exact, a) - nth(exact, b));
  const cost = `These estimates use ${count(now.worths)} worths: ${percent(now.worths / coalitions, 1)} of all ${count(coalitions)}.`;
  return (
    <Figure title="One wine’s SHAP values" caption={`A dash is an exact value. ${cost}`}>
      <Plot
        label={`Two estimates of each exact value. ${cost}`}
        x={{ domain: [-0.7, exact.length - 0.3], title: `The ${exact.length} features, by exact value`, ticks: [] }}
        y={{ domain: spanOf(exact, 0.2), title: "SHAP value" }}
        legend={[...WAYS]}
        height={220}
      >
        {(frame) => (
          <Clipped frame={frame}>
            {order.map((feature, place) => (
              <g key={feature}>
                <path
                  d={`M${frame.x(place) - 10} ${frame.y(nth(exact, feature))}h20`}
                  stroke="var(--ink)"
                  stroke-width="2"
                />
                {WAYS.map(({ key, index }) => (
                  <Marker
                    key={key}
                    index={index}
                    x={frame.x(place) + 9 * index - 4.5}
                    y={frame.y(nth(now[key].values, feature))}
                    radius={3.5}
                  />
                ))}
              </g>
            ))}
          </Clipped>
        )}
      </Plot>
    </Figure>
  );
}

function Closing({ approach }: { approach: Approach }): JSX.Element {
  const [{ budgets, runs }, { budget, draws }] = [approach, state.value];
  return (
    <div class="stack penguins">
      <div class="row picked">
        <Slider
          label="Worths computed"
          min={0}
          max={LAST_BUDGET}
          value={budget}
          shown={count(nth(budgets, budget).worths)}
          onChange={(budget) => update({ budget })}
        />
        <button type="button" onClick={() => update({ draws: (draws + 1) % LARGEST_SEED }, "push")}>
          Draw again
        </button>
      </div>
      <div class="columns">
        <Estimates approach={approach} />
        <Figure
          title="Both errors fall"
          caption={`The typical distance from the exact values, over ${runs} runs. Both scales are logarithmic.`}
        >
          <ErrorCurves
            title="Worths computed"
            efforts={budgets.map(({ worths }) => worths)}
            now={budget}
            height={220}
            curves={WAYS.map(({ key, ...look }) => ({ ...look, errors: budgets.map((each) => each[key].error) }))}
          />
        </Figure>
      </div>
      <p class="moral">
        <b>KernelSHAP’s regression</b> fits <Tex tex="v(S) \approx v(\emptyset) + \sum_{i \in S} \varphi_i" />, with the
        weight <Tex tex="(n-1) \,/\, [\binom{n}{|S|}\,|S|\,(n-|S|)]" /> on each coalition.
      </p>
    </div>
  );
}

export function KernelScreen(): JSX.Element {
  const { draws } = state.value;
  const { value, error } = useAnswer((engine) => engine.ask("approachShap", wines, draws), [draws]);
  const intro = (
    <p>
      Each extra feature doubles the number of coalitions. A model of wines with 13 features has 8,192, and one with 30
      has a billion. So SHAP is usually estimated. One way averages over a few <b>sampled orders</b>. Another,{" "}
      <b>KernelSHAP</b>, samples coalitions and fits a weighted regression to their worths. Slide the effort up, and
      both close in on the exact values.
    </p>
  );
  return (
    <Screen title="Many features: estimate the values" intro={intro} error={error}>
      {value && <Closing approach={value} />}
    </Screen>
  );
}
