// The project file. Its schemas are typed by the core's reports, so a change to those cannot pass without a migration.
import * as v from "valibot";
import { Refusal, type Report, type ReviewReport, type Settings } from "../../../engine/protocol.ts";

const FORMAT = "shapley-lab-project";
const VERSION = 1;
/** Three files of 50 MB in base64, and their results. */
const MOST_BYTES = 300 * 2 ** 20;

const [number, text, flag] = [v.pipe(v.number(), v.finite()), v.string(), v.boolean()];
const whole = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(2 ** 32 - 1));
const texts = v.array(text);
const bytes = v.pipe(
  text,
  v.transform((base64) => Uint8Array.from(atob(base64), (char) => char.charCodeAt(0))),
);
const all = <const Key extends string, Schema>(keys: Key[], schema: Schema) =>
  Object.fromEntries(keys.map((key) => [key, schema])) as Record<Key, Schema>;

const settings: v.GenericSchema<unknown, Settings> = v.object({
  ...all(["method", "model"], text),
  mode: v.picklist(["rounds", "exact", "until-stable"]),
  environment: v.picklist(["canonical", "by-size"]),
  ...all(["base", "truncation", "alpha", "beta"], number),
  seed: whole,
});

const worth = v.object({
  ...all(["value", "raw", "rank"], number),
  stderr: v.nullable(number),
  interval: v.nullable(v.tuple([number, number])),
  change: v.nullable(v.object({ inside: number, outside: number, byClass: v.array(number) })),
});

const values: v.GenericSchema<unknown, Report> = v.object({
  rows: v.array(v.object({ row: whole, class: v.nullable(whole), worth: v.nullable(worth) })),
  classes: v.array(
    v.object({
      name: text,
      ...all(["rows", "devRows", "correct", "share", "inside", "outside", "worth"], number),
      recall: v.nullable(number),
      quartiles: v.tuple([number, number, number]),
    }),
  ),
  settings,
  ...all(["classwise", "exact", "usable", "settled", "halves"], flag),
  ...all(["rounds", "accuracy", "helpful", "harmful"], number),
  ...all(["agreement", "roundsNeeded"], v.nullable(number)),
  warnings: texts,
});

const verdict = v.object({
  suspicion: number,
  ...all(["suggested", "alternative"], whole),
  evidence: v.array(v.object({ support: number, favours: whole })),
});

const review: v.GenericSchema<unknown, ReviewReport> = v.object({
  rows: v.array(v.object({ row: whole, class: v.nullable(whole), verdict: v.nullable(verdict) })),
  ...all(["classes", "warnings"], texts),
  parts: v.array(v.object({ ...all(["name", "title", "meaning"], text), weight: number })),
  queue: v.array(whole),
  likelyWrong: v.nullable(whole),
  usable: flag,
  seed: whole,
});

const decision = v.variant("action", [
  v.object({ action: v.picklist(["keep", "drop"]) }),
  v.object({ action: v.literal("relabel"), label: text }),
]);

const options = v.object({
  ...all(["sheet", "label"], v.nullish(text)),
  headerRow: v.nullish(whole),
  decimal: v.nullish(v.picklist(["point", "comma"])),
  roles: v.optional(v.array(v.object({ column: text, role: v.picklist(["label", "number", "category", "ignored"]) }))),
});

const project = v.object({
  names: v.object({ file: text, ...all(["dev", "test"], v.optional(text)) }),
  bundled: v.optional(text),
  source: v.object({
    file: bytes,
    ...all(["dev", "test"], v.optional(bytes)),
    options,
    sample: v.optional(v.object({ rows: whole, seed: whole })),
    holdOut: v.optional(number),
  }),
  choices: v.object({ settings, rounds: whole, seconds: whole }),
  ...all(["decisions", "applied"], v.array(v.tuple([whole, decision]))),
  values: v.optional(values),
  review: v.optional(review),
  finished: flag,
});

export type Project = v.InferOutput<typeof project>;

function base64(content: Uint8Array): string {
  const chunks: string[] = [];
  for (let at = 0; at < content.length; at += 8192)
    chunks.push(String.fromCharCode(...content.subarray(at, at + 8192)));
  return btoa(chunks.join(""));
}

export const writeProject = (content: Project): Blob => {
  const json = JSON.stringify({ format: FORMAT, version: VERSION, ...content }, (_, value) =>
    value instanceof Uint8Array ? base64(value) : value,
  );
  return new Blob([json], { type: "application/json" });
};

export const isProject = async (file: File): Promise<boolean> =>
  file.name.endsWith(".shapley") || (await file.slice(0, 100).text()).includes(`"${FORMAT}"`);

export const damaged = (cause: string): Refusal => new Refusal(`This project file is damaged: ${cause}.`);

export async function readProject(file: Blob): Promise<Project> {
  if (file.size > MOST_BYTES) throw new Refusal(`A project file can be at most ${MOST_BYTES / 2 ** 20} MB.`);
  try {
    const content = JSON.parse(await file.text());
    const { version } = v.parse(v.object({ format: v.literal(FORMAT), version: whole }), content);
    if (version > VERSION) {
      throw new Refusal(
        `This project was saved by a newer Shapley Lab, in format ${version}. Update the app to open it.`,
      );
    }
    return v.parse(project, content);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    const part = v.isValiError(error) && v.getDotPath(error.issues[0]);
    throw damaged(part ? `its part “${part}” is missing or wrong` : "it is cut short or is not a project");
  }
}
