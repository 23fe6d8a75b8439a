import { Command } from "commander";
import { messageOf } from "../www/engine/protocol.ts";
import { addCompare } from "./commands/compare.ts";
import { addGame } from "./commands/game.ts";
import { addGrowth } from "./commands/growth.ts";
import { addInspect } from "./commands/inspect.ts";
import { addReview } from "./commands/review.ts";
import { addServe } from "./commands/serve.ts";
import { addSources } from "./commands/sources.ts";
import { addValue } from "./commands/value.ts";
import { startEngine } from "./context.ts";

async function main(): Promise<void> {
  const engine = await startEngine(1);
  const catalogue = await engine.ask("catalogue").finally(() => engine.close());
  const program = new Command("shapley-lab").description("Exact Shapley games, and what each row of a table is worth.");
  for (const add of [addServe, addInspect, addValue, addReview, addSources, addGrowth, addCompare, addGame])
    add(program, catalogue);
  await program.parseAsync();
}

process.stdout.on("error", ({ code, message }: NodeJS.ErrnoException) => {
  // A reader such as `head` may leave before the end.
  if (code === "EPIPE") process.exit();
  console.error(`The output could not be written: ${message}.`);
  process.exit(1);
});

main().catch((error) => {
  console.error(messageOf(error));
  process.exitCode = 1;
});
