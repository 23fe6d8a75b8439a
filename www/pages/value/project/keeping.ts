// Work kept in this browser across a reload, only if the user asks for it.
import { computed, effect, signal, untracked } from "@preact/signals";
import { del, get, set } from "idb-keyval";
import { decisions, kept, saved } from "../../../workspace/decisions.ts";
import { busyWith, previewed, table, tableProblem } from "../../../workspace/table.ts";
import { currentProject } from "../exports.ts";
import { activity, choices, reviewed } from "../state.ts";
import { fileOf, openProject } from "./project.ts";

const KEY = "shapley-lab-project";
const PAUSE_MS = 400;

export const keeping = signal(false);
export const keepingProblem = signal<string>();

const status = computed(() => activity.value.status);
let pause: ReturnType<typeof setTimeout> | undefined;

async function keep(): Promise<void> {
  const [project, decided] = [currentProject(), decisions.value];
  if (!project) return;
  try {
    const file = await fileOf(project);
    if (keeping.value) await set(KEY, file);
    if (keeping.value) kept.value = decided;
  } catch {
    keeping.value = false;
    keepingProblem.value = "This browser would not store the work. Save a project file instead.";
  }
}

effect(() => {
  clearTimeout(pause);
  const watched = keeping.value && [table.value, decisions.value, choices.value, reviewed.value, status.value];
  if (watched) pause = untracked(() => setTimeout(keep, PAUSE_MS));
});

export async function forget(): Promise<void> {
  keeping.value = false;
  kept.value = undefined;
  await del(KEY);
}

async function recall(): Promise<void> {
  // A browser that refuses storage has kept nothing.
  const file = await get<Blob>(KEY).catch(() => undefined);
  if (!file || previewed() || busyWith.value) return;
  await openProject("The work kept in this browser", file);
  // What could not be opened must not be overwritten.
  keeping.value = !tableProblem.value;
  if (keeping.value) [kept.value, saved.value] = [decisions.value, undefined];
}

export const recalled = Promise.resolve().then(recall);
