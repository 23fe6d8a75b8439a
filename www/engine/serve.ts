// A worker's whole life, in a browser or in Node: take the compiled module, then answer calls.
import * as wasm from "../../build/shapley_lab.js";
import { messageOf, type Reply, type Request } from "./protocol.ts";

export function answering(reply: (reply: Reply, transfer: ArrayBuffer[]) => void): (request: Request) => void {
  return (request) => {
    if ("module" in request) return void wasm.initSync(request);
    try {
      const start = performance.now();
      // biome-ignore lint/performance/noDynamicNamespaceImportAccess: every export is needed here
      const value: unknown = Reflect.apply(wasm[request.name], undefined, request.args);
      const transfer = ArrayBuffer.isView(value) ? [value.buffer as ArrayBuffer] : [];
      reply({ value, milliseconds: performance.now() - start }, transfer);
    } catch (error) {
      const refused = error instanceof Error && error.name === "Refusal";
      reply(refused ? { refusal: error.message } : { crash: messageOf(error) }, []);
    }
  };
}
