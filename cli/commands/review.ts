import type { Command } from "commander";
import type { Catalogue } from "../../www/engine/protocol.ts";
import { howManyWrong } from "../../www/engine/sentences.ts";
import { requestOf, type WorkFlags, workCommand } from "../flags.ts";
import { performStudy } from "../study.ts";

export function addReview(program: Command, catalogue: Catalogue): void {
  workCommand(program, "review", catalogue, "more labelled rows to learn from")
    .description("find the labels that look wrong")
    .option("--class <name>", "print only the rows that have this label")
    .action((file: string, flags: WorkFlags & { class?: string }) =>
      performStudy<"review">(
        file,
        flags,
        requestOf({ kind: "review", class: flags.class }, flags, catalogue),
        (report) => [howManyWrong(report)],
      ),
    );
}
