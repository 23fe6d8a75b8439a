import { Command } from "commander";
import { messageOf, Refusal } from "../www/engine/protocol.ts";
import { withRemedies } from "../www/words/command.ts";
import { addGame } from "./commands/game.ts";
import { addInspect } from "./commands/inspect.ts";
import { addServe } from "./commands/serve.ts";
import { addStudies } from "./commands/studies.ts";
import { printable } from "./context.ts";

const program = new Command("shapley-lab").description("Exact Shapley games, and the value of each row of a table.");
for (const add of [addServe, addInspect, addStudies, addGame]) add(program);

process.stdout.on("error", ({ code, message }: NodeJS.ErrnoException) => {
  // A reader such as `head` may leave before the end.
  if (code === "EPIPE") process.exit();
  console.error(`The output could not be written: ${message}.`);
  process.exit(1);
});

program.parseAsync().catch((error) => {
  console.error(printable(withRemedies(messageOf(error), error instanceof Refusal ? error.remedies : [])));
  process.exitCode = 1;
});
