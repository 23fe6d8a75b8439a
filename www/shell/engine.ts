// The one engine that the pages with tables share.
import { signal } from "@preact/signals";
import { Engine } from "../engine/engine.ts";
import type { Catalogue } from "../engine/protocol.ts";
import { platform, started } from "./platform.ts";
import { answersOf } from "./use-answer.ts";

/** The methods, models and defaults on offer, once the core has loaded. */
export const catalogue = signal<Catalogue>();

async function start(): Promise<Engine> {
  const engine = await Engine.start(platform);
  catalogue.value = await engine.ask("catalogue");
  return engine;
}

export const engineReady = started(start());
export const useAnswer = answersOf(engineReady);
