import type { JSX } from "preact";
import { Notice } from "../../../ui/notice.tsx";
import { ClassChoice, ModelChoice } from "../choices.tsx";
import { Caveat, Inside, Lesson, Outside, PlaygroundLink } from "../lesson.tsx";
import { className, engine, state } from "../state.ts";
import { useLatest } from "../use-latest.ts";
import { useScene } from "../use-scene.ts";
import { MeansFigure } from "./means-figure.tsx";
import { type Played, playedTo } from "./moment.ts";
import { Narration } from "./narration.tsx";
import { Player } from "./player.tsx";
import { ArrivalsFigure, PathFigure } from "./round-figures.tsx";

export function RoundLesson(): JSX.Element {
  const { model, subject, round, moment } = state.value;
  const scene = useScene();
  const { value, error, stale } = useLatest(
    async (signal): Promise<Played | undefined> => {
      if (!scene) return undefined;
      const replay = await engine.work(signal, "replayRound", scene, { model }, subject, round);
      return { scene, subject, round, replay };
    },
    [scene, model, subject, round],
  );
  const now = value && playedTo(value, moment);
  return (
    <Lesson
      title="How a point gets its value"
      stale={stale}
      intro={
        <>
          <p>
            With many points, values are estimated in random <em>rounds</em>. A round first draws an environment, by
            tossing a coin for each point of the other classes.
          </p>
          <p>
            Then the points of class {className(subject)} arrive in a random order. Each moves the boundary, and is
            credited with the change in the class-wise score: its <em>marginal contribution</em>.
          </p>
          <p>
            A point’s value is its mean contribution over many rounds, scaled so that the class’s values add up to its{" "}
            <Inside />. These points are from <PlaygroundLink />.
          </p>
        </>
      }
      notes={
        <Caveat title="Even good points lower out-of-class accuracy.">
          With two classes, the environment alone predicts only the other class, and so gets all of it right. From there{" "}
          <Outside /> can only fall, and most points that arrive lower it a little.
        </Caveat>
      }
    >
      {error && <Notice>{error}</Notice>}
      {now && (
        <>
          <div>
            <Player now={now} />
            <Narration now={now} />
          </div>
          <div class="round fills">
            <ArrivalsFigure now={now} />
            <PathFigure now={now} />
            <MeansFigure now={now} />
          </div>
        </>
      )}
      <div class="controls setup">
        <ClassChoice label="The class that plays" />
        <ModelChoice />
      </div>
    </Lesson>
  );
}
