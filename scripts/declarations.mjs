// @ts-check
// The doors' lists of options and the library's types, written from the core's own.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { python } from "./python-options.mjs";
import { fail, root } from "./toolchain.mjs";

/** @typedef {import("../build/shapley_core.js").Catalogue} Catalogue */
/** @typedef {import("../build/shapley_core.js").OptionSpec} OptionSpec */

const HEADER = "Written by the build from src/options/table.rs and the core's result types. Do not edit it.";
const COMMANDS = {
  inspect: ["ReadOptions", "How a table is read: its rows, classes and each column's role."],
  value: ["ValueOptions", "What each row of a table is worth."],
  review: ["ReviewOptions", "How suspect each row's label is."],
  sources: ["SourcesOptions", "What each vendor, site or batch is worth."],
  growth: ["StudyOptions", "Whether more rows would help, and of which class."],
  prune: ["PruneOptions", "Whether dropping the lowest-valued rows helps, and which to drop."],
  compare: ["CompareOptions", "How good each method's values are, beside a random order."],
  shap: ["ShapOptions", "How each column, or each word, moves the model's prediction for a row."],
  explain: ["ExplainOptions", "Which training rows push a prediction towards the right label, and which away."],
};

/** @type {(command: string) => string} */
const resultOf = (command) => `${command[0]?.toUpperCase()}${command.slice(1)}Result`;

/** @type {(kind: OptionSpec["kind"]) => string} */
function typeOf(kind) {
  if (kind.type === "choice") return kind.of.map((choice) => `"${choice}"`).join(" | ");
  const [text, number] = ["string", "number"];
  const rounds = 'number | "exact" | "until-stable"';
  const types = { text, name: text, names: "string[]", whole: number, number, rounds, switch: "boolean" };
  return { ...types, column: "Column", columns: "Column[]", rows: "number | number[]", file: "TableFile" }[kind.type];
}

/** @type {(catalogue: Catalogue, command: keyof typeof COMMANDS) => string} */
function optionsOf({ options, defaults, required }, command) {
  const field = (/** @type {OptionSpec} */ { name, help, kind }) => {
    const usual = Reflect.get(defaults, name);
    const told = usual && String(usual) ? ` The default is ${JSON.stringify(usual)}.` : "";
    return `  /** ${help}${told} */\n  ${name}${required[command] === name ? "" : "?"}: ${typeOf(kind)};\n`;
  };
  const fields = options.filter(({ commands }) => commands.includes(command)).map(field);
  return `export interface ${COMMANDS[command][0]}${command === "inspect" ? "" : " extends CallOptions"} {\n${fields.join("")}}`;
}

/** The declarations of these types, and of all that they refer to. @type {(names: string[]) => string[]} */
function typesFor(names) {
  const text = ["core", "reader"]
    .map((name) => readFileSync(join(root, `build/shapley_${name}.d.ts`), "utf8"))
    .join("");
  const declaration = /^(?:\/\*\*\n(?: \*.*\n)+)?export (?:interface (\w+)[\s\S]*?^}|type (\w+) = .*)/gm;
  const all = new Map([...text.matchAll(declaration)].map(([whole, shape, alias]) => [shape ?? alias, whole]));
  const wanted = new Set(names);
  for (const name of wanted) {
    const code = all.get(name)?.replace(/\/\*\*[\s\S]*?\*\//g, "") ?? fail(`The core declares no ${name}.`);
    for (const [word] of code.matchAll(/\b[A-Z]\w+/g)) if (all.has(word)) wanted.add(word);
  }
  const tidied = (/** @type {string} */ type) =>
    type.replace(/\/\*\*\n +\* (.*)\n +\*\//g, "/** $1 */").replace(/^ {4}/gm, "  ");
  return [...wanted].map((name) => tidied(all.get(name) ?? ""));
}

/** @type {(catalogue: Catalogue) => string} */
function library(catalogue) {
  const commands = /** @type {(keyof typeof COMMANDS)[]} */ (Object.keys(COMMANDS));
  const signature = (/** @type {keyof typeof COMMANDS} */ command) => {
    const [options, about] = COMMANDS[command];
    const second = `options${catalogue.required[command] ? "" : "?"}: ${options}${command === "inspect" ? " & CallOptions" : ""}`;
    return `/** ${about} */\nexport function ${command}(table: TableFile, ${second}): Promise<${resultOf(command)}>;`;
  };
  return `// ${HEADER}
// Input that cannot be used rejects with an error named "Refusal", whose \`remedies\` are a list of Remedy.

/** Exact Shapley values. Each key is a coalition, its members joined by "+"; "" is the empty one. */
export function game(worths: Record<string, number | string>): Promise<GameResult>;

${commands.map(signature).join("\n\n")}

/** A file's content: its bytes, or the text of a CSV, JSON or ARFF file. */
export type TableFile = string | Uint8Array;

/** A column's name, or its number from 1. */
export type Column = string | number;

export interface Progress {
  /** From 0 to 1, if it is known. */
  share?: number;
  seconds: number;
  secondsLeft?: number;
}

export interface CallOptions {
  /** Called a few times a second during a long run. If it throws, the promise rejects. */
  onProgress?(progress: Progress): void;
  /** Aborting rejects the promise. */
  signal?: AbortSignal;
}

${[...commands.map((command) => optionsOf(catalogue, command)), ...typesFor(["GameResult", ...commands.map(resultOf)])].join("\n\n")}
`;
}

/** These two are kept in git, so that they can be read, and the Python package built, without Node. */
function update(/** @type {string} */ path, /** @type {string} */ text) {
  if (existsSync(join(root, path)) && readFileSync(join(root, path), "utf8") === text) return;
  if (process.env.CI) fail(`${path} is out of date. Build, and commit it.`);

  writeFileSync(join(root, path), text);
}

export async function writeDeclarations() {
  const core = await import(pathToFileURL(join(root, "build/shapley_core.js")).href);
  core.initSync({ module: readFileSync(join(root, "build/shapley_core_bg.wasm")) });
  /** @type {Catalogue} */
  const catalogue = core.catalogue();
  const typed = 'import type { Catalogue } from "./shapley_core.js";\nexport const catalogue: Catalogue =';
  writeFileSync(join(root, "build/catalogue.ts"), `${typed} ${JSON.stringify(catalogue)};\n`);
  update("www/engine/public.d.ts", library(catalogue));
  update("python/shapley_lab/_options.py", python(catalogue, HEADER, Object.keys(COMMANDS)));
}
