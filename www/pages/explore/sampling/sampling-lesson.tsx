import type { JSX } from "preact";
import { Segmented, Slider } from "../../../ui/controls.tsx";
import { count, percent, significant } from "../../../ui/format.ts";
import { Notice } from "../../../ui/notice.tsx";
import { Caveat, Inside, Lesson } from "../lesson.tsx";
import { choose, engine, menu, state, TRUNCATIONS, update } from "../state.ts";
import { useLatest } from "../use-latest.ts";
import { Errors, Estimates } from "./figures.tsx";

export function SamplingLesson(): JSX.Element {
  const { checkpoint, draws, truncation } = state.value;
  const {
    value: all,
    error,
    stale,
  } = useLatest((signal) => engine.work(signal, "watchConvergence", draws, truncation), [draws, truncation]);
  const now = all?.checkpoints[checkpoint];
  return (
    <Lesson
      stale={stale}
      title="Why sampling works"
      intro={
        <>
          <p>
            Exact values need a model for every coalition
            {all && `: ${count(all.subsets)} for these ${all.exact.length} points`}, and twice as many for each point
            more. But a value is a mean, so it can be estimated like any other.
          </p>
          <p>
            Slide the rounds up, and watch the estimates close in on the exact values. Four times the rounds halve the
            error.
          </p>
        </>
      }
      notes={
        <>
          <Caveat title="Balanced orders.">
            A point contributes most when it arrives first. So with random orders, its estimate depends on how often
            that happened. Shapley Lab gives every point each position in turn, and compares it with others in that
            position.
          </Caveat>
          <Caveat title="Truncation.">
            It ends a round once <Inside /> is near what all the points would give, and credits later points with 0.
            That saves models, but more rounds cannot undo the bias, so the error stops falling.
          </Caveat>
        </>
      }
    >
      <div class="row">
        <Slider
          label="Rounds"
          min={0}
          max={menu.checkpoints.length - 1}
          value={checkpoint}
          shown={`${menu.checkpoints[checkpoint]}`}
          onChange={(checkpoint) => update({ checkpoint })}
        />
        <Segmented
          label="Truncate within"
          value={truncation}
          choices={TRUNCATIONS.map((value) => ({ value, label: `${value}` }))}
          onChange={(truncation) => choose({ truncation })}
        />
        <button type="button" onClick={() => choose({ draws: (draws + 1) % 1e9 })}>
          Draw again
        </button>
      </div>
      {error && <Notice>{error}</Notice>}
      {!all && !error && <p class="card soft">Training every coalition…</p>}
      {all && now && (
        <>
          <div class="columns fills">
            <Estimates all={all} now={now} />
            <Errors all={all} now={now} />
          </div>
          <p class="card outcome-text" role="status">
            At {now.rounds} rounds, balanced orders have <b>{significant(now.balanced / now.plain, 2)} times</b> the
            error of random ones. Truncation trains <b>{percent(all.saved)} fewer</b> models, for{" "}
            <b>{significant(now.truncated / now.plain, 2)} times</b> the error.
          </p>
        </>
      )}
    </Lesson>
  );
}
