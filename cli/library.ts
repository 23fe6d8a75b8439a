import { join } from "node:path";
import { library } from "../www/engine/library.ts";
import { nodePlatform } from "./platform.ts";

export const { game, inspect, value, review, sources, growth, compare, prune, shap, explain } = library(() =>
  nodePlatform(join(__dirname, "..")),
);
