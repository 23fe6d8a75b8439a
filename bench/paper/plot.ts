// Removal curves as one SVG of small panels, for the docs.
import { scaleLinear } from "d3-scale";
import type { Board } from "../../www/engine/protocol.ts";

const [WIDTH, HEIGHT, COLUMNS, LEGEND] = [250, 200, 4, 34];
const COLOURS = ["#0072b2", "#e69f00", "#009e73", "#cc79a7", "#777777"];
const DASHES = ["", "7 2", "2 2", "8 2 2 2", "4 4"];

const stroke = (index: number): string =>
  `fill="none" stroke="${COLOURS[index]}" stroke-width="1.6" stroke-dasharray="${DASHES[index]}"`;

function panel([set, { rows }]: [string, Board], place: number): string {
  const heights = rows.flatMap(({ curve }) => curve);
  const x = scaleLinear([0, (rows[0]?.x.length ?? 1) - 1], [44, WIDTH - 14]);
  const y = scaleLinear([Math.min(...heights), Math.max(...heights)], [HEIGHT - 40, 26]).nice(4);
  const points = (curve: number[]) =>
    curve.map((height, step) => `${Math.round(x(step))},${y(height).toFixed(1)}`).join(" ");
  return [
    `<g transform="translate(${(place % COLUMNS) * WIDTH} ${LEGEND + Math.floor(place / COLUMNS) * HEIGHT})">`,
    `<text x="44" y="16" font-weight="bold">${set}</text>`,
    ...y
      .ticks(4)
      .map(
        (tick) =>
          `<path d="M44 ${y(tick)}H${WIDTH - 14}" stroke="#e4e4e4"/><text x="38" y="${y(tick) + 4}" text-anchor="end">${tick.toFixed(2)}</text>`,
      ),
    ...x.ticks(4).map((tick) => `<text x="${x(tick)}" y="${HEIGHT - 24}" text-anchor="middle">${tick}</text>`),
    `<text x="${WIDTH / 2 + 15}" y="${HEIGHT - 9}" text-anchor="middle">rows removed</text>`,
    ...rows.map(({ curve }, index) => `<polyline points="${points(curve)}" ${stroke(index)}/>`),
    "</g>",
  ].join("\n");
}

export function plot(title: string, boards: [string, Board][]): string {
  const [width, height] = [COLUMNS * WIDTH, LEGEND + Math.ceil(boards.length / COLUMNS) * HEIGHT];
  const legend = (boards[0]?.[1].rows ?? []).map(({ method }, index) => {
    const left = width - 90 * (5 - index);
    return `<path d="M${left} 16h26" ${stroke(index)}/><text x="${left + 31}" y="20">${method}</text>`;
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" font-family="sans-serif" font-size="12" fill="#222">`,
    `<title>${title}</title><rect width="100%" height="100%" fill="#fff"/><text x="10" y="20" font-size="14">${title}</text>`,
    ...legend,
    ...boards.map(panel),
    "</svg>\n",
  ].join("\n");
}
