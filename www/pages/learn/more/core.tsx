// The splits that no group would walk away from.
import type { JSX } from "preact";
import type { Allocation, Splits, Stake } from "../../../engine/protocol.ts";
import { brief, canDraw, placeOf } from "../../../games/amounts.tsx";
import { inWords } from "../../../games/coalitions.tsx";
import { Segmented } from "../../../ui/controls.tsx";
import { Figure } from "../../../ui/figure.tsx";
import { useGuessed } from "../game/answers.ts";
import { StoryChoice } from "../game/game.tsx";
import { Screen } from "../screen.tsx";
import { loadStory, playerNames, update } from "../state.ts";
import { ShareTable } from "../trial.tsx";
import { Triangle } from "./triangle.tsx";

const WORDS = { cost: { verb: "pays", would: "pay" }, gain: { verb: "gets", would: "get" } };

const STAKES = [
  { value: "cost", label: "Costs to pay" },
  { value: "gain", label: "Gains to share" },
] as const;

function Standing({
  subject,
  split: { objection },
  stake,
}: {
  subject: string;
  split: Allocation;
  stake: Stake;
}): JSX.Element {
  const { would } = WORDS[stake];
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
  const { stake, surplus, guess, shapley, limits, core } = splits;
  const { verb } = WORDS[stake];
  const shape = [
    "The core is empty: whatever the split, some group does better without the rest.",
    "The core is the one green point.",
    "The core is the green line.",
  ];
  return (
    <div class="columns">
      <Figure
        title={`Every way to split ${brief(surplus)}`}
        caption={`${shape[core.length] ?? "The core is the green region."} Beyond a dashed line, some coalition would leave. Drag your guess.`}
      >
        {placeOf(surplus) > 0 && canDraw([surplus, ...limits.flat(), ...shapley.shares]) ? (
          <Triangle splits={splits} verb={verb} />
        ) : (
          <p>The triangle needs an amount to share that is above 0, and small enough to draw.</p>
        )}
      </Figure>
      <div class="card stack">
        <StoryChoice />
        <Segmented
          label="The worths are"
          value={stake}
          choices={STAKES}
          onChange={(stake) => update({ stake }, "push")}
        />
        <ShareTable
          names={playerNames.value}
          rows={{
            "Your guess": guess.shares,
            "Shapley value": shapley.shares,
          }}
        />
        <div class="stack" aria-live="polite">
          <Standing subject="Your guess" split={guess} stake={stake} />
          <Standing subject="The Shapley value" split={shapley} stake={stake} />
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
    <Screen title="The core: would anyone walk away?" intro={intro} error={error}>
      {value && <Core splits={value.splits} />}
    </Screen>
  );
}
