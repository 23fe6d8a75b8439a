// Sentences about the reader's model, which are true of it as it is now.
import { brief, isNegative } from "../../../games/amounts.tsx";
import { listed, nth } from "../../../games/lists.ts";
import type { State } from "../state.ts";
import type { ShapProps } from "./explained.ts";
import { SCENES } from "./scenes.ts";

export function isEdited({ scene, features, model, background }: State): boolean {
  const { setup } = SCENES[scene];
  return (
    JSON.stringify([features, model, background]) !== JSON.stringify([setup.features, setup.model, setup.background])
  );
}

export function storyOf(state: State, { explained, names }: Partial<ShapProps>): string {
  if (!isEdited(state)) return SCENES[state.scene].story;
  if (!explained || !names) return "This model is your own.";
  const { ignored, coefficients } = explained;
  const unused = ignored.length ? ` It ignores ${listed(ignored.map((feature) => nth(names, feature)))}.` : "";
  const last =
    coefficients.at(-1)?.exact === "0"
      ? "Its last term is 0, so each feature acts alone."
      : `Its last term is an interaction: what ${names[0]} does depends on ${names[1]}.`;
  return `This model is your own.${unused} ${last}`;
}

/** How the two kinds of SHAP value compare. */
export function contrastOf({ explained: { marginal, conditional, ignored }, names }: ShapProps): string {
  const pairs = names.map((name, feature) => ({
    name,
    feature,
    one: nth(marginal, feature),
    other: nth(conditional, feature),
  }));
  const differing = pairs.filter(({ one, other }) => one.exact !== other.exact);
  if (!differing.length) return "With these numbers, the two agree.";
  const credited = differing.find(({ feature }) => ignored.includes(feature));
  if (credited)
    return `The model ignores ${credited.name}, yet its conditional value is ${brief(credited.other)}: in this background, it tells you something about the others.`;
  const flipped = differing.find(
    ({ one, other }) => one.exact !== "0" && other.exact !== "0" && isNegative(one) !== isNegative(other),
  );
  const signs = flipped ? ` For ${flipped.name} they even differ in sign.` : "";
  return `Here they differ.${signs} With so few background rows, knowing two features can reveal the third. To see what the model itself does, go by the marginal values.`;
}
