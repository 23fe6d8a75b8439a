// The command that gives the numbers on show.
import type { JSX } from "preact";
import { CopyButton } from "../../ui/controls.tsx";
import { commandLine } from "../../words/command.ts";
import type { Choices } from "../../workspace/settings-fields.tsx";
import type { Table } from "../../workspace/table.ts";

function commandFor({ names, options }: Table, { models, target, noise, ...chosen }: Choices): string {
  const bundled = (ending: string) => names.bundled && `www/samples/${names.bundled}${ending}.csv`;
  const files = { dev: names.dev && (bundled("-dev") ?? names.dev), test: names.test };
  const ofTask = { transfer: { models, target }, noise: { noise }, removal: {} }[chosen.task ?? "removal"];
  return commandLine("compare", bundled("") ?? names.file, { ...chosen, ...ofTask, ...options, ...files });
}

export function Command({ table, chosen }: { table: Table; chosen: Choices }): JSX.Element {
  const command = commandFor(table, chosen);
  return (
    <p class="command soft small">
      The same on the command line: <code>{command}</code> <CopyButton label="Copy" text={() => command} />
    </p>
  );
}
