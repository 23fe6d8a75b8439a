// The public API of public.d.ts, on any platform.
import type { Platform } from "./bridge.ts";
import { Engine } from "./engine.ts";
import { EXTRA_FILES, specOf } from "./options.ts";
import { albumOf, packedFolder } from "./pictures.ts";
import { type Command, type Files, Refusal, type Request } from "./protocol.ts";
import type * as Public from "./public.d.ts";
import { runStudy } from "./run.ts";

type Given = Partial<Public.CompareOptions & Public.ReviewOptions>;

const isFile = (value: unknown): value is Public.TableFile => typeof value === "string" || ArrayBuffer.isView(value);
const bytesOf = (file: Public.TableFile): Uint8Array =>
  typeof file === "string" ? new TextEncoder().encode(file) : file;

/** A file goes as its option's name. What JSON would drop or turn to null goes as text, so that it is refused. */
const asJson = (options: object): string =>
  JSON.stringify(options, function (this: object, name, value) {
    if (this === options && specOf(name)?.kind.type === "file" && isFile(Reflect.get(options, name))) return name;
    const isLost = ["function", "bigint", "symbol"].includes(typeof value);
    return isLost || (typeof value === "number" && !Number.isFinite(value)) ? String(value) : value;
  });

async function filesOf(engine: Engine, table: Public.TableFile, given: Given): Promise<Files> {
  if (!isFile(table)) throw new Refusal("The table must be text or a Uint8Array.");
  const weights = given.weights ? bytesOf(given.weights) : undefined;
  const fileOf = async (file: Public.TableFile) => {
    const bytes = bytesOf(file);
    const folder = await packedFolder(engine, bytes);
    return folder ? albumOf(engine, folder, { weights }) : bytes;
  };
  const files: Files = { file: await fileOf(table) };
  for (const part of EXTRA_FILES) if (isFile(given[part])) files[part] = await fileOf(given[part]);
  return files;
}

async function inspect(engine: Engine, files: Files, { options }: Request) {
  const { summary } = await engine.read("inspectTable", files, options);
  return JSON.parse((await engine.read("inspectResult", summary, "json")).text);
}

async function study(engine: Engine, files: Files, request: Request, { signal, onProgress: tell }: Given) {
  const { dataset, summary } = await engine.read("readTable", files, request.options, []);
  if (!dataset) throw Refusal.of(summary.problem);
  const onProgress =
    tell && (({ share, seconds, secondsLeft }: Public.Progress) => tell({ share, seconds, secondsLeft }));
  return (await runStudy(engine, request, dataset, { signal, onProgress })).result;
}

export function library(findPlatform: () => Platform): typeof Public {
  let platform: Platform | undefined;

  /** Each call has its own workers, so nothing keeps a program alive afterwards. */
  async function withEngine<T>(signal: AbortSignal | undefined, task: (engine: Engine) => Promise<T>): Promise<T> {
    signal?.throwIfAborted();
    platform ??= findPlatform();
    const engine = await Engine.start(platform);
    signal?.throwIfAborted();
    const close = () => engine.close();
    signal?.addEventListener("abort", close);
    try {
      return await task(engine).finally(() => signal?.throwIfAborted());
    } finally {
      signal?.removeEventListener("abort", close);
      close();
    }
  }

  const perform = (command: Command) => (table: Public.TableFile, given?: Given) =>
    withEngine(given?.signal, async (engine) => {
      const { signal, onProgress, ...options } = given ?? {};
      const request = await engine.request(command, asJson(options), "library");
      const files = await filesOf(engine, table, options);
      return command === "inspect" ? inspect(engine, files, request) : study(engine, files, request, given ?? {});
    });

  const game = (worths: Record<string, number | string>) =>
    withEngine(undefined, async (engine) => {
      const cells = [["coalition", "worth"], ...Object.entries(worths)];
      const lines = cells.map((cells, line): [number, string[]] => [line, cells.map(String)]);
      return JSON.parse((await engine.games.ask("gameResult", lines, "json")).text);
    });

  return {
    game,
    inspect: perform("inspect"),
    value: perform("value"),
    review: perform("review"),
    sources: perform("sources"),
    growth: perform("growth"),
    prune: perform("prune"),
    compare: perform("compare"),
    shap: perform("shap"),
    explain: perform("explain"),
  };
}
