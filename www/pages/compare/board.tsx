// One experiment's curves, its scores and who won.
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { Curves } from "../../charts/curves.tsx";
import { Tag } from "../../charts/palette.tsx";
import { type Span, spanOf } from "../../charts/plot.tsx";
import type { Board } from "../../engine/protocol.ts";
import { Figure } from "../../ui/figure.tsx";
import { percent } from "../../ui/format.ts";
import { titleOf } from "../../workspace/settings-fields.tsx";
import { lookOf, nameOf, RANDOM, scoreText } from "./entrants.ts";

const REMOVAL = { x: "Training rows removed", y: undefined };

const WORDS = {
  highest: {
    ...REMOVAL,
    title: "Highest values removed first",
    score: "Weighted accuracy drop (higher is better)",
    caption:
      "A steep, early fall means that the method found the rows that matter. Early removals weigh most in the score.",
  },
  lowest: {
    ...REMOVAL,
    title: "Lowest values removed first",
    score: "Weighted accuracy drop (lower is better)",
    caption: "This is how you would clean a table. If the curve holds or rises, the model did not need those rows.",
  },
  precision: {
    x: "Recall: share of flipped labels found",
    y: "Precision",
    title: "Precision against recall",
    score: "Area under the curve (higher is better)",
    caption: "Check rows from the lowest value up. Precision is the share of the checked rows whose label was flipped.",
  },
  found: {
    x: "Share of rows checked",
    y: "Share of flipped labels found",
    title: "Flipped labels found as rows are checked",
    score: undefined,
    caption: "Check rows from the lowest value up. The sooner a curve reaches 100%, the less you must read.",
  },
};

const WHOLE: Span = [0, 1];

interface Props {
  board: Board;
  scoreName: string;
  /** Narrows a transfer to the values of one classifier; its scores are in the table of sources and targets. */
  source?: string;
}

export function BoardFigure({ board, source, scoreName }: Props): JSX.Element {
  const lit = useSignal<string>();
  const words = { ...WORDS[board.measure], y: WORDS[board.measure].y ?? `Test ${scoreName}` };
  const entries = board.rows.filter(
    ({ method, model }) => source === undefined || (model ?? "") === source || method === RANDOM,
  );
  const curves = entries.map((row) => ({ ...row, ...lookOf(row) }));
  const format = (tick: number) => percent(tick, Number.isInteger(Number((100 * tick).toFixed(6))) ? 0 : 1);
  const [x, y] = board.target
    ? [
        { domain: spanOf(curves[0]?.x ?? [], 0) },
        {
          domain: spanOf(
            curves.flatMap(({ band }) => band.flat()),
            0.02,
          ),
          format,
        },
      ]
    : [
        { domain: WHOLE, format },
        { domain: WHOLE, format },
      ];
  const from = source ? titleOf("models", source) : "The methods’ own classifiers";
  const title = source === undefined ? words.title : `${from} → ${titleOf("models", board.target ?? "")}`;
  const scores = entries.map((row) => `${nameOf(row)} ${scoreText(row)}`).join(", ");
  const point = (label?: string) => () => {
    lit.value = label;
  };
  return (
    <Figure title={title} caption={source === undefined && words.caption}>
      <Curves
        label={`${words.y} against ${words.x.toLowerCase()}. Scores: ${scores}.`}
        x={{ ...x, title: words.x }}
        y={{ ...y, title: words.y }}
        curves={curves}
        lit={lit.value}
      />
      {words.score && source === undefined && (
        <>
          <p class="verdict">{board.verdict?.message}</p>
          <table class="scores">
            <thead>
              <tr>
                <th>Method</th>
                <th class="right">{words.score}</th>
              </tr>
            </thead>
            <tbody onPointerLeave={point()}>
              {curves.map((curve, place) => (
                <tr
                  key={curve.label}
                  class={curve.label === lit.value ? "lit" : undefined}
                  onPointerEnter={point(curve.label)}
                >
                  <th scope="row">
                    <Tag index={curve.index} fill={curve.fill} name={curve.label} />
                  </th>
                  <td class="number">{place === board.winner ? <b>{scoreText(curve)}</b> : scoreText(curve)}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </>
      )}
    </Figure>
  );
}
