import { type Command, Option } from "commander";
import { compare, RANDOM, TASKS, type Task, USUAL } from "../../www/engine/compare.ts";
import { compareRows, scoreTable, sizesText, verdictText } from "../../www/engine/compare-results.ts";
import type { Catalogue } from "../../www/engine/protocol.ts";
import { asWarnings, perform, showProgress } from "../context.ts";
import { decimal, limitsOf, menu, settingsOf, type ValueFlags, valueCommand, whole } from "../flags.ts";
import { datasetOf, labelNote, read } from "../table.ts";

interface CompareFlags extends ValueFlags {
  task: Task;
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
  valueCommand(program, "compare", catalogue)
    .description("test how good each method's values are, beside a random order")
    .addOption(new Option("--task <task>", "the experiment").choices(TASKS).makeOptionMandatory())
    .addOption(list("--methods <names>", `joined by commas${menu(catalogue.methods)}`, USUAL.methods.join()))
    .option("--test <file>", "rows to score the retrained models on; without it, they are split off")
    .addOption(list("--target <models>", "the classifiers that transfer retrains", "mlp"))
    .option("--repeats <count>", "how many seeds to average over", whole(1, 100), 1)
    .option("--noise <share>", "the share of labels that noise flips", decimal, USUAL.noise)
    .option(
      "--train-rows <count>",
      "training rows, and as many dev rows, of a split (default: a third, up to 500)",
      whole(1, catalogue.mostRows),
    )
    .option("--lowest-first", "for removal: drop the lowest values first, as a cleaner would")
    .action((file: string, flags: CompareFlags) =>
      perform(flags, async (engine) => {
        const reading = await read(engine, file, flags);
        const { task, repeats, noise, trainRows, model } = flags;
        const methods = flags.methods.filter((method) => method !== RANDOM);
        const [settings, limits] = [settingsOf(flags, catalogue.defaults.method), limitsOf(flags)];
        const plan = {
          task,
          methods,
          sources: [model],
          targets: flags.target,
          settings,
          limits,
          repeats,
          noise,
          trainRows,
        };
        const comparison = await compare(engine, datasetOf(reading), plan, {
          onProgress: ({ progress }) => showProgress(`${Math.floor(100 * progress)}%`),
        });
        const shown = { noise: "precision", transfer: "highest", removal: flags.lowestFirst ? "lowest" : "highest" }[
          task
        ];
        const boards = comparison.boards.filter(({ measure }) => measure === shown);
        const { sizes, warnings } = comparison;
        const verdicts = boards.map((board) => verdictText(board, ({ method }) => method));
        return {
          json: { results: compareRows(boards), sizes, warnings },
          table: scoreTable(boards),
          notes: [
            labelNote(reading),
            ...(sizes ? [sizesText(sizes, comparison)] : []),
            ...verdicts,
            ...asWarnings(warnings),
          ],
        };
      }),
    );
}
