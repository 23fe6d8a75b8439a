import type { JSX } from "preact";
import { Marker } from "./palette.tsx";
import { LETTER, shortened } from "./sheet.tsx";

export interface LegendEntry {
  label: string;
  /** The class or series, for its marker's shape and colour. */
  index: number;
  fill?: string;
}

const LINE = 20;

/** Entries that wrap like words. It is part of the picture, so it downloads with it. */
export function legend(entries: LegendEntry[], width: number): { height: number; marks: JSX.Element[] } {
  let [left, line] = [0, 0];
  const marks = entries.map(({ label, index, fill }) => {
    const text = shortened(label, Math.floor((width - 16) / LETTER));
    const room = 28 + text.length * LETTER;
    if (left > 0 && left + room - 12 > width) [left, line] = [0, line + 1];
    left += room;
    return (
      <g key={label} transform={`translate(${left - room} ${line * LINE + 9})`}>
        <Marker index={index} fill={fill} x={6} y={0} radius={4.5} />
        <text x={16} dy="0.35em">
          {text}
        </text>
      </g>
    );
  });
  return { height: entries.length > 0 ? (line + 1) * LINE + 4 : 0, marks };
}

export const classLegend = (names: string[]): LegendEntry[] => names.map((label, index) => ({ label, index }));
