// Keeps one session going for the table and choices on show, and only while the page is open.
import { effect, untracked } from "@preact/signals";
import { catalogue } from "../../shell/engine.ts";
import { applied, type Decisions } from "../../workspace/decisions.ts";
import { table, type UsableTable } from "../../workspace/table.ts";
import { Session } from "./session.ts";
import { activity, type Choices, choices, hovered, type Subject, selected } from "./state.ts";

const PATIENCE_SECONDS = 60;

let session: Session | undefined;
/** Whether the session goes on as soon as the page is open. */
let waitsForPage = false;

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
  if (!same || session?.choices !== chosen) replaceSession(same ?? { table, applied }, chosen).resume();
  else if (waitsForPage) session.resume();
  waitsForPage = false;
}

export const stop = (): void => session?.stop();
export const resume = (): void => session?.resume();

/** Gives the function that ends it. */
export function followChoices(): () => void {
  const dispose = effect(() => {
    const offer = catalogue.value;
    if (offer && !choices.value) {
      const stop = { rounds: offer.usualRounds, patience: PATIENCE_SECONDS };
      choices.value = { settings: { ...offer.defaults.settings, mode: "until-stable" }, stop };
    }
    const [current, decided, chosen] = [table.value, applied.value, choices.value];
    if (current && chosen) untracked(() => follow(current, decided, chosen));
  });
  return () => {
    dispose();
    waitsForPage = activity.value.status === "running";
    if (waitsForPage) stop();
  };
}
