import type { JSX } from "preact";
import type { Lesson } from "../../engine/protocol.ts";
import { Walkthrough } from "../../games/walkthrough/walkthrough.tsx";
import { state, update } from "./state.ts";

interface Props {
  lesson: Lesson;
  names: string[];
  /** Where the link keeps its player and step. */
  walk: "gameWalk" | "shapWalk" | "penguinWalk" | "rowsWalk";
}

export const LinkedWalkthrough = ({ walk, ...game }: Props): JSX.Element => (
  <Walkthrough {...game} at={state.value[walk]} onMove={(to, how) => update({ [walk]: to }, how)} />
);
