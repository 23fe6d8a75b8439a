// The screens in order. Their names are in people's links, as steps and as figures.
import { type ComponentType, createElement } from "preact";
import { AVERAGE } from "../../games/walkthrough/steps.ts";
import { lazy } from "../../ui/lazy.tsx";
import { Waiting } from "./screen.tsx";
import { LAST_BEAT, type State } from "./state.ts";
import { TaxiScreen } from "./taxi/taxi.tsx";

export interface Step {
  name: string;
  title: string;
  Body: ComponentType;
  /** What the screen has yet to show, which Next must not skip. */
  unseen?(state: State): { title: string; change: Partial<State> } | undefined;
}

/** Gives screens by name, from code that is fetched when one of them is first shown. */
const fetchedBy =
  <Name extends string>(load: () => Promise<Record<Name, ComponentType>>) =>
  (name: Name): ComponentType =>
    lazy(async () => (await load())[name], createElement(Waiting, {}));

const later = fetchedBy(() => import("./later-screens.ts"));
const penguins = fetchedBy(() => import("./penguins/screens.ts"));

const TAXI: Step = { name: "taxi", title: "Your guess", Body: TaxiScreen };
const WALKTHROUGH: Step = {
  name: "walkthrough",
  title: "One player’s share",
  Body: later("WalkthroughScreen"),
  unseen: ({ gameWalk }) =>
    gameWalk.step < AVERAGE
      ? { title: "Take the average", change: { gameWalk: { ...gameWalk, step: AVERAGE } } }
      : undefined,
};

export const CHAPTERS: { title: string; steps: [Step, ...Step[]] }[] = [
  {
    title: "A fair split",
    steps: [
      TAXI,
      { name: "game", title: "The table of worths", Body: later("GameScreen") },
      {
        name: "orders",
        title: "Six orders",
        Body: later("OrdersScreen"),
        unseen: ({ beat }) =>
          beat < LAST_BEAT ? { title: "Take the average", change: { beat: LAST_BEAT } } : undefined,
      },
    ],
  },
  {
    title: "The formula",
    steps: [
      WALKTHROUGH,
      { name: "formula", title: "Reading the formula", Body: later("FormulaScreen") },
      { name: "practice", title: "Now you try", Body: later("PracticeScreen") },
    ],
  },
  {
    title: "Why it is fair",
    steps: [
      { name: "axioms", title: "The four axioms", Body: later("AxiomsScreen") },
      { name: "rivals", title: "Two rival rules", Body: later("RivalsScreen") },
    ],
  },
  {
    title: "SHAP by hand",
    steps: [
      { name: "shap", title: "A prediction to explain", Body: later("ModelScreen") },
      { name: "averages", title: "The value function", Body: later("AveragesScreen") },
      { name: "shap-walkthrough", title: "SHAP values", Body: later("ShapWalkthroughScreen") },
      { name: "waterfall", title: "The waterfall", Body: later("WaterfallScreen") },
      { name: "additive", title: "The explanation model", Body: later("AdditiveScreen") },
      { name: "properties", title: "Three properties", Body: later("PropertiesScreen") },
    ],
  },
  {
    title: "A real model",
    steps: [
      { name: "penguins", title: "Pick a penguin", Body: penguins("PickScreen") },
      { name: "penguin-walkthrough", title: "The same six orders", Body: penguins("OrdersScreen") },
      { name: "penguin-waterfall", title: "Its waterfall", Body: penguins("WaterfallScreen") },
      { name: "beeswarm", title: "All the penguins", Body: penguins("BeeswarmScreen") },
    ],
  },
  {
    title: "SHAP’s traps",
    steps: [
      { name: "background", title: "The background", Body: penguins("BackgroundScreen") },
      { name: "log-odds", title: "Probability or log-odds", Body: penguins("LogOddsScreen") },
      { name: "dependence", title: "Correlation or interaction", Body: penguins("DependenceScreen") },
      { name: "kernel", title: "Many features", Body: penguins("KernelScreen") },
      { name: "proxy", title: "Credit is not cause", Body: penguins("ProxyScreen") },
    ],
  },
  {
    title: "Rows as players",
    steps: [
      { name: "rows", title: "Three tomatoes", Body: later("RowsScreen") },
      { name: "rows-walkthrough", title: "Data Shapley", Body: later("RowsWalkthroughScreen") },
      { name: "classes", title: "Which class does a row help?", Body: later("ClassesScreen") },
    ],
  },
];

export const PATH = CHAPTERS.flatMap(({ steps }) => steps);

/** Off the path. */
export const MORE: Step[] = [
  { name: "core", title: "The core", Body: later("CoreScreen") },
  { name: "dividends", title: "Dividends", Body: later("DividendsScreen") },
  { name: "voting", title: "Weighted voting", Body: later("VotingScreen") },
  { name: "table", title: "More players", Body: later("TableScreen") },
  { name: "homework", title: "Homework", Body: later("HomeworkScreen") },
];

export const STEPS: Step[] = [...PATH, ...MORE, { name: "cube", title: "The cube", Body: later("CubeScreen") }];

export const SLIDES = [...PATH, ...MORE].map(({ name }) => name);

export const USUAL = { screen: TAXI, figure: WALKTHROUGH };
