import { answering } from "./serve.ts";

declare function importScripts(url: string): void;

const EMPTY_SCRIPT = URL.createObjectURL(new Blob([" "], { type: "text/javascript" }));
/** Unknown until tried: a page's policy may forbid it. */
let mayImport: boolean | undefined;

/** Chromium lets a busy worker run on for two seconds after `terminate`, but fails its imports at once. */
function throwIfEnded(): void {
  try {
    if (mayImport !== false) importScripts(EMPTY_SCRIPT);
    mayImport ??= true;
  } catch (error) {
    if (mayImport) throw error;
    mayImport = false;
  }
}

const answer = answering((reply, transfer) => self.postMessage(reply, { transfer }), throwIfEnded);
self.onmessage = (event) => answer(event.data);
