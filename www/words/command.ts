// Options as the command line spells them.
import { defaults, specOf, specsOf } from "../engine/options.ts";
import type { Command, Options, Remedy } from "../engine/protocol.ts";

const quoted = (word: string): string =>
  /^[\w./:+][\w./:+,-]*$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;

function flagsFor(name: string, value: unknown): string[] {
  const { flag, kind } = specOf(name) ?? {};
  if (kind?.type === "switch") return value ? [`${flag}`] : [];
  const values = kind?.type === "columns" ? [value].flat() : [value];
  return values.map((each) => `${flag} ${each === null ? "…" : quoted(String(each))}`);
}

export function withRemedies(message: string, remedies: (Remedy | null)[]): string {
  const ways = remedies.flatMap((remedy) =>
    remedy ? `${remedy.action}: ${flagsFor(remedy.option, remedy.value)}` : [],
  );
  return ways.length > 0 ? `${message} (${ways.join("; ")})` : message;
}

/** The command that repeats a study. Options that are at their defaults are left out. */
export function commandLine(command: Command, file: string, options: Options): string {
  const flags = specsOf(command).flatMap(({ name }) => {
    const usual = Reflect.get(defaults, name);
    const value = Reflect.get(options, name) ?? usual;
    return String(value) === String(usual) ? [] : flagsFor(name, value);
  });
  return ["shapley-lab", command, quoted(file), ...flags].join(" ");
}
