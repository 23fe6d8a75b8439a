import type { JSX } from "preact";
import { Dots } from "../../../charts/dots.tsx";
import { valueColour } from "../../../charts/palette.tsx";
import { Plot, spanOf } from "../../../charts/plot.tsx";
import { useAnswer } from "../../../shell/use-answer.ts";
import { Figure } from "../../../ui/figure.tsx";
import { percent, plural } from "../../../ui/format.ts";
import { linked } from "../values/overview.tsx";
import type { Reviewing } from "./reviewing.ts";

export function RowMap({
  reviewing: { subject, request, report, names, rows, current },
}: {
  reviewing: Reviewing;
}): JSX.Element | null {
  const map = useAnswer((engine) => engine.ask("mapRows", request, subject.table.dataset), [subject]).value;
  if (!map) return null;
  const reach = Math.max(0, ...(rows?.report.classes.flatMap(({ quartiles }) => quartiles.map(Math.abs)) ?? []));
  const dots = report.queue.toReversed().flatMap((place) => {
    const [point, value] = [map.points[place], rows?.byPlace.get(place)?.value ?? 0];
    return point
      ? [{ place, x: point[0], y: point[1], index: report.rows[place]?.class ?? 0, fill: valueColour(value, reach) }]
      : [];
  });
  const legend = [
    ...names.map((label, index) => ({ label, index, fill: "var(--soft)" })),
    { label: "Helps", index: 0, fill: "var(--helpful)" },
    { label: "Harms", index: 0, fill: "var(--harmful)" },
  ];
  return (
    <Figure
      title="Map of the rows"
      caption="The two main directions of the table (PCA). Shape is the label and colour the value. Pick a point to review it."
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
