import type { Command } from "commander";
import { asWarnings, perform, readInput } from "../context.ts";
import { bomOption, formatOption, type TableFlags } from "../flags.ts";

export function addGame(program: Command): void {
  program
    .command("game")
    .description("give the exact Shapley values of a game of 2 to 10 players")
    .argument("<file>", "a table with the header coalition,worth; members joined by +; an empty cell for nobody")
    .addOption(formatOption())
    .addOption(bomOption())
    .action((file: string, flags: Pick<TableFlags, "format" | "bom">) =>
      perform(flags, async (engine) => {
        const lines = await engine.read("splitFile", await readInput(file));
        const { text, warnings } = await engine.games.ask("gameResult", lines, flags.format);
        return { text, notes: asWarnings(warnings) };
      }),
    );
}
