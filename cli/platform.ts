// The engine on worker threads, with the same .wasm files that the site serves.
import { readFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { type Platform, remembering } from "../www/engine/bridge.ts";

export function nodePlatform(dist: string): Platform {
  const load = async (name: string) => WebAssembly.compile(await readFile(join(dist, `site/shapley_${name}_bg.wasm`)));
  return {
    load: remembering(load),
    cores: availableParallelism(),
    spawn(onReply, onDeath) {
      const worker = new Worker(join(dist, "node/worker.cjs"), { execArgv: [] });
      worker.on("message", onReply);
      worker.on("error", (error) => onDeath(error.message));
      worker.on("exit", (code) => onDeath(`exit code ${code}`));
      return {
        send: (message, transfer) => worker.postMessage(message, transfer),
        terminate: () => void worker.terminate(),
      };
    },
  };
}
