// The splits that no group would walk away from.
import type { JSX } from "preact";
import type { Allocation, Splits } from "../../../engine/protocol.ts";
import { brief, canDraw, placeOf } from "../../../games/amounts.tsx";
import { inWords } from "../../../games/coalitions.tsx";
import { Figure } from "../../../ui/figure.tsx";
import { useGuessed } from "../game/answers.ts";
import { loadStory, StoryChoice } from "../game/game.tsx";
import { STORIES } from "../game/stories.ts";
import { Screen } from "../screen.tsx";
import { playerNames, state } from "../state.ts";
import { ShareTable } from "../trial.tsx";
import { Triangle } from "./triangle.tsx";

const WORDS = { cost: { verb: "pays", would: "pay" }, gain: { verb: "gets", would: "get" } };

function Standing({ subject, split: { objection } }: { subject: string; split: Allocation }): JSX.Element {
  const { would } = WORDS[STORIES[state.value.story].stake];
  return (
    <p>
      <b class={objection ? "harmful" : "helpful"}>
        {subject} is {objection ? "outside" : "in"} the core.
      </b>{" "}
      {objection &&
        `${inWords(objection.group, playerNames.value)} would ${would} ${brief(objection.share)} here, but ${brief(objection.alone)} without the rest.`}
    </p>
  );
}

function Core({ splits }: { splits: Splits }): JSX.Element {
  const { surplus, guess, shapley, limits, core } = splits;
  const { verb } = WORDS[STORIES[state.value.story].stake];
  const shape = [
    "The core is empty: whatever the split, some group does better without the rest.",
    "The core is the one green point.",
    "The core is the green line.",
  ];
  return (
    <div class="columns">
      <Figure
        title={`Every way to split ${brief(surplus)}`}
        caption={`${shape[core.length] ?? "The core is the green region."} Any dashed line marks where a group would start to leave. Drag your guess, or use the arrow keys.`}
      >
        {placeOf(surplus) > 0 && canDraw([surplus, ...limits.flat(), ...shapley.shares]) ? (
          <Triangle splits={splits} verb={verb} />
        ) : (
          <p>The triangle needs an amount to share that is above 0, and small enough to draw.</p>
        )}
      </Figure>
      <div class="card stack">
        <StoryChoice />
        <ShareTable
          names={playerNames.value}
          rows={{
            "Your guess": guess.shares,
            "Shapley value": shapley.shares,
          }}
        />
        <div class="stack" aria-live="polite">
          <Standing subject="Your guess" split={guess} />
          <Standing subject="The Shapley value" split={shapley} />
        </div>
        <div class="screen-only">
          <button type="button" onClick={() => loadStory(core.length ? "majority" : "taxi")}>
            {core.length ? "See a game whose core is empty" : "Go back to the taxi"}
          </button>
        </div>
      </div>
    </div>
  );
}

export function CoreScreen(): JSX.Element {
  const { value, error } = useGuessed();
  const intro = (
    <p>
      Each point of the triangle is a split: the nearer to a player’s corner, the larger that player’s share. A split is
      in the <b>core</b> if no player or pair would do better by leaving the others. The Shapley value need not be in
      the core, though for a shared taxi it always is.
    </p>
  );
  return (
    <Screen title="Would anyone walk away?" intro={intro} error={error}>
      {value && <Core splits={value.splits} />}
    </Screen>
  );
}
