// An SVG as wide as its place, drawn in sixteenths of a rem, so that its text keeps pace with the page's at any width.
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** A typical letter of chart text, in pixels. */
export const LETTER = 6.9;

export const shortened = (text: string, letters: number): string =>
  text.length > letters ? `${text.slice(0, Math.max(1, letters - 1))}…` : text;

interface SheetProps {
  /** The text alternative: what the chart shows, with its main numbers. */
  label: string;
  /** True when it holds things to focus. */
  interactive?: boolean;
  /** Where the page's style makes it fill a box, `draw` is told the box's height. */
  flexible?: boolean;
  draw(width: number, room?: number): { height: number; marks: ComponentChildren };
}

const USUAL_REM = 16;

function sizeOf(host: HTMLElement): [number, number | undefined] {
  const scale = Number.parseFloat(getComputedStyle(document.documentElement).fontSize) / USUAL_REM;
  const fills = getComputedStyle(host).contain === "size";
  return [host.clientWidth / scale, fills ? host.clientHeight / scale : undefined];
}

export function Sheet({ label, interactive, flexible, draw }: SheetProps): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  const [room, setRoom] = useState<number>();
  useLayoutEffect(() => {
    const measure = () => {
      const [width, room] = host.current ? sizeOf(host.current) : [];
      if (!width) return;
      setWidth(width);
      setRoom(room);
    };
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    observer.observe(host.current as Element);
    measure();
    return () => observer.disconnect();
  }, []);
  const drawn = width > 0 && draw(width, room);
  return (
    <div ref={host} class={flexible ? "sheet flexible" : "sheet"}>
      {drawn && (
        <svg
          class="chart"
          viewBox={`0 0 ${width} ${drawn.height}`}
          role={interactive ? "group" : "img"}
          aria-label={label}
        >
          {drawn.marks}
        </svg>
      )}
    </div>
  );
}

/** Where a pointer is, in the chart's own pixels. */
export function pointerAt(event: MouseEvent): [number, number] {
  const chart = (event.currentTarget as Element).closest("svg.chart") as SVGSVGElement;
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(chart.getScreenCTM()?.inverse());
  return [x, y];
}
