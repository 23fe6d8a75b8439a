// The core's table of options, and the methods, models and scores on offer.
import { catalogue } from "../../build/catalogue.ts";
import type { Command, OptionSpec, Options, Remedy, Takes } from "./protocol.ts";

export { catalogue };
export const { defaults } = catalogue;

/** The files beside the table itself. */
export const EXTRA_FILES = ["dev", "test", "chances", "votes", "checked"] as const;

/** The methods, models or scores that work for a numeric target, or else for classes. */
export const suiting = <Kind extends { takes: Takes }>(kinds: Kind[], numeric = false): Kind[] =>
  kinds.filter(({ takes }) => takes !== (numeric ? "classes" : "numbers"));

/** The models that are quick enough to value with. */
export const VALUING_MODELS = catalogue.models.filter(({ pace }) => pace !== "targetOnly");

export const specOf = (name: string): OptionSpec | undefined => catalogue.options.find((spec) => spec.name === name);

export const specsOf = (command: Command): OptionSpec[] =>
  catalogue.options.filter(({ commands }) => commands.includes(command));

/** Just the options in these parts of the table. */
export const partsOf = (options: Options, ...parts: string[]): Options =>
  Object.fromEntries(Object.entries(options).filter(([name]) => parts.includes(specOf(name)?.part ?? "")));

/** The bounds of an option that is a number. */
export function rangeOf(name: keyof Options): { min: number; max: number; step?: "any" } {
  const kind = specOf(name)?.kind;
  if (kind?.type !== "whole" && kind?.type !== "number") return rangeOf("maxRounds");
  return { min: kind.of[0], max: kind.of[1], step: kind.type === "number" ? "any" : undefined };
}

/** The change to `options` that a remedy comes to. */
export function remedied(options: Options, { option, value }: Remedy): Options {
  const isList = Array.isArray(Reflect.get(defaults, option));
  return { [option]: isList ? [...(Reflect.get(options, option) ?? []), value] : value };
}
