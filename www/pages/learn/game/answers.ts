// What the screens ask about the reader's game.
import type { Axioms, Guessed, Lesson, Quantity } from "../../../engine/protocol.ts";
import { placeOf } from "../../../games/amounts.tsx";
import { useGames } from "../../../shell/games.ts";
import type { Answer } from "../../../shell/use-answer.ts";
import { MOST_PARTS, state } from "../state.ts";

const FEWEST_PARTS = 6;
const USUAL_PARTS = 24;

export function useLesson(): Answer<Lesson> {
  const { worths } = state.value;
  return useGames((games) => games.ask("solveGame", worths), [worths]);
}

export function useAxioms(): Answer<Axioms> {
  const { worths, second } = state.value;
  return useGames((games) => games.ask("checkAxioms", worths, second), [worths, second]);
}

export function useGuessed(): Answer<Guessed> {
  const { worths, stake, guess } = state.value;
  return useGames(
    (games) => games.ask("judgeGuess", { worths, guess, stake: stake ?? undefined }),
    [worths, stake, guess],
  );
}

/** A guess moves in steps of 1 where that is fine enough. */
export function partsOf(surplus: Quantity): number {
  const whole = placeOf(surplus);
  return Number.isInteger(whole) && whole >= FEWEST_PARTS && whole <= MOST_PARTS ? whole : USUAL_PARTS;
}

/** The guess as two cuts through so many parts. */
export function cutsOf([a = 0, b = 0, c = 0]: number[], parts: number): [number, number] {
  return [Math.round((parts * a) / (a + b + c)), Math.round((parts * (a + b)) / (a + b + c))];
}

export const guessOf = (first: number, second: number, parts: number): number[] => [
  first,
  second - first,
  parts - second,
];
