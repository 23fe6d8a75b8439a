import type { JSX } from "preact";
import { Tag } from "../../../charts/palette.tsx";
import type { Pair } from "../../../engine/protocol.ts";
import { Fold } from "../../../ui/controls.tsx";
import { fixed, percent } from "../../../ui/format.ts";
import { Caveat, Lesson } from "../lesson.tsx";
import { PairFigure } from "./pair-figure.tsx";
import { PairTable } from "./pair-table.tsx";
import { usePairSearch } from "./search.tsx";

function BaseSet({ pair }: { pair: Pair }): JSX.Element {
  return (
    <Fold title={`The ${pair.base.length} rows of the base set`}>
      <ul class="base-set">
        {pair.classNames.map((name, index) => (
          <li key={name}>
            <Tag index={index} name={name} />:{" "}
            {pair.base.flatMap(({ row, class: own }) => (own === index ? [row + 1] : [])).join(", ") || "none"}
          </li>
        ))}
      </ul>
    </Fold>
  );
}

function ShareCaveat({ pair }: { pair: Pair }): JSX.Element {
  const { before, class: own, dev, devCounts, reach } = pair;
  return (
    <Caveat title="In-class accuracy is not recall.">
      It is a share of <em>all</em> {dev.length} dev points. The base set gets {before.hits[own]} of the class’s{" "}
      {devCounts[own]} right, a recall of {percent(before.recalls[own] ?? 0)}, so in-class accuracy is{" "}
      {fixed(before.position.inside, 2)}. With all {devCounts[own]} it would be {fixed(reach[0], 2)}.
    </Caveat>
  );
}

export function PairLesson(): JSX.Element {
  const { pair, found, controls, stale } = usePairSearch();
  return (
    <Lesson
      title="Two points that accuracy cannot tell apart"
      stale={stale}
      intro={
        <>
          <p>
            The usual test of a training point is to add it, train again, and see how accuracy changes on the dev
            points.
          </p>
          <p>
            Here <var>i</var> and <var>j</var>, have the same class. Each is added to the same small training set, the{" "}
            <b>base set</b>, and both change accuracy equally. But <var>i</var> helps the model with that class, and{" "}
            <var>j</var> makes it worse there.
          </p>
          <p>
            Accuracy calls that a tie. <b>CS-Shapley</b> counts a point’s own class apart from the rest, and prefers{" "}
            <var>i</var>. Such pairs turn up in real data too: search a table for one.
          </p>
        </>
      }
      notes={
        <>
          {pair && <ShareCaveat pair={pair} />}
          <Caveat title="Why not precision, recall or F1?">
            They may tell the two apart, in either order. But they are the same whichever class the new point is in, so
            they cannot favour its own.
          </Caveat>
        </>
      }
    >
      {controls}
      {pair && found && (
        <div class="pair fills">
          {pair.arrivals.map((_, index) => (
            <PairFigure key={index} pair={pair} found={found} index={index} />
          ))}
          <div class="card">
            <PairTable pair={pair} />
            <BaseSet pair={pair} />
          </div>
        </div>
      )}
    </Lesson>
  );
}
