import { stat, writeFile } from "node:fs/promises";
import { basename } from "node:path";
import { Option } from "commander";
import { EXTRA_FILES } from "../www/engine/choices.ts";
import { type Names, Refusal } from "../www/engine/protocol.ts";
import { type Reported, reportHtml } from "../www/words/report.tsx";
import type { ReadFlags } from "./table.ts";

export const reportOption = (): Option => new Option("--report <file>", "also write a one-page report, as HTML");

const identity = (path: string): Promise<string> =>
  stat(path, { bigint: true }).then(
    ({ dev, ino }) => `${dev} ${ino}`,
    () => path,
  );

export async function writeReport(
  path: string,
  file: string,
  flags: ReadFlags,
  reported: Omit<Reported, "names">,
): Promise<void> {
  const extras = EXTRA_FILES.flatMap((part) => (flags[part] === undefined ? [] : [[part, flags[part]] as const]));
  const inputs = await Promise.all([file, ...extras.map(([, path]) => path)].map(identity));
  if (inputs.includes(await identity(path)))
    throw new Refusal(`The report would overwrite ${path}, which is an input. Give it another name.`);
  const names: Names = {
    file: basename(file),
    ...Object.fromEntries(extras.map(([part, path]) => [part, basename(path)])),
  };
  await writeFile(path, reportHtml({ ...reported, names })).catch(({ code }: NodeJS.ErrnoException) => {
    throw new Refusal(`Cannot write ${path}: ${code === "ENOENT" ? "there is no such folder" : code}.`);
  });
}
