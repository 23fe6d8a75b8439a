// Long names in a chart break into lines, so that none is cut off.
import type { JSX } from "preact";

export const LINE_HEIGHT = 14;

/** Breaks after spaces, hyphens, slashes and underscores, and inside a word only if it is too long by itself. */
export function wrapped(text: string, letters: number): string[] {
  const room = Math.max(1, letters);
  const pieces = text.split(/(?<=[\s_/-])/).flatMap((word) => word.match(new RegExp(`.{1,${room}} ?`, "gsu")) ?? []);
  const lines: string[] = [];
  for (const piece of pieces) {
    const joined = `${lines.at(-1)}${piece}`;
    if (lines.length > 0 && joined.trimEnd().length <= room) lines[lines.length - 1] = joined;
    else lines.push(piece);
  }
  return lines;
}

/** The inside of a `text` element, centred on its `y`. */
export const Lines = ({ lines, x }: { lines: string[]; x: number }): JSX.Element => (
  <>
    {lines.map((line, place) => (
      <tspan key={place} x={x} dy={place ? LINE_HEIGHT : 4.4 - (LINE_HEIGHT * (lines.length - 1)) / 2}>
        {line}
      </tspan>
    ))}
  </>
);
