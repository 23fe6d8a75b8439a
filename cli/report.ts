import { access, constants, stat, writeFile } from "node:fs/promises";
import { basename, dirname, sep } from "node:path";
import type { Engine } from "../www/engine/engine.ts";
import { EXTRA_FILES } from "../www/engine/options.ts";
import { type Options, type Reading, Refusal, type Request, type StudyResult } from "../www/engine/protocol.ts";
import { type Reported, reportHtml } from "../www/words/report.tsx";

const identity = (path: string): Promise<string> =>
  stat(path, { bigint: true }).then(
    ({ dev, ino }) => `${dev} ${ino}`,
    () => path,
  );

interface Study {
  file: string;
  reading: Reading;
  request: Request;
  result: StudyResult;
}

const inputsOf = (options: Options) =>
  [...EXTRA_FILES, "weights" as const].flatMap((part) => (options[part] ? [[part, options[part]] as const] : []));

const unwritable =
  (path: string) =>
  ({ code = "" }: { code?: string }): never => {
    const causes: Record<string, string> = { ENOENT: "there is no such folder", EISDIR: "it is a folder" };
    throw new Refusal(`Cannot write ${path}: ${causes[code] ?? code}.`);
  };

/** Refuses before the work, which would otherwise be lost with the report. */
export async function checkReport(path: string, file: string, options: Options): Promise<void> {
  const taken = await Promise.all([file, ...inputsOf(options).map(([, input]) => input)].map(identity));
  if (taken.includes(await identity(path)))
    throw new Refusal(`The report would overwrite ${path}, which is an input. Give it another name.`);
  const found = await stat(path).catch(() => undefined);
  if (found?.isDirectory()) unwritable(path)({ code: "EISDIR" });
  await access(found ? path : dirname(path) + sep, constants.W_OK).catch(unwritable(path));
}

export async function writeReport(
  engine: Engine,
  path: string,
  { file, reading, request, result }: Study,
): Promise<void> {
  const inputs = inputsOf(request.options);
  // A report is passed on, so it names the files without the folders that they lie in.
  const options = { ...request.options, ...Object.fromEntries(inputs.map(([part, input]) => [part, basename(input)])) };
  const reported: Reported = { file: basename(file), reading, options };
  if ("sources" in result) reported.sources = result;
  if ("likelyWrong" in result) {
    const { decisions = [] } = await engine.ask("followAdvice", request, result);
    reported.cleaning = { review: result, decisions, advised: true, verdicts: result.verdicts, effect: result.effect };
  }
  await writeFile(path, reportHtml(reported)).catch(unwritable(path));
}
