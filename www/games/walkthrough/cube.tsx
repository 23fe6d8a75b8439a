// The eight coalitions as the corners of a cube. An edge is one player joining; an order is a path from top to bottom.
import type { JSX } from "preact";
import { classColour } from "../../charts/palette.tsx";
import { LETTER, Sheet, shortened } from "../../charts/sheet.tsx";
import type { Term } from "../../engine/protocol.ts";
import { Figure } from "../../ui/figure.tsx";
import { brief, difference, plusOrMinus } from "../amounts.tsx";
import { BY_SIZE, EVERYONE, has, inWords, membersOf } from "../coalitions.tsx";
import { nth } from "../lists.ts";
import { isLit, type Spot, termOf, type View } from "./view.ts";
import "./cube.css";

const CORNER_HEIGHT = 38;
const WIDEST_CORNER = 124;
const WIDEST_STRIDE = 180;
const USUAL_HEIGHT = 304;
const LABEL_LETTERS = 7;

type Place = (coalition: number) => [number, number];

function story({ lesson, names, own }: View, spot: Spot): string {
  const { before, after, marginal, orders, weight } = termOf(lesson, spot);
  const joins = before ? `joins ${inWords(before, names)}` : "comes first";
  const change = difference(nth(lesson.worths, after), nth(lesson.worths, before));
  const share = `This edge lies on ${orders} of the ${own.allOrders} paths`;
  return `${names[spot.player]} ${joins} and adds ${change} = ${brief(marginal)}. ${share}, so its weight is ${brief(weight)}.`;
}

function ends(place: Place, { before, after }: Pick<Term, "before" | "after">) {
  const [[x1, y1], [x2, y2]] = [place(before), place(after)];
  return { x1, y1, x2, y2 };
}

function Paths({ view, place }: { view: View; place: Place }): JSX.Element {
  const paths = view.lesson.orders.map(({ arrivals }, order) => {
    if (!arrivals.some((arrival) => isLit(view, { ...arrival, order }))) return null;
    return (
      <g key={order} class={order === view.step ? "path arriving" : "path"}>
        {arrivals.map((arrival, turn) => (
          <line key={arrival.player} {...ends(place, arrival)} pathLength={1} style={{ "--place": turn }} />
        ))}
      </g>
    );
  });
  return <>{paths}</>;
}

function Edge({ view, place, player, term }: { view: View; place: Place; player: number; term: Term }): JSX.Element {
  const spot = { player, before: term.before };
  const [line, own, lit] = [ends(place, term), player === view.player, isLit(view, spot)];
  const text = plusOrMinus(term.marginal, brief(term.marginal, LABEL_LETTERS));
  const width = text.length * (LETTER + 1) + 12;
  const focusable = own && { tabindex: 0, role: "img" as const, "aria-label": story(view, spot) };
  return (
    <g class={`edge ${own ? "own" : ""} ${lit ? "lit" : ""}`} {...focusable} {...view.pointAt(spot)}>
      <line {...line} stroke="transparent" stroke-width="20" />
      <line {...line} class="stroke" stroke={classColour(player)} />
      {(own || lit) && (
        <g transform={`translate(${(line.x1 + line.x2) / 2} ${(line.y1 + line.y2) / 2})`}>
          <rect x={-width / 2} y={-10} width={width} height={20} rx={10} stroke={classColour(player)} />
          <text class="strong" dy="0.35em" text-anchor="middle">
            {text}
          </text>
        </g>
      )}
    </g>
  );
}

function Corner({ view, coalition, width }: { view: View; coalition: number; width: number }): JSX.Element {
  const members = membersOf(coalition, view.names);
  const letters = Math.floor(width / (LETTER - 0.9));
  const each = Math.floor((letters - members.length) / members.length);
  const full = members.join(" + ") || "nobody";
  const name = full.length <= letters ? full : members.map((member) => shortened(member, each)).join("+");
  return (
    <>
      <rect x={-width / 2} y={-CORNER_HEIGHT / 2} width={width} height={CORNER_HEIGHT} rx={7} />
      <text class="tick" y={-4} text-anchor="middle">
        {coalition === EVERYONE ? "all three" : name}
      </text>
      <text class="strong" y={12} text-anchor="middle">
        {brief(nth(view.lesson.worths, coalition), letters - 3)}
      </text>
    </>
  );
}

export function Cube({ view }: { view: View }): JSX.Element {
  const { lesson, names, player, lit } = view;
  const draw = (width: number, height = USUAL_HEIGHT) => {
    const level = (height - CORNER_HEIGHT - 2) / 3;
    const corner = Math.min(WIDEST_CORNER, width / 3 - 8);
    const stride = Math.min(WIDEST_STRIDE, (width - corner) / 2 - 1);
    const place: Place = (coalition) => [
      width / 2 + stride * (Number(has(coalition, 2)) - Number(has(coalition, 0))),
      CORNER_HEIGHT / 2 + 1 + level * membersOf(coalition, names).length,
    ];
    const ownLast = [0, 1, 2].filter((other) => other !== player).concat(player);
    const marks = (
      <>
        <Paths view={view} place={place} />
        {ownLast.flatMap((joiner) =>
          nth(lesson.walkthroughs, joiner).terms.map((term) => (
            <Edge key={`${joiner} ${term.before}`} view={view} place={place} player={joiner} term={term} />
          )),
        )}
        {BY_SIZE.map((coalition) => (
          <g key={coalition} class="corner" transform={`translate(${place(coalition)})`}>
            <Corner view={view} coalition={coalition} width={corner} />
          </g>
        ))}
      </>
    );
    return { height, marks };
  };
  const resting = `Each box is a coalition with its worth. An order is a path from top to bottom. On the four thick edges, ${names[player]} joins.`;
  return (
    <div class="cube">
      <Figure title="The coalition cube" caption={lit && lit.order !== view.step ? story(view, lit) : resting}>
        <Sheet interactive flexible label={`The coalition cube. ${resting}`} draw={draw} />
      </Figure>
    </div>
  );
}
