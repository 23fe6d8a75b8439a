// Where rows are pictures: the row that joins, and the dev rows that it turns right and wrong.
import type { JSX } from "preact";
import { Sheet } from "../../../charts/sheet.tsx";
import type { Pair, PairRow } from "../../../engine/protocol.ts";
import { nth } from "../../../games/lists.ts";

interface Props {
  pair: Pair;
  arrival: PairRow;
  name: string;
  label: string;
  pictureOf(row: number): string | undefined;
}

const [NEWCOMER, HEADING, CAPTION, GAP, LARGEST] = [52, 26, 15, 4, 46];

export function PairPictures({ pair, arrival, name, label, pictureOf }: Props): JSX.Element {
  const groups = [
    { title: "Now right", colour: "var(--helpful)", places: arrival.won },
    { title: "Now wrong", colour: "var(--harmful)", places: arrival.lost },
  ];
  const draw = (width: number, room = 300) => {
    const side = Math.min(LARGEST, width / 5 - GAP);
    const across = Math.floor(width / (side + GAP));
    const pitch = side + CAPTION + GAP;
    const lines = Math.max(1, Math.floor((room - NEWCOMER - 2 * HEADING) / pitch / 2));
    let height = NEWCOMER;
    const marks = groups.map(({ title, colour, places }) => {
      const isOwn = (place: number) => Number(nth(pair.dev, place).class === pair.class);
      const shown = places.toSorted((a, b) => isOwn(b) - isOwn(a)).slice(0, across * lines);
      const top = height;
      height += HEADING + Math.ceil(shown.length / across) * pitch;
      return (
        <g key={title} transform={`translate(0 ${top})`}>
          <text class="strong" y={HEADING - 6} fill={colour}>
            {title}: {places.length > shown.length ? `${shown.length} of ${places.length}` : places.length}
          </text>
          {shown.map((place, at) => {
            const { row, class: index } = nth(pair.dev, place);
            return (
              <g
                key={row}
                transform={`translate(${(at % across) * (side + GAP)} ${HEADING + Math.floor(at / across) * pitch})`}
              >
                <image href={pictureOf(row)} width={side} height={side} />
                <rect
                  width={side}
                  height={side}
                  fill="none"
                  stroke={isOwn(place) ? colour : "var(--line)"}
                  stroke-width="2"
                />
                <text class={isOwn(place) ? "strong" : "tick"} x={side / 2} y={side + 13} text-anchor="middle">
                  {pair.classNames[index]}
                </text>
              </g>
            );
          })}
        </g>
      );
    });
    const newcomer = (
      <g key="newcomer">
        <image href={pictureOf(arrival.row)} width={NEWCOMER} height={NEWCOMER} />
        <text x={NEWCOMER + 10} y={NEWCOMER / 2} dy="0.35em">
          {name} is labelled {pair.classNames[pair.class]}
        </text>
      </g>
    );
    return { height, marks: [newcomer, ...marks] };
  };
  return <Sheet flexible label={label} draw={draw} />;
}
