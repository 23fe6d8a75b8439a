// Three sources are a three-player game. Its place is kept here and not in the address, since it comes from a file.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { SourcesResult } from "../../../engine/protocol.ts";
import { Walkthrough } from "../../../games/walkthrough/walkthrough.tsx";
import { useGames } from "../../../shell/games.ts";
import { briefNames } from "../values/rows.ts";

interface Props {
  result: SourcesResult;
  player: number;
  onPlayer(player: number): void;
}

export function SourcesWalkthrough({ result, player, onPlayer }: Props): JSX.Element | null {
  const [step, setStep] = useState(0);
  const { value: lesson } = useGames((games) => games.ask("solveScores", Float64Array.from(result.worths)), [result]);
  if (!lesson) return null;
  return (
    <section class="stack game-working" aria-labelledby="working-title">
      <div>
        <h3 id="working-title" class="flush">
          The working
        </h3>
        <p class="soft flush">
          {result.areAnnotators
            ? "The worth of a coalition of annotators is the score of the model that learns their majority labels, less the rows on which they tie. With nobody, it is the score of guessing."
            : "The worth of a coalition of sources is the score of the model that learns from their rows. With no source, it is the score of guessing."}
        </p>
      </div>
      <Walkthrough
        lesson={lesson}
        names={briefNames(result.sources.map(({ name }) => name))}
        at={{ player, step }}
        onMove={(to) => {
          onPlayer(to.player);
          setStep(to.step);
        }}
      />
    </section>
  );
}
