// From the six orders to the textbook's formula.
import type { JSX } from "preact";
import type { Lesson } from "../../../engine/protocol.ts";
import { texBracketed, texBrief, texExact } from "../../../games/amounts.tsx";
import { inWords, playerChoices, texSet, texWorth } from "../../../games/coalitions.tsx";
import { nth } from "../../../games/lists.ts";
import { GENERAL_SUM, texResult, texValueOf } from "../../../games/walkthrough/derivation.ts";
import { LoneCube } from "../../../games/walkthrough/walkthrough.tsx";
import { Segmented } from "../../../ui/controls.tsx";
import { Tex } from "../../../ui/tex.tsx";
import { LinkedWalkthrough } from "../linked-walkthrough.tsx";
import { Screen } from "../screen.tsx";
import { playerNames, state, update } from "../state.ts";
import { useLesson } from "./answers.ts";

export function WalkthroughScreen(): JSX.Element {
  const { value: lesson, error } = useLesson();
  const intro = (
    <p>
      Follow one player through the six orders, and see how they turn into a formula. Step with <b>Next</b>, or the{" "}
      <kbd>→</kbd> and <kbd>←</kbd> keys. Point at an order, or at an edge of the cube, to find it in the other views.
    </p>
  );
  return (
    <Screen title="One player’s share, step by step" intro={intro} error={error}>
      {lesson && <LinkedWalkthrough lesson={lesson} names={playerNames.value} walk="gameWalk" />}
    </Screen>
  );
}

export function CubeScreen(): JSX.Element {
  const { value: lesson, error } = useLesson();
  return (
    <Screen
      title="Every coalition at once"
      intro={<p>The eight coalitions are the corners of a cube.</p>}
      error={error}
    >
      {lesson && <LoneCube lesson={lesson} names={playerNames.value} {...state.value.gameWalk} />}
    </Screen>
  );
}

function Reading({ lesson, names }: { lesson: Lesson; names: string[] }): JSX.Element {
  const { gameWalk } = state.value;
  const name = nth(names, gameWalk.player);
  const { terms, value } = nth(lesson.walkthroughs, gameWalk.player);
  const { before, after, marginal, weight } = nth(terms, 1);
  const sum = terms.map((term) => `${texExact(term.weight)} \\cdot ${texBracketed(term.marginal)}`).join(" + ");
  const parts = [
    [
      "\\textstyle\\sum_{S \\subseteq N \\setminus \\{i\\}}",
      `Add one term for each coalition S of the other players. N is everyone, i is ${name}, ∖ means “without”, and ⊆ “is part of”.`,
      terms.map((term) => texSet(term.before, names)).join(",\\ \\allowbreak "),
    ],
    [
      "v(S \\cup \\{i\\}) - v(S)",
      `The marginal contribution: the worth of S with (∪) ${name}, less its worth without. Take S to be ${inWords(before, names)}.`,
      `${texWorth(after, names)} - ${texWorth(before, names)} = ${texBrief(marginal)}`,
    ],
    [
      "\\frac{|S|!\\,(n-|S|-1)!}{n!}",
      `The weight: the share of orders in which ${name} finds just S there. |S| is its size, n counts all the players, and 3! is 3 × 2 × 1, the ways to line up three.`,
      `\\frac{1!\\,(3-1-1)!}{3!} = ${texExact(weight)}`,
    ],
    ["\\varphi_i", "The Shapley value: the four terms, added.", `${texValueOf(name)} = ${sum} = ${texResult(value)}`],
  ] as const;
  return (
    <div class="card stack">
      <p class="display">
        <Tex large tex={`\\varphi_i = ${GENERAL_SUM}`} />
      </p>
      <Segmented
        label="Whose value"
        value={gameWalk.player}
        choices={playerChoices(names)}
        onChange={(player) => update({ gameWalk: { ...gameWalk, player } }, "push")}
      />
      <dl class="glossary">
        {parts.map(([symbol, meaning, example]) => (
          <div key={symbol}>
            <dt>
              <Tex large tex={symbol} />
            </dt>
            <dd>{meaning}</dd>
            {/* biome-ignore lint/a11y/noNoninteractiveTabindex: on a phone it scrolls */}
            <dd class="scrolls" tabIndex={0}>
              <Tex large tex={example} />
            </dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

export function FormulaScreen(): JSX.Element {
  const { value: lesson, error } = useLesson();
  const intro = (
    <p>
      This is how the textbooks write that same average, for any number of players. With three, the weights are always ⅓
      for arriving first, ⅙ for each way of arriving second, and ⅓ for arriving last.
    </p>
  );
  return (
    <Screen title="Reading the formula" intro={intro} error={error}>
      {lesson && <Reading lesson={lesson} names={playerNames.value} />}
    </Screen>
  );
}
