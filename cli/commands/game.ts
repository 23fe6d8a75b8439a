import type { Command } from "commander";
import { gameResult } from "../../www/engine/results.ts";
import { asWarnings, perform, readInput } from "../context.ts";
import { formatOption } from "../flags.ts";

export function addGame(program: Command): void {
  program
    .command("game")
    .description("give the exact Shapley values of a game of 2 to 10 players")
    .argument("<file>", "a table with the header coalition,worth; members joined by +; an empty cell for nobody")
    .addOption(formatOption())
    .action((file: string, flags: { format: "csv" | "json" }) =>
      perform(flags, async (engine) => {
        const solved = await engine.ask("solveGameTable", await engine.read("splitFile", await readInput(file)), 0);
        const { players } = gameResult(solved);
        const warnings = players
          .filter(({ value }) => value === null)
          .map(({ name }) => `The value of “${name}” is too large for a floating-point number. Use its exact form.`);
        return {
          json: { players },
          table: [["name", "value", "exact"], ...players.map(({ name, value, exact }) => [name, value, exact])],
          notes: asWarnings(warnings),
        };
      }),
    );
}
