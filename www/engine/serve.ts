// A worker's whole life, in a browser or in Node: take the compiled module, then answer calls.
import * as core from "../../build/shapley_core.js";
import * as reader from "../../build/shapley_reader.js";
import { messageOf, type Reply, type Request } from "./protocol.ts";

export function answering(reply: (reply: Reply, transfer: ArrayBuffer[]) => void): (request: Request) => void {
  let bindings: typeof core | typeof reader = core;
  return (request) => {
    if ("module" in request) {
      bindings = { core, reader }[request.kind];
      return void bindings.initSync(request);
    }
    try {
      const start = performance.now();
      const value: unknown = Reflect.apply(Reflect.get(bindings, request.name), undefined, request.args);
      const transfer = ArrayBuffer.isView(value) ? [value.buffer as ArrayBuffer] : [];
      reply({ value, milliseconds: performance.now() - start }, transfer);
    } catch (error) {
      const refused = error instanceof Error && error.name === "Refusal";
      reply(refused ? { refusal: error.message } : { crash: messageOf(error) }, []);
    }
  };
}
