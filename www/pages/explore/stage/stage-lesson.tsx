// The whole idea on one screen: a point to drag, what it changes by class, and where that leads on the contours.

import type { JSX } from "preact";
import { ClassBars } from "../../../effects/class-bars.tsx";
import { ContourArrows } from "../../../effects/contour-arrows.tsx";
import { inPoints } from "../../../effects/mean-effect.tsx";
import { defaults } from "../../../engine/options.ts";
import type { Newcomer } from "../../../engine/protocol.ts";
import { Figure } from "../../../ui/figure.tsx";
import { signed } from "../../../ui/format.ts";
import { Tex } from "../../../ui/tex.tsx";
import { Caveat, Inside, Lesson, Outside } from "../lesson.tsx";
import { PAIR_NAMES } from "../pair/search.tsx";
import { choose, className, engine, menu, state, update } from "../state.ts";
import { useLatest } from "../use-latest.ts";
import { StagePoints } from "./stage-points.tsx";
import { accuracyOf, Verdict } from "./verdict.tsx";

/** In points of accuracy. */
const USUAL_BAR = 6;
const USUAL_REACH = 9;

export function StageLesson(): JSX.Element {
  const places = state.value.newcomers ?? [menu.firstPlace];
  const { value: staged, stale } = useLatest(() => engine.ask("joinStage", places), [places.join()]);
  const [first = menu.firstPlace, second] = places;
  const pin = async () => choose({ newcomers: second ? [first] : [first, await engine.ask("twinOf", first)] });
  const move = (row: number, x: number, y: number) => update({ newcomers: places.with(row, [x, y]) });
  const effect = (newcomer: Newcomer, index: number) => ({
    heading: `${PAIR_NAMES[index]}: accuracy ${accuracyOf(newcomer)}`,
    byClass: newcomer.byClass.map(inPoints),
  });
  const arrow = ({ change }: Newcomer, index: number) => ({ ...change, name: PAIR_NAMES[index] ?? "" });
  return (
    <Lesson
      wide
      title="A point is worth more when it helps its own class"
      intro={null}
      notes={
        <>
          <Caveat title="What is counted.">
            A logistic regression learns from the {menu.stage.train.length} large marks, and is scored on the{" "}
            {menu.stage.dev.length} small <em>dev</em> points. Each new point joins those training points alone.
          </Caveat>
          <Caveat title="What worth is.">
            Accuracy is <Inside /> + <Outside />: the dev points that are right in the new point’s class, and outside
            it. CS-Shapley uses <Tex tex="v = a_\text{in} \cdot e^{\,a_\text{out}}" /> instead.
          </Caveat>
          <Caveat title="One set of many.">
            This is what a point adds to one training set. Its CS-Shapley value is a mean over all of them, as the next
            lessons show.
          </Caveat>
        </>
      }
    >
      {staged && (
        <>
          <div class="stage fills" data-values={stale ? "stale" : "final"}>
            <Figure
              title="1. Add a training point"
              caption="The boundary leaves the dashed line. Of the small, held-out dev points, ringed ones become correct and crossed ones wrong."
            >
              <StagePoints staged={staged} places={places} onMove={move} />
            </Figure>
            <Figure title="2. Count by class" caption="Accuracy adds the two bars, and forgets which was which.">
              <ClassBars
                effects={staged.newcomers.map(effect)}
                names={[0, 1].map(className)}
                own={0}
                write={(points) => signed(points, 0)}
                title={`Change in correct points, of ${menu.stage.dev.length}`}
                reach={USUAL_BAR}
              />
            </Figure>
            <Figure
              title="3. Worth favours the own class"
              caption={
                <>
                  Solid lines join equal scores, own × <var>e</var>
                  <sup>other</sup>. A point’s worth is how far its arrow climbs them.
                </>
              }
            >
              <ContourArrows
                from={staged.before}
                fromName="before"
                moves={staged.newcomers.map(arrow)}
                base={defaults.base}
                reach={USUAL_REACH / 100}
              />
            </Figure>
          </div>
          <div class="stage-foot">
            <p class="outcome-text" role="status">
              <Verdict newcomers={staged.newcomers} />
            </p>
            <button type="button" class={second ? undefined : "primary"} onClick={pin}>
              {second ? "Unpin j" : "Pin a second point"}
            </button>
          </div>
        </>
      )}
    </Lesson>
  );
}
