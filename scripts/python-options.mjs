// @ts-check
// The Python package's keywords, with their types and help, from the core's table of options.

/** @typedef {import("../build/shapley_core.js").Catalogue} Catalogue */
/** @typedef {import("../build/shapley_core.js").OptionSpec} OptionSpec */

/** The label is an argument of its own, and the package reads no pictures. */
const NO_KEYWORDS = ["label", "weights"];
const NAME_A_CLASS = ["class", "harming", "unlabelled"];
const PROGRESS = "False hides the progress bar.";

/** @type {(option: OptionSpec) => string} */
const keywordOf = ({ keyword }) => (keyword === "class" ? "class_" : keyword);

/** @type {(choices: string[]) => string} */
const literal = (choices) => `Literal[${choices.map((choice) => `"${choice}"`).join(", ")}]`;

/** @type {(option: OptionSpec) => string} */
function typeOf({ name, kind }) {
  if (NAME_A_CLASS.includes(name)) return "Hashable";
  if (kind.type === "choice") return literal(kind.of);
  if (kind.type === "name" || kind.type === "names") {
    const one = `${kind.of[0]?.toUpperCase()}${kind.of.slice(1)}Name`;
    return kind.type === "names" ? `${one} | Sequence[${one}]` : name === "model" ? `${one} | Estimator` : one;
  }
  const rounds = `int | ${literal(["exact", "until-stable"])}`;
  const types = { text: "str", whole: "int", number: "float", rounds, switch: "bool", file: "Data" };
  return { ...types, column: "ColumnName", columns: "ColumnNames", rows: "int | Iterable[int]" }[kind.type];
}

/** @type {(catalogue: Catalogue, header: string, commands: string[]) => string} */
export function python({ options, defaults, required, methods, models, scores }, header, commands) {
  const keywords = options.filter(({ name }) => !NO_KEYWORDS.includes(name));
  const ofKinds = (/** @type {string[]} */ ...types) =>
    options.filter(({ kind }) => types.includes(kind.type)).map(({ keyword }) => `    "${keyword}",\n`);
  const help = (/** @type {OptionSpec} */ option) => {
    const usual = Reflect.get(defaults, option.name);
    const told = usual && String(usual) ? ` The default is ${[usual].flat().join(", ")}.` : "";
    return `    "${keywordOf(option)}": ${JSON.stringify(option.help + told)},\n`;
  };
  const typed = (/** @type {string} */ command) => {
    const field = (/** @type {OptionSpec} */ option) => {
      const isRequired = Reflect.get(required, command) === option.name;
      return `    ${keywordOf(option)}: ${isRequired ? `Required[${typeOf(option)}]` : `${typeOf(option)} | None`}\n`;
    };
    const fields = keywords.filter((option) => option.commands.some((own) => own === command)).map(field);
    const name = `${command[0]?.toUpperCase()}${command.slice(1)}Options`;
    return `\n\nclass ${name}(TypedDict, total=False):\n${fields.join("")}    progress: bool\n`;
  };
  const names = (/** @type {{ name: string }[]} */ kinds) => literal(kinds.map(({ name }) => name));
  return `"""${header}"""

from collections.abc import Hashable, Iterable, Sequence
from typing import Literal

from typing_extensions import Required, TypedDict

from ._types import ColumnName, ColumnNames, Data, Estimator

MethodName = ${names(methods)}
ModelName = ${names(models)}
ScoreName = ${names(scores)}
KEYWORDS = {\n${options.map((option) => `    "${option.name}": "${keywordOf(option)}",\n`).join("")}}
COLUMNS = (\n${ofKinds("column", "columns").join("")})
FILES = (\n${ofKinds("file").join("")})
HELP = {\n${keywords.map(help).join("")}    "progress": "${PROGRESS}",\n}
${commands.map(typed).join("")}`;
}
