import { parentPort } from "node:worker_threads";
import { answering } from "../www/engine/serve.ts";

parentPort?.on(
  "message",
  answering((reply, transfer) => parentPort?.postMessage(reply, transfer)),
);
