// Labelled horizontal bars, each from one number to another: plain bars from zero, or the steps of a waterfall.
import { scaleLinear } from "d3-scale";
import type { JSX } from "preact";
import { significant } from "../ui/format.ts";
import { LINE_HEIGHT, Lines, wrapped } from "./lines.tsx";
import { signColour } from "./palette.tsx";
import { type Span, spanOf } from "./plot.tsx";
import { LETTER, Sheet, shortened } from "./sheet.tsx";

export interface Bar {
  name: string;
  /** 0 unless given. A bar that ends where it starts is drawn as a mark. */
  from?: number;
  to: number;
  /** Written at the right. */
  text: string;
  /** Helpful or harmful by its direction, unless given. */
  colour?: string;
  strong?: boolean;
}

interface Props {
  bars: Bar[];
  /** What the numbers are. The text alternative is made from this and the bars. */
  title: string;
  domain?: Span;
  format?(tick: number): string;
  /** Joins each bar's end to the next bar. */
  joined?: boolean;
}

/** A name is cut only beyond this many lines, as a whole sentence may be. */
const MOST_LINES = 4;
/** Where the bars fill a given height. */
const WIDEST_STEP = 64;

export function Bars({ bars, title, domain, format = (tick) => significant(tick, 4), joined }: Props): JSX.Element {
  const draw = (width: number, room?: number) => {
    const longest = (texts: string[]) => Math.max(0, ...texts.map((text) => text.length));
    const letters = Math.min(longest(bars.map(({ name }) => name)), Math.floor((0.48 * width) / LETTER));
    const names = bars.map(({ name }) => wrapped(shortened(name, MOST_LINES * letters), letters));
    const step = Math.max(
      room ? Math.min(WIDEST_STEP, (room - 45) / bars.length) : bars.length > 12 ? 21 : 28,
      ...names.map(({ length }) => length * LINE_HEIGHT + 6),
    );
    const thickness = room ? 0.6 * step : Math.min(16, step - 12);
    const [left, right] = [letters * LETTER + 14, width - longest(bars.map(({ text }) => text)) * (LETTER + 0.8) - 14];
    const x = scaleLinear(
      domain ??
        spanOf(
          bars.flatMap(({ from = 0, to }) => [from, to]),
          0.03,
        ),
      [left, right],
    );
    const bottom = bars.length * step + 4;
    const pitch = Math.max(90, 1.5 * LETTER * longest(x.ticks(5).map(format)));
    const ticks = x.ticks(Math.max(2, (right - left) / pitch));
    const crowded = ticks.length > 1 && x(ticks[1] ?? 0) - x(ticks[0] ?? 0) < LETTER * longest(ticks.map(format));
    const marks = (
      <>
        {ticks.map((tick, index) => (
          <g key={tick} transform={`translate(${x(tick)} 0)`}>
            <line class={tick === 0 ? "zero" : "grid"} y2={bottom} />
            <text class="tick" y={bottom + 15} text-anchor="middle">
              {crowded && index % 2 ? "" : format(tick)}
            </text>
          </g>
        ))}
        {bars.map(({ name, from = 0, to, text, colour = signColour(to - from), strong }, index) => (
          <g
            key={`${index} ${name}`}
            class={strong ? "strong" : undefined}
            transform={`translate(0 ${(index + 0.5) * step})`}
          >
            <title>{`${name}: ${text}`}</title>
            <text text-anchor="end">
              <Lines lines={names[index] ?? []} x={left - 10} />
            </text>
            {joined && index + 1 < bars.length && <line class="zero" x1={x(to)} x2={x(to)} y2={step} />}
            <rect
              x={Math.min(x(from), x(to)) - 1}
              width={Math.abs(x(to) - x(from)) + 2}
              y={-thickness / 2}
              height={thickness}
              rx="2"
              fill={colour}
            />
            <text x={width - 1} dy="0.35em" text-anchor="end">
              {text}
            </text>
          </g>
        ))}
        <text class="axis-title" x={width / 2} y={bottom + 35} text-anchor="middle">
          {title}
        </text>
      </>
    );
    return { height: bottom + 41, marks };
  };
  return (
    <Sheet flexible label={`${title}. ${bars.map(({ name, text }) => `${name}: ${text}`).join("; ")}.`} draw={draw} />
  );
}
