// What one or two training points change, as arrows across the contours of the class-wise value.
import type { JSX } from "preact";
import { Arrow } from "../charts/arrow.tsx";
import { Contours, INSIDE_TITLE, OUTSIDE_TITLE } from "../charts/contours.tsx";
import { Labels } from "../charts/labels.tsx";
import { signColour } from "../charts/palette.tsx";
import { Clipped, type Frame, Plot, pathThrough, type Span } from "../charts/plot.tsx";
import { useAnswer } from "../shell/engine.ts";
import { fixed, signed } from "../ui/format.ts";

interface Place {
  inside: number;
  outside: number;
}

interface Move extends Place {
  /** Its sign colours the arrow. */
  worth: number;
  name: string;
}

interface Props {
  from: Place;
  fromName: string;
  moves: Move[];
  base: number;
  /** The least that the window reaches either way, so that it holds still during a drag. */
  reach?: number;
}

const BANDS = 12;

/** Where to write along the line through two pixels: near its upper end, and below the contours' own labels. */
function alongTop([fromX, fromY]: [number, number], [toX, toY]: [number, number], { left, top }: Frame) {
  const slope = (toY - fromY) / (toX - fromX);
  const x = Math.max(left + 8, fromX + (top + 34 - fromY) / slope);
  const [y, angle] = [fromY + slope * (x - fromX), Math.atan(slope)];
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const covers = Array.from({ length: 30 }, (_, step) => ({
    x: x + 3 * step * cos + 10 * sin,
    y: y + 3 * step * sin - 10 * cos,
  }));
  return { transform: `translate(${x} ${y}) rotate(${(angle * 180) / Math.PI})`, covers };
}

export function ContourArrows({ from, fromName, moves, base, reach: least = 1e-5 }: Props): JSX.Element {
  const furthest = Math.max(...moves.flatMap(({ inside, outside }) => [Math.abs(inside), Math.abs(outside)]));
  // It grows in steps, so that it does not tremble while an estimate settles.
  const reach = least * 1.5 ** Math.max(0, Math.ceil(Math.log((1.25 * furthest) / least) / Math.log(1.5)));
  const [across, up] = [from.inside, from.outside].map((centre): Span => [centre - reach, centre + reach]) as [
    Span,
    Span,
  ];
  const { value: lines = [] } = useAnswer(
    (engine) => engine.ask("contours", base, across, up, BANDS),
    [base, ...across, ...up],
  );
  const told = moves.map(
    ({ name, inside, outside }) => `${name}: ${signed(inside, 4)} in class and ${signed(outside, 4)} out of class`,
  );
  const draw = (frame: Frame) => {
    const pixel = ({ inside, outside }: Place): [number, number] => [
      frame.x(from.inside + inside),
      frame.y(from.outside + outside),
    ];
    const spot = (place: Place) => ({ x: pixel(place)[0], y: pixel(place)[1] });
    const along = (move: Place, by: number) => ({ inside: move.inside + by, outside: move.outside - by });
    const start = { inside: 0, outside: 0 };
    const levels = new Map(moves.map((move) => [fixed(move.inside + move.outside, 9), move]));
    const writing = alongTop(pixel(along(moves[0] ?? start, -reach)), pixel(along(moves[0] ?? start, reach)), frame);
    const shafts = moves.flatMap(({ inside, outside }) =>
      [0.15, 0.3, 0.45, 0.6, 0.75, 0.9].map((share) => spot({ inside: share * inside, outside: share * outside })),
    );
    return (
      <>
        <Contours lines={lines} frame={frame} />
        <Clipped frame={frame}>
          {[...levels].map(([accuracy, move]) => (
            <path key={accuracy} class="level" d={pathThrough([-3, 3].map((by) => pixel(along(move, by * reach))))} />
          ))}
          <text class="halo" transform={writing.transform} y="-6">
            equal accuracy
          </text>
        </Clipped>
        {moves.map((move, index) => (
          <Arrow key={index} from={pixel(start)} to={pixel(move)} colour={signColour(move.worth)} width={3.5} />
        ))}
        <circle class="outlined" cx={spot(start).x} cy={spot(start).y} r="5.5" />
        <Labels
          large
          gap={9}
          frame={frame}
          avoid={[...shafts, ...writing.covers]}
          labels={[...moves.map((move) => ({ ...spot(move), text: move.name })), { ...spot(start), text: fromName }]}
        />
      </>
    );
  };
  return (
    <Plot
      label={`Contours of the class-wise score. From ${fixed(from.inside, 2)} in class and ${fixed(from.outside, 2)} out of class, ${told.join("; ")}.`}
      x={{ domain: across, title: INSIDE_TITLE }}
      y={{ domain: up, title: OUTSIDE_TITLE }}
      height={(width) => Math.min(width, 300)}
    >
      {draw}
    </Plot>
  );
}
