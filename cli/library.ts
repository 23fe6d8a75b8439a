import { join } from "node:path";
import { library } from "../www/engine/library.ts";
import { nodePlatform } from "./platform.ts";

export const { game, value, review, sources, growth } = library(() => nodePlatform(join(__dirname, "..")));
