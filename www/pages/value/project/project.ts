// Saving and opening the whole of an analyst's work.
import { type Project, Refusal } from "../../../engine/protocol.ts";
import { engineReady } from "../../../shell/engine.ts";
import { download } from "../../../ui/download.ts";
import { decisions, restoreDecisions, saved } from "../../../workspace/decisions.ts";
import { openFile, openTable, type UsableTable } from "../../../workspace/table.ts";
import { currentProject, fileName } from "../exports.ts";
import { restoreSession } from "../sessions.ts";
import { activity, choices, reviewed, valued } from "../state.ts";

/** Three files of 50 MB in base64, and their results. */
const MOST_MEGABYTES = 300;

export const fileOf = async (project: Project): Promise<Blob> =>
  new Blob([await (await engineReady).read("saveProject", project)], { type: "application/json" });

export async function saveProject(): Promise<void> {
  const [project, decided] = [currentProject(), decisions.value];
  if (!project) return;
  download(fileName(project, ".shapley"), await fileOf(project));
  saved.value = decided;
}

function restore({ request, values, review, finished, ...project }: Project, table: UsableTable): void {
  const all = new Map(project.decisions);
  const applied =
    JSON.stringify(request.decisions) === JSON.stringify(project.decisions) ? all : new Map(request.decisions);
  const subject = { table, applied };
  restoreDecisions(all, applied);
  choices.value = { settings: request.settings, stop: request.stop };
  restoreSession(subject, choices.value, values?.rounds);
  valued.value = values ? { subject, request, report: values } : undefined;
  reviewed.value = review ? { subject, request, report: review } : undefined;
  if (values) activity.value = { status: finished ? "done" : "stopped", fresh: true };
}

export function openProject(name: string, file: Blob): Promise<void> {
  return openTable(name, async () => {
    if (file.size > MOST_MEGABYTES * 2 ** 20) throw new Refusal(`A project file can be at most ${MOST_MEGABYTES} MB.`);
    const { project, reading } = await (await engineReady).read(
      "openProject",
      new Uint8Array(await file.arrayBuffer()),
    );
    const { names, files, request } = project;
    return { names, files, data: request.data, reading, adopted: (table) => restore(project, table) };
  });
}

const isProject = async (file: File): Promise<boolean> =>
  file.name.endsWith(".shapley") || (await file.slice(0, 100).text()).includes('"shapley-lab-project"');

export const openAnyFile = async (file: File): Promise<void> =>
  (await isProject(file)) ? openProject(file.name, file) : openFile(file);
