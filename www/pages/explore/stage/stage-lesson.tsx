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
  const places = state.value.newcomers;
  const { value: staged, stale } = useLatest(() => engine.ask("joinStage", places), [places.join()]);
  const [first = menu.firstPlace, second] = places;
  const isMisplaced = String(first) === String(menu.wrongPlace);
  const pin = async () => choose({ newcomers: second ? [first] : [first, await engine.ask("twinOf", first)] });
  const move = (row: number, x: number, y: number, how?: "push") =>
    update({ newcomers: places.with(row, [x, y]) }, how);
  const effect = (newcomer: Newcomer, index: number) => ({
    heading: `${PAIR_NAMES[index]}: accuracy ${accuracyOf(newcomer)}`,
    byClass: newcomer.byClass.map(inPoints),
  });
  const arrow = ({ change }: Newcomer, index: number) => ({ ...change, name: PAIR_NAMES[index] ?? "" });
  return (
    <Lesson
      wide
      title="CS-Shapley asks whether a point helps its own class"
      intro={null}
      notes={
        <>
          <Caveat title="The model.">
            A logistic regression learns from the {menu.stage.train.length} large marks, and is scored on the{" "}
            {menu.stage.dev.length} small ones: the <em>dev points</em>, or validation set. Each new point is added to
            the large marks by itself.
          </Caveat>
          <Caveat title="The class-wise score.">
            Accuracy is <Inside /> + <Outside />: the dev points that are right inside the new point’s class, and
            outside it. CS-Shapley’s value function scores a model by <Tex tex="a_\text{in} \cdot e^{\,a_\text{out}}" />{" "}
            instead.
          </Caveat>
          <Caveat title="One training set of many.">
            This is a point’s contribution to one training set. Its value is an average over all of them. We chose this
            one to be clear: in many, a wrong label hurts only the other class.
          </Caveat>
        </>
      }
    >
      {staged && (
        <>
          <div class="stage fills" data-values={stale ? "stale" : "final"}>
            <Figure
              title="1. Add a training point"
              caption="The model’s boundary moves from the dashed line to the solid one. Ringed dev points are now right, and crossed ones now wrong."
            >
              <StagePoints staged={staged} places={places} onMove={move} />
            </Figure>
            <Figure
              title="2. Count each class"
              caption="Accuracy is the sum of the two bars. It cannot tell which class gained."
            >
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
              title="3. Weigh its own class more"
              caption="Each solid line joins models with the same class-wise score. The score rises faster to the right than upwards."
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
            <div class="row">
              <button
                type="button"
                onClick={() => choose({ newcomers: [isMisplaced ? menu.firstPlace : menu.wrongPlace] })}
              >
                {isMisplaced ? "Put i back" : "Put i among class B"}
              </button>
              <button type="button" class={second ? undefined : "primary"} onClick={pin}>
                {second ? "Remove j" : "Add a second point"}
              </button>
            </div>
          </div>
        </>
      )}
    </Lesson>
  );
}
