// The screens in order. Their names are in people's links, as steps and as figures.
import type { ComponentType } from "preact";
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
import {
  AdditiveScreen,
  AveragesScreen,
  ModelScreen,
  PropertiesScreen,
  ShapWalkthroughScreen,
  WaterfallScreen,
} from "./shap/shap.tsx";
import { TaxiScreen } from "./taxi/taxi.tsx";

export interface Step {
  name: string;
  title: string;
  Body: ComponentType;
}

const TAXI: Step = { name: "taxi", title: "Your guess", Body: TaxiScreen };
const WALKTHROUGH: Step = { name: "walkthrough", title: "One player’s share", Body: WalkthroughScreen };

export const CHAPTERS: { title: string; steps: [Step, ...Step[]] }[] = [
  {
    title: "A fair split",
    steps: [
      TAXI,
      { name: "game", title: "The table of worths", Body: GameScreen },
      { name: "orders", title: "Six orders", Body: OrdersScreen },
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
      { name: "axioms", title: "Four demands", Body: AxiomsScreen },
      { name: "rivals", title: "Two short cuts", Body: RivalsScreen },
    ],
  },
  {
    title: "Features as players",
    steps: [
      { name: "shap", title: "A prediction to explain", Body: ModelScreen },
      { name: "averages", title: "What features are worth", Body: AveragesScreen },
      { name: "shap-walkthrough", title: "SHAP values", Body: ShapWalkthroughScreen },
      { name: "waterfall", title: "Piece by piece", Body: WaterfallScreen },
      { name: "additive", title: "The explanation model", Body: AdditiveScreen },
      { name: "properties", title: "Three promises", Body: PropertiesScreen },
    ],
  },
  {
    title: "Rows as players",
    steps: [
      { name: "rows", title: "Three tomatoes", Body: RowsScreen },
      { name: "rows-walkthrough", title: "Data Shapley", Body: RowsWalkthroughScreen },
      { name: "classes", title: "Whom does a row help?", Body: ClassesScreen },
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

export const USUAL = { screen: TAXI, figure: WALKTHROUGH };
