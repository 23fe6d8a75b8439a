// Everything that the reader can change. All of it lives in the link.
import { computed, effect, signal } from "@preact/signals";
import * as v from "valibot";
import { filledIn } from "../../games/coalitions.tsx";
import { AVERAGE, RESULT } from "../../games/walkthrough/steps.ts";
import { gamesReady } from "../../shell/games.ts";
import { linkState } from "../../shell/link-state.ts";
import { route } from "../../shell/router.ts";
import { RULE_NAMES } from "./game/rules.ts";
import { BONUS_GAME, COUNCIL_TABLE, STORIES, STORY_NAMES } from "./game/stories.ts";
import { COUNCIL } from "./more/assemblies.ts";
import { SIDE, TRAINING_POINTS } from "./rows/points.ts";
import { SCENE_NAMES, SCENES } from "./shap/scenes.ts";

export const LONGEST_NAME = 20;
export const LONGEST_ANSWER = 40;
export const LONGEST_TABLE = 100_000;
export const MOST_BACKGROUND_ROWS = 12;
export const MOST_TABLE_PLAYERS = 10;
export const MOST_PARTS = 120;
export const LAST_BEAT = 4;
export const LARGEST_SEED = 999_999;
export const PENGUINS = 333;
export const LAST_BUDGET = 5;

const upTo = (most: number) => v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));
const text = (longest: number) => v.pipe(v.string(), v.maxLength(longest));
const listOf = <Item>(length: number, item: v.GenericSchema<unknown, Item>) => v.pipe(v.array(item), v.length(length));

const player = upTo(2);
const names = listOf(3, text(LONGEST_NAME));
const walk = v.object({ player, step: upTo(RESULT) });
const answer = text(LONGEST_ANSWER);

const GUESS = [1, 1, 1];
/** A Chinstrap with one measurement that speaks against it. */
const FIRST_PENGUIN = 305;
const PENGUIN_WALK = { player: 0, step: AVERAGE };

// An optional field is one that a released link may lack.
const fields = v.object({
  /** Where a link that names no screen opens. */
  opening: v.optional(v.picklist(["taxi", "game"]), "game"),
  /** The shares are in the ratio of these. */
  guess: v.optional(
    v.pipe(
      listOf(3, upTo(MOST_PARTS)),
      v.someItem((part) => part > 0),
    ),
    GUESS,
  ),
  guessed: v.optional(v.boolean(), false),
  beat: v.optional(upTo(LAST_BEAT), 0),
  story: v.picklist(STORY_NAMES),
  names,
  worths: listOf(8, v.string()),
  /** Null to judge it from the worths. */
  stake: v.optional(v.nullable(v.picklist(["cost", "gain"])), null),
  gameWalk: walk,
  rule: v.picklist(RULE_NAMES),
  second: listOf(8, v.string()),

  seed: upTo(LARGEST_SEED),
  answers: v.object({ marginals: listOf(4, answer), weights: listOf(4, answer), value: answer }),
  revealed: v.boolean(),
  homework: v.optional(v.object({ seed: upTo(LARGEST_SEED), revealed: v.boolean() })),
  /** Offers no working and no key. */
  forStudents: v.optional(v.boolean(), false),

  table: text(LONGEST_TABLE),
  follow: upTo(MOST_TABLE_PLAYERS - 1),
  parties: v.optional(
    v.pipe(v.array(v.object({ name: text(LONGEST_NAME), seats: v.string() })), v.maxLength(MOST_TABLE_PLAYERS)),
    COUNCIL.parties,
  ),
  quota: v.optional(v.string(), COUNCIL.quota),

  scene: v.picklist(SCENE_NAMES),
  features: names,
  model: listOf(5, v.string()),
  background: v.pipe(v.array(listOf(3, v.string())), v.maxLength(MOST_BACKGROUND_ROWS)),
  row: upTo(MOST_BACKGROUND_ROWS),
  expectation: v.picklist(["marginal", "conditional"]),
  known: upTo(7),
  shapWalk: walk,
  feature: player,
  change: listOf(2, v.string()),

  points: listOf(3, v.object({ x: upTo(SIDE), y: upTo(SIDE), class: upTo(1) })),
  rowsWalk: walk,
  penguin: v.optional(upTo(PENGUINS - 1), FIRST_PENGUIN),
  penguinWalk: v.optional(walk, PENGUIN_WALK),
  /** The species that is tried as the background. */
  against: v.optional(upTo(2), 2),
  budget: v.optional(upTo(LAST_BUDGET), 0),
  draws: v.optional(upTo(LARGEST_SEED), 0),
  moved: v.optional(v.boolean(), false),
});

const schema = v.pipe(
  fields,
  v.check(({ row, background }) => row < background.length),
  // In a link of version 1, homework has the number of the practice game.
  v.transform(({ homework, ...rest }) => ({
    ...rest,
    homework: homework ?? { seed: rest.seed, revealed: rest.revealed },
  })),
);

export type State = v.InferOutput<typeof schema>;

export const NO_ANSWERS: State["answers"] = { marginals: ["", "", "", ""], weights: ["", "", "", ""], value: "" };

/** Links leave out what is at its default, so to change one of these would change what they show. */
const DEFAULT: State = {
  opening: "taxi",
  guess: GUESS,
  guessed: false,
  beat: 0,
  story: "taxi",
  names: ["Ada", "Ben", "Cy"],
  worths: STORIES.taxi.worths,
  stake: null,
  gameWalk: { player: 2, step: 0 },
  rule: "shapley",
  second: BONUS_GAME,
  seed: 1,
  answers: NO_ANSWERS,
  revealed: false,
  homework: { seed: 1, revealed: false },
  forStudents: false,
  table: COUNCIL_TABLE,
  follow: 0,
  parties: COUNCIL.parties,
  quota: COUNCIL.quota,
  scene: "kiosk",
  ...SCENES.kiosk.setup,
  row: 0,
  expectation: "marginal",
  known: 0b001,
  shapWalk: { player: 0, step: AVERAGE },
  feature: 0,
  change: ["4", "0"],
  points: TRAINING_POINTS,
  rowsWalk: { player: 2, step: AVERAGE },
  penguin: FIRST_PENGUIN,
  penguinWalk: PENGUIN_WALK,
  against: 2,
  budget: 0,
  draws: 0,
  moved: false,
};

const shared = linkState("learn", schema, DEFAULT);
export const { state, update, link } = shared;

export const loadStory = (story: State["story"]): void => load({ story, stake: null, worths: STORIES[story].worths });

export const presentLink = (slide: string): string => link({ embed: slide, present: "" });

export const playerNames = computed(() => filledIn(state.value.names, "Player"));

/** Counts the times that cells were filled from elsewhere, which discards what was being typed in them. */
export const edition = signal(0);

export function load(change: Partial<State>, how: "push" | "replace" = "push"): void {
  update(change, how);
  edition.value = edition.peek() + 1;
}

/** Replaces one item of a list, as the list is by now. */
export function updateItem(list: "names" | "worths" | "second" | "features" | "model" | "change") {
  return (index: number, item: string): void => update({ [list]: state.peek()[list].with(index, item) });
}

/** The default, as it was put in place of a link with an unreadable number. */
const substitute = signal<State>();

export const damaged = computed(() => shared.damaged.value || substitute.value === state.value);

// Only the core can tell what is a number, so that part of a link is checked once the core is there.
effect(() => {
  if (route.value.page !== "learn") return;
  edition.value = edition.peek() + 1;
  gamesReady.then(async (games) => {
    const { worths, second, model, background, change, parties, quota } = state.peek();
    const cells = [worths, second, model, change, ...background, quota, parties.map(({ seats }) => seats)].flat();
    await Promise.all(cells.map((cell) => games.ask("checkNumber", cell))).catch(() => {
      load(DEFAULT, "replace");
      substitute.value = state.peek();
    });
  });
});
