import type { Command } from "commander";
import { asWarnings, perform, readInput } from "../context.ts";
import { type PrintFlags, printFlags } from "../flags.ts";

export function addGame(program: Command): void {
  printFlags(program.command("game"))
    .description("Give the exact Shapley values of a game of 2 to 10 players.")
    .argument(
      "<file>",
      "A table with the header coalition,worth. Members are joined by +, and an empty cell is nobody.",
    )

    .action((file: string, flags: PrintFlags) =>
      perform(flags, async (engine) => {
        const lines = await engine.read("splitFile", await readInput(file));
        const { text, notices } = await engine.games.ask("gameResult", lines, flags.format);
        return { text, notes: asWarnings(notices) };
      }),
    );
}
