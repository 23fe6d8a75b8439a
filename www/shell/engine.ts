// The one engine that all pages share.
import { signal } from "@preact/signals";
import { Engine } from "../engine/engine.ts";
import { type Catalogue, messageOf } from "../engine/protocol.ts";
import { webPlatform } from "../engine/web-platform.ts";

/** Why nothing can be computed in this browser. The shell shows it, once. */
export const engineProblem = signal<string>();

/** The methods, models and defaults on offer, once the core has loaded. */
export const catalogue = signal<Catalogue>();

async function start(): Promise<Engine> {
  const engine = new Engine(await webPlatform());
  catalogue.value = await engine.ask("catalogue");
  return engine;
}

/** Never rejects: if the core cannot start, it stays pending and `engineProblem` says why. */
export const engineReady = new Promise<Engine>((resolve) => {
  start().then(resolve, (error) => {
    engineProblem.value = messageOf(error);
  });
});
