// Saving and opening the whole of an analyst's work.
import { download } from "../../../ui/download.ts";
import { applied, decisions, restoreDecisions, saved } from "../../../workspace/decisions.ts";
import { openFile, openTable, table, type UsableTable } from "../../../workspace/table.ts";
import { restoreSession, subjectOf } from "../conductor.ts";
import { fileName, reportOn } from "../exports.ts";
import { activity, choices, reviewed, valued } from "../state.ts";
import { damaged, isProject, type Project, readProject, writeProject } from "./format.ts";

export function snapshot(): Blob | undefined {
  if (!table.value || !choices.value) return undefined;
  const { names, bundled, source } = table.value;
  const { fresh, status } = activity.value;
  const currentReview = reviewed.value?.subject.applied === applied.value ? reviewed.value : undefined;
  return writeProject({
    names,
    bundled,
    source: source as Project["source"],
    choices: choices.value,
    decisions: [...decisions.value],
    applied: [...applied.value],
    values: fresh ? reportOn(table.value, valued.value) : undefined,
    review: reportOn(table.value, currentReview),
    finished: status === "done",
  });
}

export function saveProject(): void {
  const file = snapshot();
  if (!file || !table.value) return;
  download(fileName(table.value, ".shapley"), file);
  saved.value = decisions.value;
}

function check({ values, review, decisions, applied }: Project, { reading }: UsableTable): void {
  const rows = new Set(reading.numbers);
  const fits = (report?: { rows: { row: number }[] }) =>
    !report || report.rows.map(({ row }) => row).join() === reading.numbers.join();
  if (!fits(values) || !fits(review) || review?.queue.some((place) => place >= rows.size))
    throw damaged("its results do not match its table");
  if ([...decisions, ...applied].some(([row]) => row < 1 || row > reading.summary.rows))
    throw damaged("it has a decision on a row that its table lacks");
}

function restore(project: Project, opened: UsableTable): void {
  const all = new Map(project.decisions);
  const inValues =
    JSON.stringify(project.applied) === JSON.stringify(project.decisions) ? all : new Map(project.applied);
  const subject = subjectOf(opened, inValues);
  restoreDecisions(all, inValues);
  choices.value = project.choices;
  restoreSession(subject, project.choices, project.values?.rounds);
  valued.value = project.values && { subject, report: project.values };
  reviewed.value = project.review && { subject, report: project.review };
  if (project.values) activity.value = { status: project.finished ? "done" : "stopped", fresh: true };
}

export function openProject(name: string, file: Blob): Promise<void> {
  return openTable(name, async () => {
    const project = await readProject(file);
    const { names, bundled, source } = project;
    return {
      names,
      bundled,
      source,
      check: (opened) => check(project, opened),
      adopted: (opened) => restore(project, opened),
    };
  });
}

export const openAnyFile = async (file: File): Promise<void> =>
  (await isProject(file)) ? openProject(file.name, file) : openFile(file);
