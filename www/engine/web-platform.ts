// The engine on web workers. They start from a blob, which binds them to the page's content security policy.
import core from "../../build/shapley_core_bg.wasm";
import games from "../../build/shapley_games_bg.wasm";
import pictures from "../../build/shapley_pictures_bg.wasm";
import reader from "../../build/shapley_reader_bg.wasm";
import workerScript from "../../build/web-worker.txt";
import { type Platform, remembering } from "./bridge.ts";
import { Refusal } from "./protocol.ts";

export const isOneFile = typeof core !== "string";

async function wasmBytes(wasm: typeof core): Promise<BufferSource> {
  if (typeof wasm !== "string")
    return new Response(new Response(wasm).body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  const response = await fetch(wasm).catch(() => undefined);
  if (!response?.ok) throw new Error("Part of the app did not load. Check the connection and try again.");
  return response.arrayBuffer();
}

async function compile(bytes: BufferSource): Promise<WebAssembly.Module> {
  try {
    return await WebAssembly.compile(bytes);
  } catch {
    throw new Refusal(
      "This browser cannot run WebAssembly SIMD, which Shapley Lab needs: use Chrome or Edge 123, Firefox 124, Safari 17.5, or a later version.",
    );
  }
}

export function webPlatform(): Platform {
  const url = URL.createObjectURL(new Blob([workerScript], { type: "text/javascript" }));
  return {
    load: remembering(async (name) => compile(await wasmBytes({ core, games, pictures, reader }[name]))),
    cores: navigator.hardwareConcurrency || 2,
    spawn(onReply, onDeath) {
      const worker = new Worker(url);
      worker.onmessage = (event) => onReply(event.data);
      worker.onerror = (event) => onDeath(event.message);
      return {
        send: (message, transfer) => worker.postMessage(message, transfer),
        terminate: () => worker.terminate(),
      };
    },
  };
}
