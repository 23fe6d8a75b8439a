import type { JSX } from "preact";
import { Sheet } from "../../../charts/sheet.tsx";
import type { DevSide } from "../../../engine/protocol.ts";
import { Slider } from "../../../ui/controls.tsx";
import { Figure } from "../../../ui/figure.tsx";
import { fixed } from "../../../ui/format.ts";
import { Tex } from "../../../ui/tex.tsx";
import { ClassChoice, FunctionChoices } from "../choices.tsx";
import { Caveat, Lesson, PlaygroundLink } from "../lesson.tsx";
import { className, engine, state, update } from "../state.ts";
import { useLatest } from "../use-latest.ts";
import { useScene } from "../use-scene.ts";

const GAP = 18;

/** The side's dev points in a row, filled where the model is right, and parted at the cut. */
function Strip({ side: { whole, parts } }: { side: DevSide }): JSX.Element {
  const cut = parts[0].verdicts.length;
  const [first, second] = parts.map(({ correct, verdicts }) => `${correct} of ${verdicts.length} right`);
  const draw = (width: number) => {
    const step = (width - GAP) / whole.verdicts.length;
    const marks = (
      <>
        {whole.verdicts.map((right, index) => (
          <circle
            key={index}
            class={right ? "dev-row right" : "dev-row"}
            cx={(index + 0.5) * step + (index < cut ? 0 : GAP)}
            cy="14"
            r={Math.min(8, 0.38 * step)}
          />
        ))}
        <line class="turning" x1={cut * step + GAP / 2} x2={cut * step + GAP / 2} y2="28" />
        <text y="43">First part: {first}</text>
        <text x={width} y="43" text-anchor="end">
          Second: {second}
        </text>
      </>
    );
    return { height: 48, marks };
  };
  return <Sheet label={`The first part has ${first}, and the second has ${second}.`} draw={draw} />;
}

interface SideProps {
  title: string;
  side: DevSide;
  devRows: number;
  name: "f" | "g";
  cut: number;
  onCut(share: number): void;
}

function SideFigure({ title, side, devRows, name, cut, onCut }: SideProps): JSX.Element {
  const { whole, parts, combined, agrees } = side;
  const join = name === "f" ? " + " : " \\cdot ";
  const term = ({ correct }: { correct: number }) => `${name}(${correct}/${devRows})`;
  const rows = whole.verdicts.length;
  return (
    <Figure title={title}>
      <Strip side={side} />
      <Slider
        label={`Where to cut ${name === "f" ? "the class" : "the others"}`}
        min={0}
        max={rows}
        value={Math.round(cut * rows)}
        shown={`after ${parts[0].verdicts.length} of ${rows}`}
        onChange={(cut) => onCut(cut / rows)}
      />
      <p class="sum-line">
        <Tex
          tex={`${parts.map(term).join(join)} = ${parts.map(({ score }) => fixed(score, 3)).join(join)} = ${fixed(combined, 3)}`}
        />
        <span>
          <b class={agrees ? "helpful" : "harmful"}>{agrees ? "the same as" : "which is not"}</b>{" "}
          <Tex tex={`${term(whole)} = ${fixed(whole.score, 3)}`} />
        </span>
      </p>
    </Figure>
  );
}

export function SplitLesson(): JSX.Element {
  const { model, subject, insideCut, outsideCut, f, g } = state.value;
  const scene = useScene();
  const { value: split, stale } = useLatest(
    async () => scene && engine.ask("splitDevSet", scene, { model }, subject, [insideCut, outsideCut], f, g),
    [scene, model, subject, insideCut, outsideCut, f, g],
  );
  return (
    <Lesson
      title="Second, splitting the dev set changes nothing"
      stale={stale}
      intro={
        <>
          <p>
            The second condition on <Tex tex="f(a_\text{in}) \cdot g(a_\text{out})" />: score the dev set in parts, put
            them together, and get the same score.
          </p>
          <p>
            The scores of the class’s two parts should <b>add up</b>. The other classes only scale that score, so their
            two parts should <b>multiply</b>, like one discount after another.
          </p>
          <p>
            Move the cuts: the parts change, and the whole does not. Then choose another <var>f</var> or <var>g</var>.
          </p>
        </>
      }
      notes={
        <Caveat title="What the circles are.">
          The dev points of <PlaygroundLink />, filled where the model trained on all its points is right.
        </Caveat>
      }
    >
      <div class="row">
        <ClassChoice label="Class" />
        <FunctionChoices />
      </div>
      {split && scene && (
        <>
          <div class="sides">
            <SideFigure
              title={`Additivity: the dev points of class ${className(subject)}`}
              side={split.inside}
              devRows={scene.dev.length}
              name="f"
              cut={insideCut}
              onCut={(insideCut) => update({ insideCut })}
            />
            <SideFigure
              title="Multiplication: all the other dev points"
              side={split.outside}
              devRows={scene.dev.length}
              name="g"
              cut={outsideCut}
              onCut={(outsideCut) => update({ outsideCut })}
            />
          </div>
          <p class="card outcome-text" role="status">
            The score on the whole dev set is <b>{fixed(split.whole, 3)}</b>. Put together from its four parts, it is{" "}
            <b class={split.inside.agrees && split.outside.agrees ? "helpful" : "harmful"}>
              {fixed(split.fromParts, 3)}
            </b>
            .
          </p>
        </>
      )}
    </Lesson>
  );
}
