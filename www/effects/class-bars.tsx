// What one or two training points change on each class, as big signed bars.
import { scaleLinear } from "d3-scale";
import type { JSX } from "preact";
import { Bars } from "../charts/bars.tsx";
import { classColour } from "../charts/palette.tsx";
import { LETTER, Sheet, shortened } from "../charts/sheet.tsx";

export interface Effect {
  /** Written above its bars. */
  heading?: string;
  /** In points of accuracy. */
  byClass: number[];
}

interface Props {
  effects: Effect[];
  names: string[];
  /** The class of the point; a source has none. */
  own?: number;
  write(points: number): string;
  title: string;
  /** The least that the axis reaches either way, so that it holds still during a drag. */
  reach?: number;
}

/** More than this many lie down as a list. */
const MOST_UPRIGHT = 4;
/** So do names that are longer than this together, since they would be cut. */
const MOST_UPRIGHT_LETTERS = 32;
const USUAL_HEIGHT = 215;
const WIDEST_BAR = 96;
const NUMBER_ROOM = 32;

export function ClassBars({ effects, names, own, write, title, reach = 0 }: Props): JSX.Element {
  const other = names.length > 2 ? "other" : "other class";
  const role = (index: number) => (own === undefined ? "" : index === own ? "own class" : other);
  if (names.length > MOST_UPRIGHT || (effects.length === 1 && names.join("").length > MOST_UPRIGHT_LETTERS)) {
    const bar = (to: number, index: number) => {
      const name = `${names[index]}${index === own ? " (own)" : ""}`;
      return { name, to, text: write(to), colour: classColour(index), strong: index === own };
    };
    return <Bars bars={effects.flatMap(({ byClass }) => byClass.map(bar))} title={title} />;
  }
  const all = effects.flatMap(({ byClass }) => byClass);
  const [low, high] = [Math.min(-reach, ...all), Math.max(reach, ...all) || Number.MIN_VALUE];
  const draw = (width: number, height = USUAL_HEIGHT) => {
    const [top, bottom] = [effects.some(({ heading }) => heading) ? 24 : 0, height - 56];
    const y = scaleLinear([low, high], [bottom - (low < 0 ? NUMBER_ROOM : 6), top + NUMBER_ROOM]);
    const group = width / effects.length;
    const step = (group - 10) / names.length;
    const [thickness, letters] = [Math.min(WIDEST_BAR, 0.72 * step), Math.floor(step / (LETTER - 0.7))];
    const size = Math.min(26, step / (0.66 * Math.max(...all.map((points) => write(points).length))));
    const bar = (points: number, index: number) => (
      <g key={index} transform={`translate(${5 + (index + 0.5) * step} 0)`} text-anchor="middle">
        <rect
          x={-thickness / 2}
          width={thickness}
          y={Math.min(y(0), y(points)) - 1}
          height={Math.abs(y(points) - y(0)) + 2}
          rx="2"
          fill={classColour(index)}
        />
        <text class="headline" style={{ fontSize: `${size}px` }} y={y(points) + (points < 0 ? size : -8)}>
          {write(points)}
        </text>
        <text class={index === own ? "strong" : undefined} y={bottom + 12}>
          {role(index).length > letters ? role(index).replace(" class", "") : role(index)}
        </text>
        <text class="tick" y={bottom + 28}>
          {shortened(names[index] ?? "", letters)}
        </text>
      </g>
    );
    const marks = (
      <>
        <line class="zero" x2={width} y1={y(0)} y2={y(0)} />
        {effects.map(({ heading, byClass }, place) => (
          <g key={place} transform={`translate(${place * group} 0)`}>
            {place > 0 && <line class="grid" y2={bottom + 32} />}
            <text
              class="callout"
              style={{ fontSize: group < 125 ? "13px" : undefined }}
              x={group / 2}
              y="15"
              text-anchor="middle"
            >
              {heading}
            </text>
            {byClass.map(bar)}
          </g>
        ))}
        <text class="axis-title" x={width / 2} y={height - 6} text-anchor="middle">
          {title}
        </text>
      </>
    );
    return { height, marks };
  };
  const told = effects.map(({ heading, byClass }) =>
    [heading, ...byClass.map((points, index) => `${role(index)} ${names[index]} ${write(points)}`)]
      .filter(Boolean)
      .join(", "),
  );
  return <Sheet flexible label={`${title}. ${told.join("; ")}.`} draw={draw} />;
}
