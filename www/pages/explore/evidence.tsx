// Where CS-Shapley won and lost when we reran the paper's experiments.
import { scaleLinear } from "d3-scale";
import type { ComponentChildren, JSX } from "preact";
import { legend } from "../../charts/legend.tsx";
import { Marker } from "../../charts/palette.tsx";
import { spanOf } from "../../charts/plot.tsx";
import { Sheet } from "../../charts/sheet.tsx";
import { catalogue } from "../../engine/options.ts";
import { nth } from "../../games/lists.ts";
import { Figure } from "../../ui/figure.tsx";
import { significant } from "../../ui/format.ts";
import { METHODS } from "../compare/published.ts";
import reproduced from "../compare/reproduced.json";
import { named } from "./choices.tsx";
import { Caveat, Lesson } from "./lesson.tsx";
import { choose, link, menu, state } from "./state.ts";

interface Contest {
  title: string;
  /** For each data set, each method's score. */
  sets: Record<string, number[]>;
  measure: string;
  why: ComponentChildren;
}

const [REMOVAL, NOISE] = ["Weighted accuracy drop", "Area under the precision-recall curve"];
const UNBALANCED =
  "Data Shapley often gives its top values to one class, and removing those rows wrecks the model. CS-Shapley spreads its top values over the classes. Either can win.";

const CONTESTS: Contest[] = [
  {
    title: "Finding wrong labels, SVM",
    sets: reproduced.noise.svm,
    measure: NOISE,
    why: "This is CS-Shapley’s best case, though only one of its eight leads is beyond chance. We have not isolated why the SVM favours it.",
  },
  {
    title: "Finding wrong labels, logistic",
    sets: reproduced.noise.logistic,
    measure: NOISE,
    why: "A likely reason for this loss: with logistic regression, a wrong label harms the other classes more than its own, and CS-Shapley counts that harm for less.",
  },
  { title: "Removing top rows, SVM", sets: reproduced.removal.svm, measure: REMOVAL, why: UNBALANCED },
  { title: "Removing top rows, logistic", sets: reproduced.removal.logistic, measure: REMOVAL, why: UNBALANCED },
];

const LOOKS = METHODS.map((method) => ({
  label: named(catalogue.methods, method)?.title ?? method,
  index: catalogue.methods.findIndex(({ name }) => name === method),
}));

const winsOf = ({ sets }: Contest): number[] =>
  METHODS.map(
    (_, method) => Object.values(sets).filter((scores) => scores.indexOf(Math.max(...scores)) === method).length,
  );

function Scores({ contest: { sets, measure } }: { contest: Contest }): JSX.Element {
  const lines = Object.entries(sets);
  const draw = (width: number, height = 340) => {
    const key = legend(LOOKS, width);
    const [left, top, bottom] = [78, key.height + 4, height - 41];
    const x = scaleLinear(spanOf(Object.values(sets).flat()), [left, width - 8]);
    const marks = (
      <>
        {key.marks}
        {x.ticks(5).map((tick) => (
          <g key={tick} transform={`translate(${x(tick)} 0)`}>
            <line class="grid" y1={top} y2={bottom} />
            <text class="tick" y={bottom + 15} text-anchor="middle">
              {significant(tick)}
            </text>
          </g>
        ))}
        {lines.map(([set, scores], line) => (
          <g key={set} transform={`translate(0 ${top + ((line + 0.5) * (bottom - top)) / lines.length})`}>
            <text x={left - 10} dy="0.35em" text-anchor="end">
              {set}
            </text>
            <line class="zero" x1={x(Math.min(...scores))} x2={x(Math.max(...scores))} />
            {LOOKS.map(({ index }, method) => (
              <Marker key={index} class="outlined" index={index} x={x(nth(scores, method))} y={0} radius={6} />
            )).reverse()}
          </g>
        ))}
        <text class="axis-title" x={width / 2} y={height - 6} text-anchor="middle">
          {measure} (higher is better)
        </text>
      </>
    );
    return { height, marks };
  };
  const told = lines.map(
    ([set, scores]) => `${set}: ${LOOKS.map(({ label }, at) => `${label} ${scores[at]}`).join(", ")}`,
  );
  return <Sheet flexible label={`${measure}. ${told.join("; ")}.`} draw={draw} />;
}

const Wins = (): JSX.Element => (
  <table class="wins">
    <thead>
      <tr>
        <th scope="col">Data sets won, of 8</th>
        {LOOKS.map(({ label }) => (
          <th key={label} scope="col">
            {label}
          </th>
        ))}
      </tr>
    </thead>
    <tbody>
      {CONTESTS.map((contest, place) => (
        <tr key={contest.title} class={place === state.value.contest ? "lit" : undefined}>
          <th scope="row">
            <label class="checkbox">
              <input
                type="radio"
                name="contest"
                checked={place === state.value.contest}
                onChange={() => choose({ contest: place })}
              />
              {contest.title}
            </label>
          </th>
          {winsOf(contest).map((wins, method, all) => (
            <td key={method} class={wins === Math.max(...all) ? "ahead" : "soft"}>
              {wins}
            </td>
          ))}
        </tr>
      ))}
    </tbody>
  </table>
);

function PresetLink({ preset, children }: { preset: string; children: string }): JSX.Element {
  const drawn = { preset, ...named(menu.presets, preset)?.draw, edited: null, subject: 0 };
  return <a href={link({ step: "playground" }, drawn)}>{children}</a>;
}

export function EvidenceLesson(): JSX.Element {
  const contest = nth(CONTESTS, state.value.contest);
  return (
    <Lesson
      wide
      title="When CS-Shapley helps, and when it does not"
      intro={
        <p>
          We reran the paper’s two tests on eight of its data sets, with two classifiers. One test flips a fifth of the
          labels, and asks whether those rows get the lowest values. The other removes the highest-valued rows, and asks
          how fast accuracy falls on separate test rows. No method wins everywhere.
        </p>
      }
      notes={
        <>
          <Caveat title="See them disagree.">
            The playground has a draw where <PresetLink preset="cs-wins">CS-Shapley wins at removal</PresetLink>, and
            one where <PresetLink preset="cs-loses">it loses</PresetLink>. Each replaces your points, and Back restores
            them.
          </Caveat>
          <Caveat title="Most leads are small.">
            Each mark is a mean of three seeds, and most gaps are within the spread between seeds. The paper reports
            more wins for CS-Shapley than we found. <a href="#/manual?page=reproduction">All our figures</a> are in the
            manual.
          </Caveat>
          <Caveat title="Which should I use?">
            CS-Shapley, to learn which class a row helps or harms, and with an SVM. Data Shapley is otherwise about as
            good. Leave-one-out finds few wrong labels. <a href="#/compare">Compare</a> runs these tests on your own
            table.
          </Caveat>
        </>
      }
    >
      <div class="columns fills">
        <div class="card stack">
          <Wins />
          <p class="outcome-text" role="status">
            {contest.why}
          </p>
        </div>
        <Figure title={contest.title}>
          <Scores contest={contest} />
        </Figure>
      </div>
    </Lesson>
  );
}
