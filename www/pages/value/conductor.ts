// Keeps one session going for the table and choices on show, and only while the page is open.
import { effect, untracked } from "@preact/signals";
import { USUAL_ROUNDS } from "../../engine/limits.ts";
import { catalogue, engineReady } from "../../shell/engine.ts";
import { applied, type Decisions, editsOf } from "../../workspace/decisions.ts";
import { table, type UsableTable } from "../../workspace/table.ts";
import { Session } from "./session.ts";
import { activity, type Choices, choices, hovered, type Subject, selected } from "./state.ts";

const USUAL_LIMITS = { rounds: USUAL_ROUNDS, seconds: 60 };

let session: Session | undefined;
/** Whether the session goes on as soon as the page is open. */
let waitsForPage = false;

export function subjectOf(table: UsableTable, applied: Decisions): Subject {
  let edited: Promise<Uint8Array> | undefined;
  const edit = async () => (await engineReady).ask("editDataset", table.dataset, editsOf(applied));
  return { table, applied, dataset: () => (edited ??= applied.size > 0 ? edit() : Promise.resolve(table.dataset)) };
}

function replaceSession(subject: Subject, chosen: Choices, shownRounds?: number): Session {
  if (subject.table !== session?.subject.table) [selected.value, hovered.value] = [undefined, undefined];
  session?.close();
  session = new Session(subject, chosen, shownRounds);
  activity.value = { status: "stopped" };
  return session;
}

/** Takes up a project's work, which may be opened from another page. */
export function restoreSession(subject: Subject, chosen: Choices, shownRounds?: number): void {
  replaceSession(subject, chosen, shownRounds);
  waitsForPage = shownRounds === undefined;
}

function follow(table: UsableTable, applied: Decisions, chosen: Choices): void {
  const same = session?.subject.table === table && session.subject.applied === applied ? session.subject : undefined;
  if (!same || session?.choices !== chosen) replaceSession(same ?? subjectOf(table, applied), chosen).resume();
  else if (waitsForPage) session.resume();
  waitsForPage = false;
}

export const stop = (): void => session?.stop();
export const resume = (): void => session?.resume();

/** Gives the function that ends it. */
export function conduct(): () => void {
  const dispose = effect(() => {
    const defaults = catalogue.value?.defaults;
    if (defaults && !choices.value)
      choices.value = { settings: { ...defaults, mode: "until-stable" }, ...USUAL_LIMITS };
    const [current, decided, chosen] = [table.value, applied.value, choices.value];
    if (current && chosen) untracked(() => follow(current, decided, chosen));
  });
  return () => {
    dispose();
    waitsForPage = activity.value.status === "running";
    if (waitsForPage) stop();
  };
}
