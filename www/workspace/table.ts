// The table that the Value and Compare pages work on. A file that cannot be used never displaces one that can.
import { batch, signal } from "@preact/signals";
import { checkFileSize } from "../engine/limits.ts";
import {
  type DataChoices,
  type Files,
  messageOf,
  type Names,
  type Reading,
  type ReadOptions,
  type Role,
} from "../engine/protocol.ts";
import { bytesOf, SAMPLES, type Sample } from "../samples/index.ts";
import { engineReady } from "../shell/engine.ts";
import { clearDecisions, mayDiscardDecisions } from "./decisions.ts";

interface Origin {
  files: Files;
  data: DataChoices;
  names: Names;
}

export interface Table extends Origin {
  reading: Reading;
}

export interface UsableTable extends Table {
  dataset: Uint8Array;
}

export const table = signal<UsableTable>();
/** A table that was read but cannot be valued as it stands. The preview shows it, so that its roles can be mended. */
export const draft = signal<Table>();
/** Why the latest file or change was refused. */
export const tableProblem = signal<string>();
/** The name of the file being read. */
export const busyWith = signal<string>();

let latestRequest = 0;
/** How the table is being read again, so that a second change builds on the first. */
let rereading: Origin | undefined;

/** Whether row numbers and labels mean the same in both, so that decisions carry over. */
function sameRows(a: Table, b: Table): boolean {
  const [one, other] = [a.reading.summary, b.reading.summary];
  const sameLayout = (["label", "headerRow", "sheet"] as const).every((key) => one[key] === other[key]);
  return a.files.file === b.files.file && sameLayout;
}

/** An origin that brings work of its own, as a project does. */
interface Opening extends Origin {
  reading?: Reading;
  /** Runs in the same step as the table's change. */
  adopted?(table: UsableTable): void;
}

export async function openTable(name: string, find: () => Promise<Opening>): Promise<void> {
  const request = ++latestRequest;
  [busyWith.value, rereading] = [name, undefined];
  try {
    const { reading: known, adopted, ...origin } = await find();
    const reading = known ?? (await (await engineReady).read("readTable", origin.files, origin.data));
    if (request !== latestRequest) return;
    if (reading.dataset) adopt({ ...origin, reading, dataset: reading.dataset }, adopted);
    else [draft.value, tableProblem.value] = [{ ...origin, reading }, `${name}: ${reading.summary.problem}`];
  } catch (error) {
    if (request === latestRequest) tableProblem.value = `${name}: ${messageOf(error)}`;
  }
  if (request === latestRequest) [busyWith.value, rereading] = [undefined, undefined];
}

function adopt(next: UsableTable, adopted: Opening["adopted"]): void {
  const carriesOver = table.value && sameRows(table.value, next);
  if (!carriesOver && !mayDiscardDecisions()) return;
  batch(() => {
    dismissProblem();
    if (!carriesOver) clearDecisions();
    table.value = next;
    adopted?.(next);
  });
}

async function bytesOfFile(file: File): Promise<Uint8Array> {
  checkFileSize("The file", file.size);
  return new Uint8Array(await file.arrayBuffer());
}

export const openFile = (file: File): Promise<void> =>
  openTable(file.name, async () => ({
    files: { file: await bytesOfFile(file) },
    data: {},
    names: { file: file.name },
  }));

export const openSample = (sample: Sample): Promise<void> =>
  openTable(sample.title, async () => ({
    files: { file: await bytesOf(sample) },
    data: {},
    names: { file: sample.title, bundled: sample.name },
  }));

/** The table in the preview. */
export const previewed = (): Table | undefined => draft.value ?? table.value;

/** No page opens empty. */
export function openFirstSample(): void {
  if (!previewed() && !busyWith.value) {
    const problem = tableProblem.value;
    openSample(SAMPLES[0]).then(() => {
      tableProblem.value ??= problem;
    });
  }
}

/** Reads the previewed table again, in another way. */
export async function reread(change: DataChoices): Promise<void> {
  const old = rereading ?? previewed();
  if (!old) return;
  await openTable(old.names.file, async () => {
    rereading = { files: old.files, names: old.names, data: { ...old.data, ...change } };
    return rereading;
  });
}

const options = (): ReadOptions => (rereading ?? previewed())?.data.options ?? {};

export const changeOptions = (change: ReadOptions): Promise<void> => reread({ options: { ...options(), ...change } });

export function chooseRole(column: string, role: Role): Promise<void> {
  const { label, roles = [] } = options();
  const others = roles.filter((choice) => choice.column !== column);
  if (role === "label") return changeOptions({ label: column, roles: others });
  return changeOptions({ label: label === column ? undefined : label, roles: [...others, { column, role }] });
}

/** Adds, replaces or removes the dev or the test file. */
export async function attach(part: "dev" | "test", file?: File): Promise<void> {
  const old = previewed();
  if (!old) return;
  await openTable(file?.name ?? old.names.file, async () => ({
    data: old.data,
    files: { ...old.files, [part]: file && (await bytesOfFile(file)) },
    names: { ...old.names, [part]: file?.name },
  }));
}

export function dismissProblem(): void {
  [draft.value, tableProblem.value] = [undefined, undefined];
}

/** The original cells of the row at `place` among the table's rows. */
export const cellsOf = ({ reading }: Table, place: number): string[] => reading.lines[place]?.split("\x1f") ?? [];
