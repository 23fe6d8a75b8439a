// The browser's copy of one project. A project takes a while to write, so decisions and checks also go to a journal at once.
import { delMany, getMany, setMany } from "idb-keyval";
import type { Project } from "../../../engine/protocol.ts";

const PROJECT = "shapley-lab-project";
const STAMP = "shapley-lab-stamp";
const JOURNAL = "shapley-lab-decisions";
/** A page that is being reloaded takes a moment to let go of the lock. */
const LOCK_WAIT_MS = 700;

type Journal = Pick<Project, "decisions" | "checks">;

interface Stored {
  file: Blob;
  /** Ties the journal to the table that it is about. */
  stamp?: string;
  later?: Journal;
}

export async function load(): Promise<Stored | undefined> {
  const [file, stamp] = await getMany([PROJECT, STAMP]);
  const journal = JSON.parse(localStorage.getItem(JOURNAL) ?? "null");
  return file && { file: new Blob([file]), stamp, later: stamp && journal?.stamp === stamp ? journal : undefined };
}

/** As bytes, since Safari stores no Blob in a private window. */
export const write = async (file: Blob, stamp: string): Promise<void> =>
  setMany([
    [PROJECT, await file.arrayBuffer()],
    [STAMP, stamp],
  ]);

export const writeJournal = (stamp: string, journal: Journal): void =>
  localStorage.setItem(JOURNAL, JSON.stringify({ stamp, ...journal }));

export async function erase(): Promise<void> {
  localStorage.removeItem(JOURNAL);
  await delMany([PROJECT, STAMP]);
}

/** The right to write, which one tab has at a time. Gives the function that gives it up, or nothing if it is taken. */
export function lock(): Promise<(() => void) | undefined> {
  // A page on plain http has no locks.
  if (!navigator.locks) return Promise.resolve(() => {});
  return new Promise((resolve) => {
    const hold = () => new Promise<void>((release) => resolve(release));
    navigator.locks
      .request(PROJECT, { signal: AbortSignal.timeout(LOCK_WAIT_MS) }, hold)
      .catch(() => resolve(undefined));
  });
}

export const unlocked = (): Promise<void> => navigator.locks.request(PROJECT, () => {});
