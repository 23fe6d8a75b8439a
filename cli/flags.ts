// Flags that several commands share, and what they mean to the core.
import { type Command, InvalidArgumentError, Option } from "commander";
import { dataOf } from "../www/engine/choices.ts";
import type { Catalogue, Environment, Request, Task } from "../www/engine/protocol.ts";
import type { ReadFlags } from "./table.ts";

export const whole =
  (least: number, most: number) =>
  (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };

export function decimal(text: string): number {
  if (text.trim() !== "" && Number.isFinite(Number(text))) return Number(text);
  throw new InvalidArgumentError("It must be a number.");
}

const collect = (text: string, earlier: string[] = []): string[] => [...earlier, text];

export const formatOption = (): Option =>
  new Option("--format <format>", "what to print").choices(["csv", "json"]).default("csv");

export const weightsOption = (): Option =>
  new Option("--weights <file>", "for pictures: model.safetensors of timm/resnet18.a1_in1k");

export const bomOption = (): Option =>
  new Option("--bom", "start CSV with the byte-order mark that Excel needs to read UTF-8");

export interface TableFlags extends ReadFlags {
  format: "csv" | "json";
  bom?: true;
}

export function tableCommand(program: Command, name: string): Command {
  return program
    .command(name)
    .argument(
      "<file>",
      "a table: CSV or the like, xlsx, xls, ods, Parquet, JSON or ARFF; it may be gzipped or zipped. Or a folder or zip of pictures",
    )
    .option("--label <column>", "the column to predict, by name or number from 1")
    .option("--sheet <sheet>", "a workbook's sheet, by name or number from 1")
    .option("--header-row <line>", "the line that holds the column names; 0 for none", whole(0, 1e6))
    .addOption(new Option("--decimal <mark>", "settles numbers such as 1,234").choices(["point", "comma"]))
    .option("--ignore <column>", "leave a column out; may be repeated", collect)
    .option("--number <column>", "read a column as numbers; may be repeated", collect)
    .option("--category <column>", "read a column as categories; may be repeated", collect)
    .option("--text <column>", "read a column as sentences; may be repeated", collect)
    .option("--vector <column>", "read a column as lists of numbers; may be repeated", collect)
    .option("--bands <count>", "cut a label that is a measurement into classes of about equal size", whole(2, 50))
    .addOption(weightsOption())
    .option(
      "--literal <column>",
      "every spelling is a value of its own, and only a blank is missing; may be repeated",
      collect,
    )
    .option("--encoding <name>", "of text files, such as windows-1251 or shift_jis")
    .option("--group <column>", "rows that share this column's value stay on one side of every split")
    .option("--id <column>", "the column that names each row in results")
    .option("--source <column>", "the column that says who supplied each row")
    .addOption(formatOption())
    .addOption(bomOption());
}

export interface WorkFlags extends TableFlags {
  seed: number;
  workers?: number;
}

export function workCommand(
  program: Command,
  name: string,
  { mostRows, scores, defaults }: Catalogue,
  devUse = "rows to score models on; without it, halves of the table score each other",
): Command {
  return tableCommand(program, name)
    .option("--dev <file>", devUse)
    .option("--score <score>", `what a model earns${menu(scores)}`, defaults.settings.score)
    .option("--sample <rows>", "use a stratified sample of this many rows", whole(2, mostRows))
    .option("--seed <seed>", "the same seed gives the same numbers", whole(0, 2 ** 32 - 1), 0)
    .option("--workers <count>", "threads to use (default: one a core, up to 8)", whole(1, 64));
}

export interface ValueFlags extends WorkFlags {
  model: string;
  rounds: number;
  splits?: number;
  exact?: true;
  untilStable?: true;
  maxRounds?: number;
  timeLimit?: number;
  environment: Environment;
  base: number;
  truncation: number;
  alpha: number;
  beta: number;
}

export const menu = (choices: { name: string; advice: string }[]): string =>
  choices.map(({ name, advice }) => `\n${name}: ${advice}`).join("");

export function modelOption({ models, defaults }: Catalogue, use = "the classifier"): Option {
  const offered = menu(models.filter(({ targetOnly }) => !targetOnly));
  return new Option("--model <model>", use + offered).default(defaults.settings.model);
}

export function valueCommand(program: Command, name: string, catalogue: Catalogue): Command {
  const { usualRounds, mostRounds } = catalogue;
  const defaults = catalogue.defaults.settings;
  const environment = new Option("--environment <law>", "how cs draws rows of the other classes");
  return workCommand(program, name, catalogue)
    .addOption(modelOption(catalogue))
    .addOption(new Option("--rounds <count>", "rounds to sample").argParser(whole(1, mostRounds)).default(usualRounds))
    .addOption(
      new Option("--exact", "fit every subset, for up to 16 training rows").conflicts(["rounds", "untilStable"]),
    )
    .addOption(new Option("--until-stable", "sample until a second run would agree on the ranking").conflicts("rounds"))
    .addOption(
      new Option("--max-rounds <count>", "--until-stable, but stop here at the latest")
        .argParser(whole(1, mostRounds))
        .conflicts(["rounds", "exact"])
        .implies({ untilStable: true }),
    )
    .addOption(
      new Option(
        "--time-limit <seconds>",
        "end each valuation after this long (default: about 300 with --until-stable)",
      )
        .argParser(whole(1, 1e6))
        .conflicts("exact"),
    )
    .addOption(environment.choices(["canonical", "by-size"]).default(defaults.environment))
    .option("--base <c>", "the c of a_in · c^a_out", decimal, defaults.base)
    .option(
      "--truncation <tolerance>",
      "end a round once accuracy is this close to its last value",
      decimal,
      defaults.truncation,
    )
    .option("--alpha <number>", "Beta Shapley's α", decimal, defaults.alpha)
    .option("--beta <number>", "Beta Shapley's β", decimal, defaults.beta);
}

/** A command that lacks a flag gets the default. */
export function requestOf<T extends Task>(
  task: T,
  flags: WorkFlags & Partial<ValueFlags>,
  { defaults }: Catalogue,
): Request & { task: T } {
  const given = Object.entries(flags).filter(([name]) => name in defaults.settings);
  const mode = flags.exact ? "exact" : flags.untilStable ? "until-stable" : "rounds";
  const { rounds, maxRounds, timeLimit } = flags;
  const settings = { ...defaults.settings, ...Object.fromEntries(given), mode } as const;
  return { ...defaults, task, data: dataOf(flags), settings, stop: { rounds, maxRounds, timeLimit } };
}
