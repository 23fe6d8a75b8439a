// What the orders, the cube and the formula have in common: one player, one step, and one thing pointed at.
import { useState } from "preact/hooks";
import type { Arrival, Lesson, Order, Term, Walkthrough } from "../../engine/protocol.ts";
import { type Pointing, whenPointed } from "../../ui/pointing.ts";
import { nth } from "../lists.ts";
import { AVERAGE } from "./steps.ts";

/** An edge of the cube: `player` joins the coalition `before`. With `order`, within that one arrival order. */
export interface Spot {
  player: number;
  before: number;
  order?: number;
}

export interface Subject {
  lesson: Lesson;
  names: string[];
  player: number;
  step: number;
}

export interface View extends Subject {
  own: Walkthrough;
  lit?: Spot;
  /** Handlers that light `spot` while an element is hovered or has the focus. */
  pointAt(spot: Spot): Pointing & Record<"onFocus" | "onBlur", () => void>;
}

export const arrivalOf = (order: Order, player: number): Arrival =>
  order.arrivals.find((arrival) => arrival.player === player) as Arrival;

export const termOf = (lesson: Lesson, { player, before }: Spot): Term =>
  nth(lesson.walkthroughs, player).terms.find((term) => term.before === before) as Term;

export const spotInOrder = ({ lesson, player }: Subject, order: number): Spot => ({
  player,
  before: arrivalOf(nth(lesson.orders, order), player).before,
  order,
});

export const isLit = ({ lit }: View, { player, before, order }: Spot): boolean =>
  lit?.player === player && lit.before === before && (order ?? lit.order) === (lit.order ?? order);

export const litClass = (view: View, spot: Spot): string => (isLit(view, spot) ? "lit" : "");

/** With nothing pointed at, the order of the present step is lit. */
export function useView(subject: Subject): View {
  const { lesson, player, step } = subject;
  const moment = `${player} ${step}`;
  const [pointed, setPointed] = useState<{ spot: Spot; moment: string }>();
  const resting = step < AVERAGE ? spotInOrder(subject, step) : undefined;
  return {
    ...subject,
    own: nth(lesson.walkthroughs, player),
    lit: pointed?.moment === moment ? pointed.spot : resting,
    pointAt(spot) {
      const here = { spot, moment };
      const enter = () => setPointed((last) => (JSON.stringify(last) === JSON.stringify(here) ? last : here));
      const leave = () => setPointed(undefined);
      return { ...whenPointed(enter, leave), onFocus: enter, onBlur: leave };
    },
  };
}
