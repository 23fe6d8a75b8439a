// Would more data help, and of which class?
import type { JSX } from "preact";
import { Curves } from "../../charts/curves.tsx";
import { Tag } from "../../charts/palette.tsx";
import { spanOf } from "../../charts/plot.tsx";
import type { GrowthResult, LearningCurve } from "../../engine/protocol.ts";
import { Figure } from "../../ui/figure.tsx";
import { count, percent, plural, signed } from "../../ui/format.ts";
import { inFull, verdictOn } from "../../words/verdicts.ts";
import { scoreOf, titleOf } from "../../workspace/settings-fields.tsx";
import { kindOfRows } from "./label.tsx";
import { choices, type Shown } from "./state.ts";

const drawn = ({ curve, low, high }: LearningCurve) => ({
  curve,
  band: low.map((end, step): [number, number] => [end, high[step] ?? end]),
});

function gainText({ gain }: LearningCurve): string {
  const [mean, low, high] = [gain.mean, gain.low, gain.high].map((share) => signed(100 * share, 1));
  return `${mean} points (95% interval ${low} to ${high})`;
}

export function GrowthView({ table, result }: Shown<GrowthResult>): JSX.Element {
  const [kind, others] = table.reading.summary.numeric ? ["third", "thirds of the target"] : ["class", "classes"];
  const { classes, draws, ...overall } = result;
  const byClass = classes.map(([, curve]) => curve);
  const names = classes.map(([name]) => name);
  const whichClass = inFull(verdictOn("which-class", result));
  const scoreAxis = (curves: LearningCurve[]) => ({
    domain: spanOf(
      curves.flatMap((curve) => drawn(curve).band.flat()),
      0,
    ),
    title: titleOf("scores", scoreOf(choices.value)),
    format: (tick: number) => percent(tick, Number.isInteger(Math.round(1000 * tick) / 10) ? 0 : 1),
  });
  const shares = overall.sizes.map((_, step, { length }) => (step + 1) / length);
  return (
    <>
      <div class="columns halves">
        <Figure
          title="As the table grows"
          caption={`The mean of ${plural(draws, "random draw")} of rows, in its 95% interval. A curve that has flattened will gain little from more of the same.`}
        >
          <Curves
            label={`The score against the number of training rows. The second half of them gave ${gainText(overall)}.`}
            x={{ domain: [0, overall.sizes.at(-1) ?? 1], title: "Training rows" }}
            y={scoreAxis([overall])}
            curves={[{ ...drawn(overall), x: overall.sizes, label: "All rows", index: 0, fill: "var(--ink)" }]}
          />
        </Figure>
        <Figure
          title={`As one ${kind} grows`}
          caption={`The other ${others} keep all their rows. A curve also rises because they come back into balance, so it is no advice by itself.`}
        >
          <Curves
            label={`The score against the share of one ${kind}’s rows. ${whichClass}`}
            x={{ domain: [0, 1], title: `Share of the ${kind}’s rows`, format: (tick) => percent(tick) }}
            y={scoreAxis(byClass)}
            curves={byClass.map((curve, index) => ({ ...drawn(curve), x: shares, label: names[index] ?? "", index }))}
          />
        </Figure>
      </div>
      <section class="card stack" aria-label="Which class">
        <p class="meaning">{whichClass}</p>
        <table class="whole-names">
          <thead>
            <tr>
              <th>{kindOfRows(table.reading)}</th>
              <th class="number">Rows</th>
              <th>What doubling them gave, in half of the table</th>
            </tr>
          </thead>
          <tbody>
            {byClass.map((curve, index) => (
              <tr key={names[index]}>
                <th scope="row" class="name">
                  <Tag index={index} name={names[index] ?? ""} />
                </th>
                <td class="number">{count(curve.sizes.at(-1) ?? 0)}</td>
                <td>{gainText(curve)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </section>
    </>
  );
}
