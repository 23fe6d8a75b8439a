// SHAP of a model that was really trained. These screens are fetched together, when one is first shown.
export { DependenceScreen } from "./dependence.tsx";
export { KernelScreen } from "./kernel.tsx";
export { BeeswarmScreen, OrdersScreen, PickScreen, WaterfallScreen } from "./model.tsx";
export { ProxyScreen } from "./proxy.tsx";
export { BackgroundScreen, LogOddsScreen } from "./scales.tsx";
