// Finished steps on disk, a line each, so that an interrupted reproduction resumes.
import { appendFileSync, existsSync, readFileSync, truncateSync } from "node:fs";

export class Journal {
  private readonly steps = new Map<string, unknown>();

  constructor(private readonly path: string) {
    if (!existsSync(path)) return;
    const bytes = readFileSync(path);
    // An interruption may have left half a line.
    const whole = bytes.lastIndexOf("\n") + 1;
    truncateSync(path, whole);
    const lines = bytes.toString("utf8", 0, whole).split("\n").filter(Boolean);
    this.steps = new Map(lines.map((line) => JSON.parse(line)));
  }

  get(key: string): unknown {
    return this.steps.get(key);
  }

  set(key: string, value: unknown): void {
    this.steps.set(key, value);
    appendFileSync(this.path, `${JSON.stringify([key, value])}\n`);
  }
}
