// The screens in order. Their names are in people's links, as steps and as figures.
import { type ComponentType, createElement } from "preact";
import { AVERAGE } from "../../games/walkthrough/steps.ts";
import { lazy } from "../../ui/lazy.tsx";
import { AxiomsScreen } from "./game/axioms.tsx";
import { CubeScreen, FormulaScreen, WalkthroughScreen } from "./game/formula.tsx";
import { GameScreen } from "./game/game.tsx";
import { OrdersScreen } from "./game/orders.tsx";
import { RivalsScreen } from "./game/rivals.tsx";
import { CoreScreen } from "./more/core.tsx";
import { DividendsScreen } from "./more/dividends.tsx";
import { TableScreen } from "./more/table.tsx";
import { VotingScreen } from "./more/voting.tsx";
import { HomeworkScreen } from "./practice/homework.tsx";
import { PracticeScreen } from "./practice/practice.tsx";
import { ClassesScreen, RowsScreen, RowsWalkthroughScreen } from "./rows/rows.tsx";
import { Waiting } from "./screen.tsx";
import {
  AdditiveScreen,
  AveragesScreen,
  ModelScreen,
  PropertiesScreen,
  ShapWalkthroughScreen,
  WaterfallScreen,
} from "./shap/shap.tsx";
import { LAST_BEAT, type State } from "./state.ts";
import { TaxiScreen } from "./taxi/taxi.tsx";

export interface Step {
  name: string;
  title: string;
  Body: ComponentType;
  /** What the screen has yet to show, which Next must not skip. */
  unseen?(state: State): { title: string; change: Partial<State> } | undefined;
}

/** These need the core that trains models, which the first screen must not wait for. */
const penguins = (name: keyof typeof import("./penguins/screens.ts")): ComponentType =>
  lazy(async () => (await import("./penguins/screens.ts"))[name], createElement(Waiting, {}));

const TAXI: Step = { name: "taxi", title: "Your guess", Body: TaxiScreen };
const WALKTHROUGH: Step = {
  name: "walkthrough",
  title: "One player’s share",
  Body: WalkthroughScreen,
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
      { name: "game", title: "The table of worths", Body: GameScreen },
      {
        name: "orders",
        title: "Six orders",
        Body: OrdersScreen,
        unseen: ({ beat }) =>
          beat < LAST_BEAT ? { title: "Take the average", change: { beat: LAST_BEAT } } : undefined,
      },
    ],
  },
  {
    title: "The formula",
    steps: [
      WALKTHROUGH,
      { name: "formula", title: "Reading the formula", Body: FormulaScreen },
      { name: "practice", title: "Now you try", Body: PracticeScreen },
    ],
  },
  {
    title: "Why it is fair",
    steps: [
      { name: "axioms", title: "The four axioms", Body: AxiomsScreen },
      { name: "rivals", title: "Two rival rules", Body: RivalsScreen },
    ],
  },
  {
    title: "SHAP by hand",
    steps: [
      { name: "shap", title: "A prediction to explain", Body: ModelScreen },
      { name: "averages", title: "The value function", Body: AveragesScreen },
      { name: "shap-walkthrough", title: "SHAP values", Body: ShapWalkthroughScreen },
      { name: "waterfall", title: "The waterfall", Body: WaterfallScreen },
      { name: "additive", title: "The explanation model", Body: AdditiveScreen },
      { name: "properties", title: "Three properties", Body: PropertiesScreen },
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
      { name: "rows", title: "Three tomatoes", Body: RowsScreen },
      { name: "rows-walkthrough", title: "Data Shapley", Body: RowsWalkthroughScreen },
      { name: "classes", title: "Which class does a row help?", Body: ClassesScreen },
    ],
  },
];

export const PATH = CHAPTERS.flatMap(({ steps }) => steps);

/** Off the path. */
export const MORE: Step[] = [
  { name: "core", title: "The core", Body: CoreScreen },
  { name: "dividends", title: "Dividends", Body: DividendsScreen },
  { name: "voting", title: "Weighted voting", Body: VotingScreen },
  { name: "table", title: "More players", Body: TableScreen },
  { name: "homework", title: "Homework", Body: HomeworkScreen },
];

export const STEPS: Step[] = [...PATH, ...MORE, { name: "cube", title: "The cube", Body: CubeScreen }];

export const SLIDES = [...PATH, ...MORE].map(({ name }) => name);

export const USUAL = { screen: TAXI, figure: WALKTHROUGH };
