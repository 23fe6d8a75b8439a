// Everything that the reader can change, kept in the link and checked against what the core offers.
import { signal } from "@preact/signals";
import * as v from "valibot";
import { catalogue, defaults, suiting, VALUING_MODELS } from "../../engine/options.ts";
import type { Options, RequestFor, Task } from "../../engine/protocol.ts";
import { AVERAGE, RESULT } from "../../games/walkthrough/steps.ts";
import { PLAIN_SAMPLES } from "../../samples/index.ts";
import { engineReady } from "../../shell/engine.ts";
import { linkState } from "../../shell/link-state.ts";
import { type Pointing, whenPointed } from "../../ui/pointing.ts";
import { PACKED, pack, unpack } from "./packing.ts";

// The page can show nothing without the core, so it loads only once the core has.
export const engine = await engineReady;
export const menu = await engine.ask("exploreMenu");

export const MODELS = suiting(VALUING_MODELS);
export const RIVALS = catalogue.methods.filter(({ name }) => name !== "cs");
export const SIZES = [12, 30, 60];
export const TRUNCATIONS = [0.01, 0.05, 0.1];
export const LOG_BASE = { min: 0.05, max: 7, step: 0.05 };
/** The ranges of a model that knows only the class, and of one that knows only the others. */
export const LONE_SKILLS = { own: { min: 0.01, max: 0.2, step: 0.01 }, others: { min: 0, max: 0.8, step: 0.01 } };

const between = (low: number, high: number) => v.pipe(v.number(), v.minValue(low), v.maxValue(high));
const within = ({ min, max }: { min: number; max: number }) => between(min, max);
const whole = (low: number, high: number) => v.pipe(between(low, high), v.integer());
const namedIn = (list: { name: string }[]) => v.picklist(list.map(({ name }) => name));
const classIndex = whole(0, menu.classNames.length - 1);
const coordinate = between(0, menu.side);
const seed = whole(0, 1e9);
const point = v.object({ x: coordinate, y: coordinate, class: classIndex });

const points = v.pipe(
  v.union([v.pipe(v.string(), v.regex(PACKED), v.transform(unpack)), v.array(v.unknown())]),
  v.array(point),
);

const fields = v.object({
  model: namedIn(MODELS),
  preset: namedIn(menu.presets),
  classes: whole(2, menu.classNames.length),
  size: v.picklist(SIZES),
  seed,
  /** The training points, once they differ from the preset's. */
  edited: v.nullable(v.pipe(points, v.maxLength(menu.mostPoints))),
  rival: namedIn(RIVALS),
  showRival: v.boolean(),
  showMap: v.boolean(),
  /** The class that new points get, that the map is for, and whose round is replayed. */
  subject: classIndex,
  source: namedIn([{ name: "example" }, { name: "playground" }, ...PLAIN_SAMPLES]),
  search: seed,
  logBase: within(LOG_BASE),
  plainContours: v.boolean(),
  round: whole(1, menu.mostRounds),
  /** How far the round has been played; null at its end. */
  moment: v.nullable(whole(0, menu.mostPoints)),
  ownOnly: within(LONE_SKILLS.own),
  othersOnly: within(LONE_SKILLS.others),
  insideCut: between(0, 1),
  outsideCut: between(0, 1),
  f: namedIn(menu.insideFactors),
  g: namedIn(menu.outsideFactors),
  // A link may lack any of the rest.
  /** Where a link that names no lesson opens. */
  opening: v.optional(v.picklist(["stage", "pair"])),
  /** The playground's point that the reader has chosen. */
  chosen: v.optional(v.nullable(whole(0, menu.mostPoints)), null),
  /** The chosen cell of the matrix of classes, as the names of its two classes. */
  cell: v.optional(v.pipe(v.string(), v.maxLength(20)), "three eight"),
  contest: v.optional(whole(0, 3), 0),
  newcomers: v.optional(v.pipe(v.array(v.tuple([coordinate, coordinate])), v.minLength(1), v.maxLength(2))),
  hand: v.optional(v.pipe(points, v.length(menu.handPoints.length)), menu.handPoints),
  environment: v.optional(whole(0, 3), 3),
  law: v.optional(v.picklist(["canonical", "by-size"]), "canonical"),
  walk: v.optional(v.object({ player: whole(0, 2), step: whole(0, RESULT) }), { player: 0, step: AVERAGE }),
  checkpoint: v.optional(whole(0, menu.checkpoints.length - 1), 0),
  draws: v.optional(seed, 0),
  truncation: v.optional(v.picklist(TRUNCATIONS), 0.05),
});

const schema = v.pipe(
  fields,
  v.check(
    ({ classes, subject, edited }) => subject < classes && (edited ?? []).every((point) => point.class < classes),
  ),
  // A link from before there was a stage opens on the pair.
  v.transform(({ opening, newcomers, ...rest }) => ({
    ...rest,
    opening: opening ?? (newcomers ? "stage" : "pair"),
    newcomers: newcomers ?? [menu.firstPlace],
  })),
);

export type State = v.InferOutput<typeof schema>;

/** Links leave out what is at its default, so to change one of these would change what they show. */
const FIRST = v.parse(schema, {
  model: defaults.model,
  preset: "wrong-label",
  ...menu.presets.find(({ name }) => name === "wrong-label")?.draw,
  edited: null,
  rival: "tmc",
  showRival: false,
  showMap: false,
  subject: 0,
  source: "example",
  search: 0,
  logBase: 1,
  plainContours: false,
  round: 1,
  moment: 0,
  ownOnly: 0.1,
  othersOnly: 0.8,
  insideCut: 0.4,
  outsideCut: 0.7,
  f: "linear",
  g: "exp",
  newcomers: [menu.firstPlace],
});

export const { state, damaged, update, link } = linkState<State>(
  "explore",
  schema,
  FIRST,
  ({ edited, hand, ...rest }) => ({ ...rest, edited: edited && pack(edited), hand: hand && pack(hand) }),
);

/** A choice, unlike a drag or a slider, is a step for Back. */
export const choose = (change: Partial<State>): void => update(change, "push");

/** The lessons count rounds as the paper does. */
export const requestFor = <T extends Task>(task: T, options: Options): RequestFor<T> => ({
  task,
  options: { wholeOrders: true, ...options },
  decisions: [],
});

export const presentLink = (slide: string): string => link({ embed: slide, present: "" });

export const className = (index: number): string => menu.classNames[index] ?? "";

/** The training point that the reader is pointing at, which lights up in every view. */
export const pointed = signal<number>();

const pointAt = (row?: number) => (): void => {
  pointed.value = row;
};

export const pointing = (row: number): Pointing => whenPointed(pointAt(row), pointAt());
