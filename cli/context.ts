// What every command needs: an engine, its input files and a way to print.
import { fstatSync, writeFileSync } from "node:fs";
import { readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { Engine } from "../www/engine/engine.ts";
import { checkFileSize } from "../www/engine/limits.ts";
import { messageOf, type Notice, Refusal } from "../www/engine/protocol.ts";
import { withRemedies } from "../www/words/command.ts";
import type { PrintFlags } from "./flags.ts";
import { nodePlatform } from "./platform.ts";

export const dist = join(__dirname, "..");

export async function readInput(path: string): Promise<Uint8Array> {
  const unreadable = ({ code }: NodeJS.ErrnoException): never => {
    const causes: Record<string, string> = { ENOENT: "there is no such file", EISDIR: "it is a folder" };
    throw new Refusal(`Cannot read ${path}: ${causes[code ?? ""] ?? code}.`);
  };
  checkFileSize(path, (await stat(path).catch(unreadable)).size);
  const { buffer, byteOffset, length } = await readFile(path).catch(unreadable);
  return new Uint8Array(buffer, byteOffset, length);
}

interface Output {
  text: string;
  /** Warnings and remarks, for standard error. */
  notes: string[];
}

/** A terminal would take a file's control characters as commands. */
export const printable = (text: string): string => text.replace(/[^\P{Cc}\n\t]|\p{Bidi_Control}/gu, " ");

function print(text: string): void {
  // Node's stream writes to a file once, and does not notice if only a part went in.
  if (!fstatSync(process.stdout.fd).isFile()) {
    process.stdout.write(process.stdout.isTTY ? printable(text) : text);
    return;
  }
  try {
    writeFileSync(process.stdout.fd, text);
  } catch (error) {
    throw new Refusal(`The output could not be written: ${messageOf(error)}.`);
  }
}

/** Runs a command with an engine of its own, and prints what it gives. */
export async function perform(flags: PrintFlags, command: (engine: Engine) => Promise<Output>): Promise<void> {
  const engine = await Engine.start(nodePlatform(dist));
  try {
    const { text, notes } = await command(engine).finally(() => showProgress(""));
    for (const note of notes) console.error(printable(note.replaceAll("\n", " ")));
    print(flags.bom && flags.format === "csv" ? `\ufeff${text}` : text);
  } finally {
    engine.close();
  }
}

/** Rewrites one line of a terminal; says nothing to a file or a pipe. */
export function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`);
}

export const asWarnings = (notices: Notice[]): string[] =>
  notices.map(({ message, remedy }) => `Warning: ${withRemedies(message, [remedy])}`);
