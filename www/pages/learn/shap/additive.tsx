// SHAP's additive explanation model, with the reader's numbers in it.
import type { JSX } from "preact";
import { brief, texBracketed, texBrief } from "../../../games/amounts.tsx";
import { EVERYONE, has, inWords } from "../../../games/coalitions.tsx";
import { nth } from "../../../games/lists.ts";
import { texResult } from "../../../games/walkthrough/derivation.ts";
import { Checkbox } from "../../../ui/controls.tsx";
import { Tex, texText } from "../../../ui/tex.tsx";
import { state, update } from "../state.ts";
import type { ShapProps } from "./explained.ts";

const VALUE_FUNCTIONS = {
  marginal: {
    tex: "E[f(x_S, X_\\text{rest})]",
    reading: "The features in S are held at x’s cells, and the rest, X, come from each background row in turn.",
  },
  conditional: {
    tex: "E[f(X) \\mid X_S = x_S]",
    reading: "It is taken over the background rows X that agree with x on the features in S.",
  },
};

function remark({ explained: { lesson, additive, setup }, names }: ShapProps, on: number): string {
  const [worth, sum] = [nth(lesson.worths, on), nth(additive, on)];
  if (on === 0) return "With every switch off, g gives the base value: the average prediction.";
  if (on === EVERYONE)
    return `With every switch on, g gives ${brief(sum)}, which is the model’s own prediction for row ${setup.row + 1}.`;
  const knowing = `Knowing only ${inWords(on, names)}, you would expect ${brief(worth)}`;
  return worth.exact === sum.exact
    ? `${knowing}, just as g says.`
    : `${knowing}, and g says ${brief(sum)}. They differ because g gives each feature one number, whatever else is known. They must agree only with every switch on, or every switch off.`;
}

export function Additive({ explained, names }: ShapProps): JSX.Element {
  const { known } = state.value;
  const { lesson, additive, setup } = explained;
  const sum = (factor: (feature: number) => string) =>
    [
      texBrief(nth(lesson.worths, 0)),
      ...explained[setup.expectation].map((value, feature) => texBracketed(value) + factor(feature)),
    ].join(" + ");
  const switches = names.map((_, feature) => Number(has(known, feature)));
  const { tex, reading } = VALUE_FUNCTIONS[setup.expectation];
  const lines = [
    ["In general", "g(z') = \\varphi_0 + \\varphi_1 z'_1 + \\varphi_2 z'_2 + \\varphi_3 z'_3"],
    [
      `Each φ is a Shapley value of the ${setup.expectation} value function`,
      `v(S) = ${tex}, \\quad \\varphi_0 = v(\\emptyset)`,
    ],
    [`For row ${setup.row + 1}`, `g(z') = ${sum((feature) => `\\,z'_{${texText(nth(names, feature))}}`)}`],
    [
      "With your switches",
      `g(${switches}) = ${sum((feature) => ` \\cdot ${switches[feature]}`)} = ${texResult(nth(additive, known))}`,
    ],
  ] as const;
  return (
    <div class="columns lopsided">
      <dl class="card written">
        {lines.map(([title, tex]) => (
          <div key={title}>
            <dt>{title}</dt>
            {/* biome-ignore lint/a11y/noNoninteractiveTabindex: on a phone it scrolls */}
            <dd class="scrolls" tabIndex={0}>
              <Tex large tex={tex} />
            </dd>
          </div>
        ))}
      </dl>
      <div class="card stack">
        <fieldset class="field">
          <legend>Switch on the features that you know</legend>
          <div class="row">
            {names.map((name, feature) => (
              <Checkbox
                key={feature}
                label={name}
                value={has(known, feature)}
                onChange={() => update({ known: known ^ (1 << feature) }, "push")}
              />
            ))}
          </div>
        </fieldset>
        <p class="story" aria-live="polite">
          {remark({ explained, names }, known)}
        </p>
        <p class="soft">Here f is your model, x is the explained row, and E is an average. {reading}</p>
      </div>
    </div>
  );
}
