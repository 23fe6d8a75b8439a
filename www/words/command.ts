// The command that repeats a study.
import type { Names, Request, Role } from "../engine/protocol.ts";

const flagOf = (role: Role): string => (role === "ignored" ? "ignore" : role);

const quoted = (word: string): string =>
  /^[\w./:+][\w./:+-]*$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;

export function commandLine(command: string, names: Names, { data, settings }: Request, label?: string): string {
  const { roles = [], literal = [], sheet, headerRow, decimal, encoding, bands } = data.options ?? {};
  const flags = [
    ...Object.entries({ label, sheet, "header-row": headerRow, decimal, encoding, bands }),
    ...literal.map((column) => ["literal", column]),
    ...roles.map(({ role, column }) => [flagOf(role), column]),
    ...Object.entries({
      dev: names.dev,
      ...(command === "review" ? { test: names.test, chances: names.chances } : { splits: settings.splits }),
    }),
    ...Object.entries({ sample: data.sample?.rows, model: settings.model, score: settings.score, seed: settings.seed }),
  ];
  const given = flags.flatMap(([flag, value]) =>
    value === undefined || value === null ? [] : [`--${flag}`, quoted(String(value))],
  );
  return ["shapley-lab", command, quoted(names.file), ...given].join(" ");
}
