import type { JSX } from "preact";
import { Dots } from "../../../charts/dots.tsx";
import { Plot, spanOf } from "../../../charts/plot.tsx";
import { useAnswer } from "../../../shell/engine.ts";
import { Figure } from "../../../ui/figure.tsx";
import { percent, plural } from "../../../ui/format.ts";
import { linked } from "../values/overview.tsx";
import { fillOf, TONE_LEGEND } from "../values/rows.ts";
import type { Reviewing } from "./reviewing.ts";

export function RowMap({
  reviewing: { table, request, report, names, rows, current },
}: {
  reviewing: Reviewing;
}): JSX.Element | null {
  const map = useAnswer((engine, signal) => engine.work(signal, "mapRows", request, table.dataset), [request]).value;
  if (!map) return null;
  const dots = report.queue.toReversed().flatMap((place) => {
    const point = map.points[place];
    return point
      ? [
          {
            place,
            x: point[0],
            y: point[1],
            index: report.rows[place]?.class ?? 0,
            fill: fillOf(rows?.byPlace.get(place)),
          },
        ]
      : [];
  });
  const legend = [...names.map((label, index) => ({ label, index, fill: fillOf() })), ...TONE_LEGEND];
  return (
    <Figure
      title="Map of the rows"
      caption="The two main directions of the table (PCA). Shape is the label, and colour marks values that stand out in their class. Pick a point to review it."
    >
      <Plot
        label={`A map of ${plural(dots.length, "row")}, coloured by value. The queue lists the same rows.`}
        x={{ domain: spanOf(dots.map(({ x }) => x)), title: `First direction (${percent(map.shares[0])} of variance)` }}
        y={{ domain: spanOf(dots.map(({ y }) => y)), title: `Second direction (${percent(map.shares[1])})` }}
        legend={legend}
        height={260}
      >
        {(frame) => <Dots dots={dots} frame={frame} current={current} {...linked} />}
      </Plot>
    </Figure>
  );
}
