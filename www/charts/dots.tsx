// Rows as points, which can be pointed at and picked.
import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { Marker } from "./palette.tsx";
import type { Frame } from "./plot.tsx";
import { pointerAt } from "./sheet.tsx";

const MOST_DRAWN = 1500;
const REACH = 24;

interface Dot {
  place: number;
  x: number;
  y: number;
  /** The class. */
  index: number;
  fill?: string;
}

interface Props {
  dots: Dot[];
  frame: Frame;
  current?: number;
  hovered: Signal<number | undefined>;
  onPick(place: number): void;
}

/** Leaves out dots that others of their class would hide, so outliers stay and large tables stay quick. */
function thinned(dots: Dot[], cell = 2): Dot[] {
  if (dots.length <= MOST_DRAWN) return dots;
  const byCell = new Map(
    dots.map((dot) => [(Math.round(dot.x / cell) * 4096 + Math.round(dot.y / cell)) * 64 + dot.index, dot]),
  );
  return thinned([...byCell.values()], cell * 1.3);
}

function Ring({ dot, faint }: { dot?: Dot; faint?: boolean }): JSX.Element | null {
  if (!dot) return null;
  return (
    <g pointer-events="none">
      <Marker {...dot} radius={4.5} class="outlined" />
      <circle class="ring" cx={dot.x} cy={dot.y} r="9" opacity={faint ? 0.5 : 1} />
    </g>
  );
}

/** A component of its own, so that pointing redraws one ring and not every dot. */
const HoverRing = ({ dots, hovered }: Pick<Props, "dots" | "hovered">): JSX.Element => (
  <Ring dot={dots.find(({ place }) => place === hovered.value)} faint />
);

export function Dots({ dots, frame, current, hovered, onPick }: Props): JSX.Element {
  const placed = dots.map((dot) => ({ ...dot, x: frame.x(dot.x), y: frame.y(dot.y) }));
  const nearest = (event: MouseEvent): number | undefined => {
    const [x, y] = pointerAt(event);
    let [best, least]: [number | undefined, number] = [undefined, REACH];
    for (const dot of placed) {
      const distance = Math.hypot(dot.x - x, dot.y - y);
      if (distance < least) [best, least] = [dot.place, distance];
    }
    return best;
  };
  const hover = (place?: number) => {
    hovered.value = place;
  };
  const pick = (place?: number) => place !== undefined && onPick(place);
  const { left, right, top, bottom } = frame;
  return (
    <>
      <g fill-opacity={dots.some(({ fill }) => fill) ? 0.9 : 0.65}>
        {thinned(placed).map(({ place, ...dot }) => (
          <Marker key={place} {...dot} radius={dots.length > 300 ? 2.8 : 3.6} />
        ))}
      </g>
      <Ring dot={placed.find(({ place }) => place === current)} />
      <HoverRing dots={placed} hovered={hovered} />
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the linked table does the same by keyboard */}
      <rect
        class="picking"
        x={left}
        y={top}
        width={right - left}
        height={bottom - top}
        fill="transparent"
        onPointerMove={(event) => hover(nearest(event))}
        onPointerLeave={() => hover()}
        onClick={(event) => pick(nearest(event))}
      />
    </>
  );
}
