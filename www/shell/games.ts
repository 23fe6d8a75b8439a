// The solver of games, which is all that Learn needs.
import { Games } from "../engine/games.ts";
import { platform, started } from "./platform.ts";
import { answersOf } from "./use-answer.ts";

export const gamesReady = started(platform.load("games").then(() => new Games(platform)));
export const useGames = answersOf(gamesReady);
