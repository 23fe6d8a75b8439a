// Every screen that needs only the games, but for the first, which must not wait for these.
export { AxiomsScreen } from "./game/axioms.tsx";
export { CubeScreen, FormulaScreen, WalkthroughScreen } from "./game/formula.tsx";
export { GameScreen } from "./game/game.tsx";
export { OrdersScreen } from "./game/orders.tsx";
export { RivalsScreen } from "./game/rivals.tsx";
export { CoreScreen } from "./more/core.tsx";
export { DividendsScreen } from "./more/dividends.tsx";
export { TableScreen } from "./more/table.tsx";
export { VotingScreen } from "./more/voting.tsx";
export { HomeworkScreen } from "./practice/homework.tsx";
export { PracticeScreen } from "./practice/practice.tsx";
export { ClassesScreen, RowsScreen, RowsWalkthroughScreen } from "./rows/rows.tsx";
export {
  AdditiveScreen,
  AveragesScreen,
  ModelScreen,
  PropertiesScreen,
  ShapWalkthroughScreen,
  WaterfallScreen,
} from "./shap/shap.tsx";
