import type { JSX } from "preact";
import type { Pair, TwoMoves } from "../../../engine/protocol.ts";
import { Segmented, Slider } from "../../../ui/controls.tsx";
import { fixed, signed, significant } from "../../../ui/format.ts";
import { Tex } from "../../../ui/tex.tsx";
import { Caveat, Inside, isSlide, Lesson, Outside } from "../lesson.tsx";
import { choose, engine, LOG_BASE, pointing, state, update } from "../state.ts";
import { useLatest } from "../use-latest.ts";
import { placeIn } from "../value-plane.tsx";
import { ContourFigures } from "./contour-figures.tsx";
import { litIf } from "./pair-table.tsx";
import { PAIR_NAMES, usePairSearch } from "./search.tsx";

const SCORE = "v = a_\\text{in} \\cdot c^{\\,a_\\text{out}}";

const CONTOURS = [
  { value: false, label: "Class-wise score" },
  { value: true, label: "Plain accuracy" },
];

const endsOf = ([first, second]: Pair["arrivals"]): [[number, number], [number, number]] => [
  placeIn(first.after.position),
  placeIn(second.after.position),
];

function Verdict({ moves: { byWorth, reversal, turningPoint } }: { moves: TwoMoves }): JSX.Element {
  if (state.value.plainContours) {
    return (
      <>
        <b>A tie.</b> Both arrows end on one contour, so plain accuracy cannot tell <var>i</var> from <var>j</var>.
      </>
    );
  }
  if (byWorth !== 0) {
    return (
      <>
        <b class="harmful">The order has reversed</b>, at <var>c</var> = {significant(reversal ?? 0)}. At equal
        accuracy, more <Inside /> wins only while <Inside /> is below 1 / ln <var>c</var>, which is now{" "}
        {fixed(turningPoint, 2)}. For <var>c</var> up to <var>e</var> that is always so.
      </>
    );
  }
  const findable = reversal !== null && reversal < Math.exp(LOG_BASE.max);
  return (
    <>
      <b class="helpful">
        <var>i</var> is ahead.
      </b>{" "}
      At equal accuracy, the point with more <Inside /> always wins, for <var>c</var> up to <var>e</var>.{" "}
      {findable
        ? "Raise c to see that fail."
        : `For this pair the order ${reversal ? `reverses only at c = ${significant(reversal)}` : "never reverses"}.`}
    </>
  );
}

function Gains({ pair, moves }: { pair: Pair; moves: TwoMoves }): JSX.Element {
  return (
    <table>
      <thead>
        <tr>
          <th scope="col">Adds</th>
          {[<Inside key="in" />, <Outside key="out" />, "Accuracy", "Class-wise"].map((head, index) => (
            <th key={index} scope="col" class="number">
              {head}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {pair.arrivals.map(({ row }, index) => (
          <tr key={row} class={litIf(row)} {...pointing(row)}>
            <th scope="row">
              <var>{PAIR_NAMES[index]}</var>
            </th>
            {(["inside", "outside", "accuracy", "worth"] as const).map((part) => (
              <td key={part} class={part === "worth" && moves.byWorth === index ? "number ahead" : "number"}>
                {signed(moves.changes[index]?.[part] ?? 0, 3)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Contest({ pair }: { pair: Pair }): JSX.Element {
  const { logBase, plainContours } = state.value;
  const base = Math.exp(logBase);
  const { value: moves } = useLatest(
    () => engine.ask("compareMoves", placeIn(pair.before.position), ...endsOf(pair.arrivals), base),
    [pair, base],
  );
  return (
    <>
      <div class="row">
        <Segmented
          label="Contours of"
          value={plainContours}
          choices={CONTOURS}
          onChange={(plainContours) => choose({ plainContours })}
        />
        <Slider
          label="The base, c"
          {...LOG_BASE}
          value={logBase}
          shown={logBase === 1 ? "e = 2.72" : significant(base)}
          onChange={(logBase) => update({ logBase, plainContours: false })}
        />
        <button type="button" onClick={() => update({ logBase: 1 })}>
          Back to e
        </button>
      </div>
      <div class="pair fills">
        <ContourFigures pair={pair} base={plainContours ? undefined : base} turningPoint={moves?.turningPoint} />
        {moves && (
          <div class="card columns two-moves">
            {isSlide() && (
              <p class="formula">
                <Tex large tex={SCORE} />
              </p>
            )}
            <Gains pair={pair} moves={moves} />
            <p class="outcome-text" role="status">
              <Verdict moves={moves} />
            </p>
          </div>
        )}
      </div>
    </>
  );
}

/** The formula, with the reader's c and the pair's accuracies in it. */
function Worked({ pair: { arrivals } }: { pair: Pair }): JSX.Element {
  const { logBase } = state.value;
  const { value: lines } = useLatest(async () => {
    const base = Math.exp(logBase);
    const c = logBase === 1 ? "e" : significant(base).replace(",", "{,}");
    // A gain from the origin, which scores 0, is the score itself.
    const { changes } = await engine.ask("compareMoves", [0, 0], ...endsOf(arrivals), base);
    return changes.map(
      ({ inside, outside, worth }, index) =>
        `v_${PAIR_NAMES[index]} = ${fixed(inside, 3)} \\cdot ${c}^{\\,${fixed(outside, 3)}} = ${fixed(worth, 3)}`,
    );
  }, [arrivals, logBase]);
  return (
    <p class="formula filled-in">
      {lines?.map((tex, index) => (
        <Tex key={index} tex={tex} />
      ))}
    </p>
  );
}

export function ContourLesson(): JSX.Element {
  const { pair, controls, stale } = usePairSearch();
  return (
    <Lesson
      title="The class-wise score"
      stale={stale}
      intro={
        <>
          <p>
            Split accuracy in two: <b>in-class</b> accuracy <Inside />, from the dev points of the new point’s class,
            and <b>out-of-class</b> accuracy <Outside />, from the rest. Plain accuracy adds them. CS-Shapley’s value
            function uses the second only to scale the first:
          </p>
          <p class="formula">
            <Tex large tex={SCORE} />
          </p>
          <p>
            The paper takes <var>c</var> = <var>e</var>. A <b>contour</b> joins the models that have the same score. The
            arrows of <var>i</var> and <var>j</var> end on the same contour of accuracy, but on different contours of{" "}
            <var>v</var>:
          </p>
          {pair && <Worked pair={pair} />}
        </>
      }
      notes={
        pair && (
          <Caveat title="No model lies outside the dashed rectangle.">
            Both accuracies are shares of all {pair.dev.length} dev points, and the class has{" "}
            {pair.devCounts[pair.class]} of them. So a perfect model stands at <Inside /> = {fixed(pair.reach[0], 2)}{" "}
            and <Outside /> = {fixed(pair.reach[1], 2)}, the corner of the dashed rectangle.
          </Caveat>
        )
      }
    >
      {pair && <Contest pair={pair} />}
      {!(pair && isSlide()) && controls}
    </Lesson>
  );
}
