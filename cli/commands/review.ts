import type { Command } from "commander";
import type { Catalogue, ReviewReport } from "../../www/engine/protocol.ts";
import { percent } from "../../www/ui/format.ts";
import {
  effectText,
  howManyWrong,
  mistakeText,
  outlookText,
  twinsText,
  UNSEEN_MISTAKES,
} from "../../www/words/review.ts";
import { modelOption, requestOf, type WorkFlags, workCommand } from "../flags.ts";
import { reportOption, writeReport } from "../report.ts";
import { performStudy } from "../study.ts";

function remarks(report: ReviewReport, isAdvised: boolean): string[] {
  const { outlook, effect, twins = [], bySource = [] } = report.findings ?? {};
  const sources = bySource.flatMap((source) =>
    source.likelyWrong
      ? `${source.name}: ${percent(source.likelyWrong / source.rows)} look wrong; ${mistakeText(source) || "no mistake stands out"}.`
      : [],
  );
  const advice =
    isAdvised && outlook
      ? [`Following the advice ${outlookText(outlook)}.`, effect ? effectText(effect) : ""]
      : ["No row is advised to be relabelled or dropped."];
  return [
    [...howManyWrong(report), UNSEEN_MISTAKES].filter(Boolean).join(" "),
    advice.join(" ").trim(),
    ...sources,
    twins.length > 0 ? twinsText(twins) : "",
  ];
}

export function addReview(program: Command, catalogue: Catalogue): void {
  workCommand(program, "review", catalogue, "more labelled rows to learn from")
    .description("find the labels that look wrong, and advise on each")
    .option("--class <name>", "print only the rows that have this label")
    .option("--test <file>", "rows on which to score a model before and after following the advice")
    .addOption(modelOption(catalogue, "the classifier that --test scores"))
    .option("--chances <file>", "your own model's out-of-sample chances: a column for each class, a line for each row")
    .addOption(reportOption())
    .action((file: string, flags: WorkFlags & { class?: string; report?: string }) => {
      const request = requestOf({ kind: "review", class: flags.class }, flags, catalogue);
      return performStudy<"review">(file, flags, request, async ({ engine, reading, report: review }) => {
        const { decisions } = await engine.ask("followAdvice", request, review);
        const cleaning = { ...review.findings, review, decisions, advised: true };
        if (flags.report) await writeReport(flags.report, file, flags, { reading, request, cleaning });
        return remarks(review, decisions.length > 0);
      });
    });
}
