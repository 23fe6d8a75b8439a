import { library } from "./library.ts";
import { webPlatform } from "./web-platform.ts";

export const { game, inspect, value, review, sources, growth, compare, prune, shap, explain } = library(webPlatform);
