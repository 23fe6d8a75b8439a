import { signal } from "@preact/signals";
import { route } from "../../shell/router.ts";

const SHORTEST = 150;

const windowHeight = signal(innerHeight);
addEventListener("resize", () => {
  windowHeight.value = innerHeight;
});

/** A slide cannot be scrolled in a talk, so there a plot takes the pixels that the `rest` of its lesson leaves. */
export const plotHeight = ({ onPage, rest }: { onPage: number; rest: number }): number =>
  route.value.embed === undefined ? onPage : Math.max(SHORTEST, windowHeight.value - rest);
