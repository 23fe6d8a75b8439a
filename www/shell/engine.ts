// The one engine that the pages with tables share.
import { Engine } from "../engine/engine.ts";
import { platform, started } from "./platform.ts";
import { answersOf } from "./use-answer.ts";

export const engineReady = started(Engine.start(platform));

export const useAnswer = answersOf(engineReady);
