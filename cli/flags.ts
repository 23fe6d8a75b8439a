// A command's flags, made from the core's table of options. The core checks what they are given.
import { Option, type Command as Program } from "commander";
import { catalogue, defaults, specsOf, VALUING_MODELS } from "../www/engine/options.ts";
import type { Command, OptionSpec } from "../www/engine/protocol.ts";

export interface PrintFlags {
  format: "csv" | "json";
  bom?: true;
}

const MENUS: Record<string, { name: string; advice: string }[]> = {
  method: catalogue.methods,
  model: VALUING_MODELS,
  score: catalogue.scores,
};

/** Text that is no number stays as it is, for the core to refuse. */
export const numeric = (text: string): number | string =>
  text.trim() && Number.isFinite(Number(text)) ? Number(text) : text;

function parserFor({ type }: OptionSpec["kind"]): (text: string, earlier?: unknown) => unknown {
  if (type === "columns") return (text, earlier) => [...((earlier as string[]) ?? []), text];
  if (type === "names") return (text) => [...new Set(text.split(",").map((name) => name.trim()))];
  if (type === "rows") return (text, earlier) => (earlier === undefined ? text : `${earlier},${text}`);
  return ["whole", "number", "rounds"].includes(type) ? numeric : String;
}

export function flagFor({ name, flag, help, kind }: OptionSpec): Option {
  if (kind.type === "switch") return new Option(flag, help);
  const placeholders: Record<string, string> = { whole: "number", rounds: "number", column: "name", columns: "name" };
  const placeholder = kind.type === "choice" ? kind.of.join("|") : (placeholders[kind.type] ?? kind.type);
  const usual = Reflect.get(defaults, name);
  const notes = [
    kind.type === "columns" && " May be repeated.",
    ["names", "rows"].includes(kind.type) && " Joined by commas.",
    usual && String(usual) && ` (default: ${usual})`,
    kind.type === "name" && MENUS[kind.of]?.map((choice) => `\n${choice.name}: ${choice.advice}`).join(""),
  ];
  return new Option(`${flag} <${placeholder}>`, help + notes.filter(Boolean).join("")).argParser(parserFor(kind));
}

export const printFlags = (command: Program): Program =>
  command
    .addOption(new Option("--format <format>", "What to print.").choices(["csv", "json"]).default("csv"))
    .option("--bom", "Starts CSV with the byte-order mark that Excel needs to read UTF-8.");

export function tableCommand(program: Program, name: Command, description: string): Program {
  const command = program.command(name).description(description);
  command.argument(
    "<file>",
    "A table: CSV or the like, xlsx, xls, ods, Parquet, JSON or ARFF; it may be gzipped or zipped. Or a folder or zip of pictures.",
  );
  for (const spec of specsOf(name)) command.addOption(flagFor(spec));
  return printFlags(command.allowUnknownOption().allowExcessArguments());
}

/** The options that a command was given, as JSON by their flags. What is left over goes too, to be refused by name. */
export function givenTo(command: Program): string {
  const known = specsOf(command.name() as Command).map(({ name, flag }) => [flag, command.getOptionValue(name)]);
  const stray = command.args.find((word) => /^-./.test(word))?.split("=")[0] ?? command.args[1];
  return JSON.stringify(Object.fromEntries([...(stray === undefined ? [] : [[stray, true]]), ...known]));
}
