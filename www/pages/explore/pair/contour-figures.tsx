// The pair as two arrows on the contours: in the whole square, and close up.

import type { JSX } from "preact";
import { Arrow } from "../../../charts/arrow.tsx";
import { Labels } from "../../../charts/labels.tsx";
import { signColour } from "../../../charts/palette.tsx";
import { type Frame, pathThrough, spanOf } from "../../../charts/plot.tsx";
import type { Pair, Position } from "../../../engine/protocol.ts";
import { Figure } from "../../../ui/figure.tsx";
import { fixed, significant } from "../../../ui/format.ts";
import { pointed, pointing } from "../state.ts";
import { pixelOf, useContours, ValuePlane, type View, viewAround } from "../value-plane.tsx";
import { PAIR_NAMES } from "./search.tsx";

const MARGIN = 0.3;

function Arrows({ pair, frame, close }: { pair: Pair; frame: Frame; close?: boolean }): JSX.Element {
  const from = pixelOf(pair.before.position, frame);
  const at = ({ inside, outside }: Position, text: string) => ({ x: frame.x(inside), y: frame.y(outside), text });
  return (
    <>
      {pair.arrivals.map(({ row, after, change }) => {
        const to = pixelOf(after.position, frame);
        return (
          <g key={row} {...pointing(row)}>
            {pointed.value === row && <path class="glow" d={pathThrough([from, to])} />}
            <Arrow from={from} to={to} colour={signColour(change.inside)} />
          </g>
        );
      })}
      <circle cx={from[0]} cy={from[1]} r={close ? 4.5 : 2.5} />
      <Labels
        large
        gap={8}
        avoid={pair.arrivals.flatMap(({ change }) =>
          [0.15, 0.3, 0.5].map((share) => ({
            x: frame.x(pair.before.position.inside + share * change.inside),
            y: frame.y(pair.before.position.outside + share * change.outside),
          })),
        )}
        frame={frame}
        labels={[
          ...pair.arrivals.map(({ after }, index) => at(after.position, PAIR_NAMES[index] ?? "")),
          ...(close ? [at(pair.before.position, "base set")] : []),
        ]}
      />
    </>
  );
}

function TurningPoint({ at, frame }: { at?: number; frame: Frame }): JSX.Element | null {
  const x = frame.x(at ?? 0);
  if (at === undefined || x < frame.left || x > frame.right - 1) return null;
  return (
    <g transform={`translate(${x} 0)`}>
      <line class="turning" y1={frame.top} y2={frame.bottom} />
      <text
        class="halo"
        x={x > frame.right - 60 ? -5 : 5}
        y={frame.bottom - 8}
        text-anchor={x > frame.right - 60 ? "end" : "start"}
      >
        1 / ln c
      </text>
    </g>
  );
}

interface Props {
  pair: Pair;
  /** Missing for plain accuracy. */
  base?: number;
  turningPoint?: number;
}

export function ContourFigures({ pair, base, turningPoint }: Props): JSX.Element {
  const places = [pair.before, ...pair.arrivals.map(({ after }) => after)].map(({ position }) => position);
  const around = (part: "inside" | "outside") =>
    spanOf(
      places.map((place) => place[part]),
      MARGIN,
    );
  const close: View = { inside: around("inside"), outside: around("outside") };
  const whole = viewAround(pair.reach);
  const [wholeLines, closeLines] = [useContours(base, whole), useContours(base, close)];
  const subject = base ? `the class-wise score with c = ${significant(base)}` : "plain accuracy";
  const [start, ...ends] = places.map(({ inside, outside }) => `(${fixed(inside, 2)}, ${fixed(outside, 2)})`);
  const label = `Contours of ${subject}. From ${start}, i leads to ${ends[0]} and j to ${ends[1]}.`;
  const tallest = 290;
  const turning = base ? turningPoint : undefined;
  return (
    <>
      <Figure title="Every possible model" caption={`Contours of ${subject}.`}>
        <ValuePlane label={label} view={whole} lines={wholeLines} reach={pair.reach} tallest={tallest}>
          {(frame) => (
            <>
              <text class="halo" x={frame.x(pair.reach[0]) - 6} y={frame.bottom - 28} text-anchor="end">
                reachable
              </text>
              <TurningPoint at={turning} frame={frame} />
              <Arrows pair={pair} frame={frame} />
            </>
          )}
        </ValuePlane>
      </Figure>
      <Figure title="The two points, close up" caption="Along the dotted line, accuracy is equal.">
        <ValuePlane label={`Close up. ${label}`} view={close} lines={closeLines} reach={pair.reach} tallest={tallest}>
          {(frame) => (
            <>
              <path class="level" d={pathThrough(places.slice(1).map((place) => pixelOf(place, frame)))} />
              <TurningPoint at={turning} frame={frame} />
              <Arrows pair={pair} frame={frame} close />
            </>
          )}
        </ValuePlane>
      </Figure>
    </>
  );
}
