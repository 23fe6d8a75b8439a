import type { JSX } from "preact";
import { Dots } from "../../../charts/dots.tsx";
import { type Frame, Plot, spanOf } from "../../../charts/plot.tsx";
import { useAnswer } from "../../../shell/engine.ts";
import { Figure } from "../../../ui/figure.tsx";
import { percent, plural } from "../../../ui/format.ts";
import { linked } from "../values/overview.tsx";
import { fillOf, TONE_LEGEND } from "../values/rows.ts";
import type { Reviewing } from "./reviewing.ts";

const THUMBNAIL = 30;

/** One picture for each square of the map: that of its last dot, which is the most suspect. */
function Thumbnails({
  dots,
  frame,
  thumbnails,
}: {
  dots: { place: number; x: number; y: number }[];
  frame: Frame;
  thumbnails: string[];
}): JSX.Element | null {
  if (thumbnails.length === 0) return null;
  const squareOf = (pixel: number, from: number) => from + THUMBNAIL * Math.floor((pixel - from) / THUMBNAIL);
  const squares = dots.map(({ place, x, y }) => ({
    href: thumbnails[place],
    x: squareOf(frame.x(x), frame.left),
    y: squareOf(frame.y(y), frame.top),
  }));
  const shown = new Map(squares.map((square) => [`${square.x} ${square.y}`, square]));
  return (
    <g opacity="0.8">
      {[...shown].map(([key, square]) => (
        <image key={key} {...square} width={THUMBNAIL - 1} height={THUMBNAIL - 1} />
      ))}
    </g>
  );
}

export function RowMap({
  reviewing: { table, request, result, names, indexOf, ranked, rows, current },
}: {
  reviewing: Reviewing;
}): JSX.Element | null {
  const map = useAnswer((engine, signal) => engine.work(signal, "mapRows", request, table.dataset), [table]).value;
  if (!map) return null;
  const dots = ranked.toReversed().flatMap((place) => {
    const point = map.points[place];
    return point
      ? [
          {
            place,
            x: point[0],
            y: point[1],
            index: table.reading.summary.numeric
              ? (table.reading.labels[place] ?? 0)
              : indexOf(result.rows[place]?.label),
            fill: fillOf(rows?.byPlace.get(place)),
          },
        ]
      : [];
  });
  const legend = [...names.map((label, index) => ({ label, index, fill: fillOf() })), ...TONE_LEGEND];
  return (
    <Figure
      title="Map of the rows"
      caption="The two main directions of the table (PCA). Shape shows the label, and colour marks unusual values among rows of that shape. Pick a point to review it."
    >
      <Plot
        label={`A map of ${plural(dots.length, "row")}, coloured by value. The queue lists the same rows.`}
        x={{ domain: spanOf(dots.map(({ x }) => x)), title: `First direction (${percent(map.shares[0])} of variance)` }}
        y={{ domain: spanOf(dots.map(({ y }) => y)), title: `Second direction (${percent(map.shares[1])})` }}
        legend={legend}
        height={table.reading.thumbnails.length > 0 ? 12 * THUMBNAIL : 260}
      >
        {(frame) => (
          <>
            <Thumbnails dots={dots} frame={frame} thumbnails={table.reading.thumbnails} />
            <Dots dots={dots} frame={frame} current={current} {...linked} />
          </>
        )}
      </Plot>
    </Figure>
  );
}
