import type { JSX } from "preact";
import { defaults } from "../../../engine/options.ts";
import type { TwoMoves } from "../../../engine/protocol.ts";
import { Slider } from "../../../ui/controls.tsx";
import { Figure } from "../../../ui/figure.tsx";
import { fixed, percent } from "../../../ui/format.ts";
import { Tex } from "../../../ui/tex.tsx";
import { Caveat, Inside, Lesson, WhatPriorityPromises } from "../lesson.tsx";
import { engine, LONE_SKILLS, state, update } from "../state.ts";
import { useLatest } from "../use-latest.ts";
import { useContours, ValuePlane, WHOLE_PLANE } from "../value-plane.tsx";

const MODEL_NAMES = ["P", "Q"];
const REACH: [number, number] = [LONE_SKILLS.own.max, LONE_SKILLS.others.max];

function Judgement({ moves, part }: { moves: TwoMoves; part: "worth" | "accuracy" }): JSX.Element {
  const classwise = part === "worth";
  const lines = useContours(classwise ? defaults.base : undefined, WHOLE_PLANE);
  const leader = classwise ? moves.byWorth : moves.byAccuracy;
  const verdict = leader === null ? "A tie" : `${MODEL_NAMES[leader]} wins`;
  const scores = moves.changes
    .map((model, index) => `${MODEL_NAMES[index]} scores ${fixed(model[part], 2)}`)
    .join(" and ");
  const lesson = classwise
    ? "Any model that gets none of the class right scores 0: that is the thick line."
    : "The contours reach the vertical axis (circled), so a model can score well and get none of the class right.";
  const meetings = lines.flatMap(
    ({ level, points }) => (level > 0 && points.find(([inside]) => inside <= 0)?.[1]) || [],
  );
  return (
    <Figure
      title={`${classwise ? "Class-wise score" : "Plain accuracy"}: ${verdict}`}
      caption={
        <>
          <b>{scores}.</b> {lesson}
        </>
      }
    >
      <ValuePlane label={`${scores}. ${lesson}`} view={WHOLE_PLANE} lines={lines} reach={REACH} tallest={340}>
        {({ x, y }) => (
          <>
            {classwise && <line class="zero-contour" x1={x(0)} x2={x(0)} y1={y(0)} y2={y(1)} />}
            {meetings.map((outside) => (
              <circle key={outside} class="meeting" cx={x(0)} cy={y(outside)} r="4" />
            ))}
            {moves.changes.map(({ inside, outside }, index) => (
              <g key={MODEL_NAMES[index]} transform={`translate(${x(inside)} ${y(outside)})`}>
                <circle class="outlined" r="7" />
                <text class="halo callout" x="9" y="-9">
                  {MODEL_NAMES[index]}
                </text>
              </g>
            ))}
          </>
        )}
      </ValuePlane>
    </Figure>
  );
}

export function PriorityLesson(): JSX.Element {
  const { ownOnly, othersOnly } = state.value;
  const { value: moves } = useLatest(
    () => engine.ask("compareMoves", [0, 0], [ownOnly, 0], [0, othersOnly], defaults.base),
    [ownOnly, othersOnly],
  );
  return (
    <Lesson
      title="Why this score? First, the class has priority"
      intro={
        <>
          <p>
            Take any score of the form <Tex tex="f(a_\text{in}) \cdot g(a_\text{out})" />, and ask two things of it.
          </p>
          <p>
            The first is <b>priority</b>. Model P gets a little of the class right and nothing else. Model Q gets the
            other classes right and none of this one. For this class, P must score higher, however small its <Inside />:
          </p>
          <p class="formula">
            <Tex large tex="f(a_\text{in}) \cdot g(0) > f(0) \cdot g(1)" />
          </p>
        </>
      }
      notes={
        <>
          <Caveat title="Theorem 1.">
            With priority, a model that gets none of the class right must score 0. If it scored any more, it would beat
            a P whose in-class accuracy is small enough.
          </Caveat>
          <WhatPriorityPromises />
          <Caveat title="Why the sliders stop.">
            Here the class is {percent(REACH[0])} of the dev points, so every real model lies in the dashed rectangle.
          </Caveat>
        </>
      }
    >
      <div class="row">
        <Slider
          label="P’s in-class accuracy"
          {...LONE_SKILLS.own}
          value={ownOnly}
          shown={fixed(ownOnly, 2)}
          onChange={(ownOnly) => update({ ownOnly })}
        />
        <Slider
          label="Q’s out-of-class accuracy"
          {...LONE_SKILLS.others}
          value={othersOnly}
          shown={fixed(othersOnly, 2)}
          onChange={(othersOnly) => update({ othersOnly })}
        />
      </div>
      {moves && (
        <div class="columns fills">
          <Judgement moves={moves} part="worth" />
          <Judgement moves={moves} part="accuracy" />
        </div>
      )}
    </Lesson>
  );
}
