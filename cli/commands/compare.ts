import { type Command, Option } from "commander";
import type { Catalogue, Experiment } from "../../www/engine/protocol.ts";
import { sizesText, verdictText } from "../../www/words/values.ts";
import { decimal, menu, requestOf, type ValueFlags, valueCommand, whole } from "../flags.ts";
import { performStudy } from "../study.ts";

const EXPERIMENTS: Experiment[] = ["removal", "noise", "transfer"];

interface CompareFlags extends ValueFlags {
  task: Experiment;
  methods: string[];
  target: string[];
  repeats: number;
  noise: number;
  trainRows?: number;
  lowestFirst?: true;
}

const names = (text: string): string[] => [...new Set(text.split(",").map((name) => name.trim()))];

const list = (flags: string, help: string, usual: string): Option =>
  new Option(flags, help).argParser(names).default(names(usual), usual);

export function addCompare(program: Command, catalogue: Catalogue): void {
  const usual = catalogue.usualPlan;
  valueCommand(program, "compare", catalogue)
    .description("test how good each method's values are, beside a random order")
    .addOption(new Option("--task <task>", "the experiment").choices(EXPERIMENTS).makeOptionMandatory())
    .addOption(list("--methods <names>", `joined by commas${menu(catalogue.methods)}`, usual.methods.join()))
    .option("--test <file>", "rows to score the retrained models on; without it, they are split off")
    .addOption(list("--target <models>", "the classifiers that transfer retrains", usual.targets.join()))
    .option("--repeats <count>", "how many seeds to average over", whole(1, 100), usual.repeats)
    .option("--noise <share>", "the share of labels that noise flips", decimal, usual.noise)
    .option(
      "--train-rows <count>",
      "training rows, and as many dev rows, of a split (default: a third, up to 500)",
      whole(1, catalogue.mostRows),
    )
    .option("--lowest-first", "for removal: drop the lowest values first, as a cleaner would")
    .action((file: string, flags: CompareFlags) => {
      const { task: experiment, methods, target: targets, repeats, noise, trainRows, lowestFirst = false } = flags;
      const plan = { experiment, methods, targets, repeats, noise, trainRows, lowestFirst };
      return performStudy<"compare">(
        file,
        flags,
        requestOf({ kind: "compare", plan }, flags, catalogue),
        ({ report: { sizes, boards } }) => [
          sizesText(sizes, experiment),
          ...boards.filter(({ headline }) => headline).map((board) => verdictText(board, ({ method }) => method)),
        ],
      );
    });
}
