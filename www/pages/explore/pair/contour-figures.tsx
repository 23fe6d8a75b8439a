// The pair as two arrows on the contours: in the whole square, and close up.

import type { JSX } from "preact";
import { Arrow } from "../../../charts/arrow.tsx";
import { signColour } from "../../../charts/palette.tsx";
import { type Frame, pathThrough, spanOf } from "../../../charts/plot.tsx";
import type { Pair } from "../../../engine/protocol.ts";
import { Figure } from "../../../ui/figure.tsx";
import { fixed, significant } from "../../../ui/format.ts";
import { plotHeight } from "../plot-height.ts";
import { pointed, pointing } from "../state.ts";
import { pixelOf, useContours, ValuePlane, type View, viewAround } from "../value-plane.tsx";
import { PAIR_NAMES } from "./search.tsx";

const MARGIN = 0.3;

function Arrows({ pair, frame, close }: { pair: Pair; frame: Frame; close?: boolean }): JSX.Element {
  const from = pixelOf(pair.before.position, frame);
  return (
    <>
      {pair.arrivals.map(({ row, after, change }, index) => {
        const to = pixelOf(after.position, frame);
        return (
          <g key={row} {...pointing(row)}>
            {pointed.value === row && <path class="glow" d={pathThrough([from, to])} />}
            <Arrow from={from} to={to} colour={signColour(change.inside)} />
            <text class="halo callout" x={to[0] + (index ? -12 : 12)} y={to[1]} dy="0.35em" text-anchor="middle">
              {PAIR_NAMES[index]}
            </text>
          </g>
        );
      })}
      <circle cx={from[0]} cy={from[1]} r={close ? 4.5 : 2.5} />
      {close && (
        <text class="halo" x={from[0] - 8} y={from[1] + 16} text-anchor="end">
          base set
        </text>
      )}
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
  const subject = base ? `the class-wise value with c = ${significant(base)}` : "plain accuracy";
  const [start, ...ends] = places.map(({ inside, outside }) => `(${fixed(inside, 2)}, ${fixed(outside, 2)})`);
  const label = `Contours of ${subject}. From ${start}, i leads to ${ends[0]} and j to ${ends[1]}.`;
  const tallest = plotHeight({ onPage: 290, rest: 380 });
  const turning = base ? turningPoint : undefined;
  return (
    <div class="columns">
      <Figure title="Everywhere a model can be" caption={`Contours of ${subject}.`}>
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
    </div>
  );
}
