import type { JSX } from "preact";
import type { Counterexample, FunctionTrial } from "../../../engine/protocol.ts";
import { Figure } from "../../../ui/figure.tsx";
import { significant } from "../../../ui/format.ts";
import { Tex } from "../../../ui/tex.tsx";
import { FunctionChoices, named } from "../choices.tsx";
import { Caveat, Lesson, onShow, WhatPriorityPromises } from "../lesson.tsx";
import { engine, menu, state } from "../state.ts";
import { useLatest } from "../use-latest.ts";
import { ValuePlane, WHOLE_PLANE } from "../value-plane.tsx";
import { Proof } from "./proof.tsx";

interface Property {
  name: Exclude<keyof FunctionTrial, "contours">;
  title: string;
  meaning: string;
  relation: string;
  sides(a: string, b: string): [string, string];
}

const PROPERTIES: Property[] = [
  {
    name: "priority",
    title: "Priority",
    meaning: "Some right answers in the class beat none.",
    relation: ">",
    sides: (a) => [`f(${a}) \\cdot g(0)`, "f(0) \\cdot g(1)"],
  },
  {
    name: "additivity",
    title: "Additivity",
    meaning: "The scores of the class’s two parts add up.",
    relation: "=",
    sides: (a, b) => [`f(${a} + ${b})`, `f(${a}) + f(${b})`],
  },
  {
    name: "discounting",
    title: "Multiplication",
    meaning: "The factors of the others’ two parts multiply.",
    relation: "=",
    sides: (a, b) => [`g(${a} + ${b})`, `g(${a}) \\cdot g(${b})`],
  },
  {
    name: "rising",
    title: "Other classes count",
    meaning: "Doing better on the others raises the score.",
    relation: ">",
    sides: (a, b) => [`g(${a} + ${b})`, `g(${a})`],
  },
];

function Finding({
  property: { title, meaning, relation, sides },
  against,
}: {
  property: Property;
  against: Counterexample | null;
}): JSX.Element {
  const [left, right] = against ? sides(significant(against.a), significant(against.b)) : [];
  return (
    <li class={against ? "card failed" : "card"}>
      <b>
        {title}: <span class={against ? "harmful" : "helpful"}>{against ? "fails" : "holds"}</span>
      </b>
      <span class="soft small">{meaning}</span>
      <Tex tex={sides("a", "b").join(` ${relation} `)} />
      {against && (
        <span class="counterexample">
          Here <Tex tex={`${left} = ${significant(against.left, 4)}`} /> and{" "}
          <Tex tex={`${right} = ${significant(against.right, 4)}`} />.
        </span>
      )}
    </li>
  );
}

export function FunctionsLesson(): JSX.Element {
  const { f, g } = state.value;
  const { value: trial } = useLatest(() => engine.ask("tryFunctions", f, g), [f, g]);
  const chosen = `f(x) = ${named(menu.insideFactors, f)?.formula} and g(x) = ${named(menu.outsideFactors, g)?.formula}`;
  return (
    <Lesson
      title="Only this score meets the conditions"
      intro={
        <>
          <p>
            Choose another <var>f</var> or <var>g</var>. Each property is tried on a grid of accuracies, and where one
            fails you get the numbers.
          </p>
          <p>
            <b>Theorem 2</b> says that only a straight line through 0, times an exponential, has them all:
          </p>
          <p class="formula">
            <Tex large tex="v = k \cdot a_\text{in} \cdot c^{\,a_\text{out}}" />
          </p>
          <p>
            with <Tex tex="k > 0" /> and <Tex tex="c > 1" />. Normalisation cancels <var>k</var>, so <var>c</var> is the
            one real choice.
          </p>
        </>
      }
      notes={
        <>
          <WhatPriorityPromises />
          <Caveat title="The fourth property is needed.">
            A constant <var>g</var> passes the first three by ignoring the other classes. The theorem holds only if{" "}
            <var>g</var> strictly rises.
          </Caveat>
        </>
      }
    >
      {onShow("functions") && <FunctionChoices />}
      {trial && onShow("functions") && (
        <div class="columns fills functions">
          <Figure title="Contours of f · g" caption={`With ${chosen}.`}>
            <ValuePlane
              label={`Contours of f times g, with ${chosen}.`}
              view={WHOLE_PLANE}
              lines={trial.contours}
              tallest={340}
            />
          </Figure>
          <ul class="findings" aria-live="polite">
            {PROPERTIES.map((property) => (
              <Finding key={property.name} property={property} against={trial[property.name]} />
            ))}
          </ul>
        </div>
      )}
      {onShow("proof") && <Proof />}
    </Lesson>
  );
}
