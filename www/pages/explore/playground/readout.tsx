// The numbers of the point that the reader has chosen.

import type { JSX } from "preact";
import { Tag } from "../../../charts/palette.tsx";
import type { Valued } from "../../../effects/valued.ts";
import type { Scene, ValueResult } from "../../../engine/protocol.ts";
import { fixed, percent, signed } from "../../../ui/format.ts";
import { Inside, Outside } from "../lesson.tsx";
import { className } from "../state.ts";
import { inFocus } from "./edits.ts";

interface Props {
  scene: Scene;
  result: ValueResult;
  worths: (Valued | undefined)[];
  /** True while the numbers are still changing, so that a screen reader waits for them. */
  busy: boolean;
}

export function Readout({ scene, result, worths, busy }: Props): JSX.Element | null {
  const [{ train }, row] = [scene, inFocus(scene.train) ?? 0];
  const point = train[row];
  const worth = worths[row];
  const own = result.classes[point?.class ?? 0];
  if (!point || !own) return null;
  return (
    <div class="card readout" role="status" aria-busy={busy}>
      <h3>
        <Tag index={point.class} name={`Point ${row + 1}, class ${className(point.class)}`} />
      </h3>
      {worth && (
        <dl>
          <dt>Value</dt>
          <dd>
            <b class={worth.value < 0 ? "harmful" : "helpful"}>{signed(worth.value, 4)}</b>
            {worth.stderr ? ` ± ${fixed(worth.stderr, 4)}` : ""}
          </dd>
          <dt>Rank</dt>
          <dd>
            {worth.ties > 0 && "joint "}
            {worth.rank} of {train.length}
          </dd>
          {worth.change && (
            <>
              <dt>
                Change in <Inside />
              </dt>
              <dd>{signed(worth.change.inside, 4)}</dd>
              <dt>
                Change in <Outside />
              </dt>
              <dd>{signed(worth.change.outside, 4)}</dd>
            </>
          )}
        </dl>
      )}
      <p class="soft small">
        The full model gets {own.correct} of this class’s {own.devRows} dev points ({percent(own.recall ?? 0)}), so{" "}
        <Inside /> is {fixed(own.inside, 2)} of a possible {fixed(own.share, 2)}.
      </p>
    </div>
  );
}
