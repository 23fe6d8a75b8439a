// A comparison's notes on disk, a line each, so that an interrupted reproduction resumes.
import { appendFileSync, existsSync, readFileSync, truncateSync } from "node:fs";
import type { Notes } from "../../www/engine/run.ts";

export class Journal implements Notes {
  private readonly notes: Uint8Array[] = [];

  constructor(private readonly path: string) {
    if (!existsSync(path)) return;
    const text = readFileSync(path, "ascii");
    // An interruption may have left half a line.
    truncateSync(path, text.lastIndexOf("\n") + 1);
    this.notes = text
      .split("\n")
      .slice(0, -1)
      .map((line) => new Uint8Array(Buffer.from(line, "base64")));
  }

  [Symbol.iterator](): Iterator<Uint8Array> {
    return this.notes.values();
  }

  push(...notes: Uint8Array[]): void {
    this.notes.push(...notes);
    for (const note of notes) appendFileSync(this.path, `${Buffer.from(note).toString("base64")}\n`);
  }
}
