// A worker's whole life, in a browser or in Node: take the compiled module, then answer calls.
import * as core from "../../build/shapley_core.js";
import * as games from "../../build/shapley_games.js";
import * as pictures from "../../build/shapley_pictures.js";
import * as reader from "../../build/shapley_reader.js";
import { buffersIn, type Message, type ModuleName, messageOf, type Remedy, type Reply } from "./protocol.ts";

const BINDINGS = { core, games, pictures, reader };

/** A call gets this long between two looks at whether it is still wanted. */
const LOOK_MS = 100;

/** `throwIfEnded` is called now and then during a long call. */
export function answering(
  reply: (reply: Reply, transfer: ArrayBuffer[]) => void,
  throwIfEnded = (): void => {},
): (message: Message) => void {
  let lastLook = 0;
  const onPulse = () => {
    if (performance.now() < lastLook + LOOK_MS) return;
    throwIfEnded();
    lastLook = performance.now();
  };
  Object.assign(globalThis, { onPulse });
  let bindings: (typeof BINDINGS)[ModuleName] = core;
  // A call that was cut short leaves the core half-way through it, so the calls that wait behind it must not run.
  let crashed = false;
  return (message) => {
    if (crashed) return;
    if ("module" in message) {
      bindings = BINDINGS[message.kind];
      return void bindings.initSync(message);
    }
    try {
      const start = performance.now();
      lastLook = start;
      const value: unknown = Reflect.apply(Reflect.get(bindings, message.name), undefined, message.args);
      reply({ value, milliseconds: performance.now() - start }, buffersIn(value));
    } catch (error) {
      const refused = error instanceof Error && error.name === "Refusal";
      crashed = !refused;
      reply(
        refused
          ? { refusal: { message: error.message, remedies: error.cause as Remedy[] } }
          : { crash: messageOf(error) },
        [],
      );
    }
  };
}
