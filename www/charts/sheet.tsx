// An SVG as wide as its place, drawn in real pixels so that text stays the same size at any width.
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
  draw(width: number): { height: number; marks: ComponentChildren };
}

export function Sheet({ label, interactive, draw }: SheetProps): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const measure = () => setWidth((old) => host.current?.clientWidth || old);
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    observer.observe(host.current as Element);
    measure();
    return () => observer.disconnect();
  }, []);
  const drawn = width > 0 && draw(width);
  return (
    <div ref={host} class="sheet">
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
