// Saving and opening the whole of an analyst's work.
import { defaults, partsOf } from "../../../engine/options.ts";
import { messageOf, type Project, Refusal } from "../../../engine/protocol.ts";
import { engineReady } from "../../../shell/engine.ts";
import { download } from "../../../ui/download.ts";
import { decisions, noteStored, resetDecisions } from "../../../workspace/decisions.ts";
import { openFile } from "../../../workspace/opening.ts";
import { openTable, reportProblem } from "../../../workspace/table.ts";
import { currentProject, fileName } from "../exports.ts";
import { budget, changeChoices, review, sourcing, valuation } from "../state.ts";

/** The largest file in base64, its cells as they were read, and its results. */
const MOST_MEGABYTES = 1200;

export const fileOf = async (project: Project): Promise<Blob> =>
  new Blob([(await (await engineReady).read("saveProject", project)) as BlobPart], { type: "application/json" });

export async function saveProject(): Promise<void> {
  const project = currentProject();
  const decided = decisions.value;
  if (!project) return;
  try {
    download(fileName(project, ".shapley"), await fileOf(project));
    noteStored("saved", decided);
  } catch (error) {
    alert(`The project could not be saved. ${messageOf(error)}`);
  }
}

function restore({ request, finished, ...project }: Project): void {
  resetDecisions(project, request);
  changeChoices({ ...defaults, ...partsOf(request.options, "settings", "stop") });
  if (project.values) valuation.restore(project.values, finished ? "done" : "stopped");
  if (project.review) review.restore(project.review, "done");
  if (project.sources) sourcing.restore(project.sources, "done");
  budget.value = project.budget ?? undefined;
}

/** `opened` runs in the same step as the table's change. */
export function openProject(name: string, file: Blob, opened: () => void): Promise<void> {
  return openTable(name, async (signal) => {
    if (file.size > MOST_MEGABYTES * 2 ** 20) throw new Refusal(`A project file can be at most ${MOST_MEGABYTES} MB.`);
    const bytes = new Uint8Array(await file.arrayBuffer());
    const { project, reading, edited } = await (await engineReady).readUnless(signal, "openProject", bytes);
    const adopted = () => {
      restore(project);
      opened();
      if (edited) reportProblem(`${name} was changed after it was saved, so its results are being made afresh.`);
    };
    return {
      names: project.names,
      files: project.files,
      options: partsOf(project.request.options, "read", "data"),
      spared: project.request.spared,
      reading,
      adopted,
    };
  });
}

const isProject = async (file: File): Promise<boolean> =>
  file.name.endsWith(".shapley") || (await file.slice(0, 100).text()).includes('"shapley-lab-project"');

export const openAnyFile = async (file: File): Promise<void> =>
  (await isProject(file)) ? openProject(file.name, file, () => noteStored("saved", decisions.value)) : openFile(file);
