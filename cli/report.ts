import { stat, writeFile } from "node:fs/promises";
import { basename } from "node:path";
import type { Engine } from "../www/engine/engine.ts";
import { EXTRA_FILES } from "../www/engine/options.ts";
import { type Reading, Refusal, type Request, type StudyResult } from "../www/engine/protocol.ts";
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

export async function writeReport(
  engine: Engine,
  path: string,
  { file, reading, request, result }: Study,
): Promise<void> {
  const inputs = [...EXTRA_FILES, "weights" as const].flatMap((part) => {
    const input = request.options[part];
    return input ? [[part, input] as const] : [];
  });
  const taken = await Promise.all([file, ...inputs.map(([, input]) => input)].map(identity));
  if (taken.includes(await identity(path)))
    throw new Refusal(`The report would overwrite ${path}, which is an input. Give it another name.`);
  // A report is passed on, so it names the files without the folders that they lie in.
  const options = { ...request.options, ...Object.fromEntries(inputs.map(([part, input]) => [part, basename(input)])) };
  const reported: Reported = { file: basename(file), reading, options };
  if ("sources" in result) reported.sources = result;
  if ("likelyWrong" in result) {
    const { decisions = [] } = await engine.ask("followAdvice", request, result);
    reported.cleaning = { review: result, decisions, advised: true, verdicts: result.verdicts, effect: result.effect };
  }
  await writeFile(path, reportHtml(reported)).catch(({ code }: NodeJS.ErrnoException) => {
    throw new Refusal(`Cannot write ${path}: ${code === "ENOENT" ? "there is no such folder" : code}.`);
  });
}
