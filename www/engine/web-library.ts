import { library } from "./library.ts";
import { webPlatform } from "./web-platform.ts";

export const { game, value, review, sources, growth } = library(webPlatform);
