import type { Command } from "commander";
import type { Catalogue } from "../../www/engine/protocol.ts";
import { whichClass, wouldMoreHelp } from "../../www/words/growth.ts";
import { modelOption, requestOf, type WorkFlags, workCommand } from "../flags.ts";
import { performStudy } from "../study.ts";

export function addGrowth(program: Command, catalogue: Catalogue): void {
  workCommand(program, "growth", catalogue, "rows to score models on; without it, a quarter of the table is set aside")
    .description("draw learning curves: would more rows help, and of which class?")
    .addOption(modelOption(catalogue))
    .action((file: string, flags: WorkFlags) =>
      performStudy<"growth">(file, flags, requestOf({ kind: "growth" }, flags, catalogue), ({ report }) => [
        wouldMoreHelp(report).join(" "),
        whichClass(report),
      ]),
    );
}
