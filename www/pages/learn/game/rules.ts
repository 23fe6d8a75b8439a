import type { Rule } from "../../../engine/protocol.ts";

export const RULES: Record<Rule, { title: string; pays: string }> = {
  shapley: { title: "Shapley", pays: "Each player gets the average contribution over all six orders." },
  leaveOneOut: { title: "Leave-one-out", pays: "Each player gets what they add by arriving last." },
  banzhaf: { title: "Banzhaf", pays: "Each player gets the plain average of their four contributions." },
  scaledBanzhaf: { title: "Rescaled Banzhaf", pays: "Banzhaf’s shares are stretched until they add up." },
  equalSplit: { title: "Equal split", pays: "Each player gets a third, whatever they add." },
  firstCome: { title: "First come", pays: "Each player gets what they add in the first order alone." },
};

export const RULE_NAMES = Object.keys(RULES) as Rule[];

export const AXIOM_TITLES = {
  efficiency: "Efficiency",
  symmetry: "Symmetry",
  nullPlayer: "Null player",
  additivity: "Additivity",
};

export type Axiom = keyof typeof AXIOM_TITLES;
