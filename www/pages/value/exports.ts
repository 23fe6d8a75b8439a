// The files that an analyst leaves with.
import { withBytes } from "../../engine/pictures.ts";
import { type Dialect, type Export, messageOf, type Project } from "../../engine/protocol.ts";
import { engineReady } from "../../shell/engine.ts";
import { download, downloadTable } from "../../ui/download.ts";
import { checks, decisions } from "../../workspace/decisions.ts";
import { hasVotes, pictureFolders, type Table, table } from "../../workspace/table.ts";
import { reviewWith } from "./review/learning.ts";
import { budget, choices, jobFor, review, sourcing, valuation } from "./state.ts";

const ENDINGS: Record<Export, string> = {
  values: " values",
  annotated: " with values",
  cleaned: " cleaned",
  checks: " checks",
};

export const fileName = ({ names }: Pick<Table, "names">, ending: string): string =>
  names.file.replace(/\.\w{1,7}(\.gz|\.zip)?$/, "") + ending;

/** The table on show, with the results that are of it and of the present choices. */
export function currentProject(): Project | undefined {
  const state = valuation.state.value;
  const request = (state?.job ?? jobFor("value", choices.value))?.request;
  if (!table.value || !request) return undefined;
  return {
    names: table.value.names,
    files: table.value.files,
    request,
    decisions: [...decisions.value],
    checks: [...checks.value],
    values: state?.result,
    review: review.state.value?.result,
    sources: sourcing.state.value?.status === "done" ? sourcing.state.value.result : undefined,
    budget: budget.value,
    finished: state?.status === "done",
  };
}

/** The review may not have run yet, or not have learnt from the latest check. */
async function withConsensus(project: Project): Promise<Project> {
  if (!table.value || !hasVotes.value) return project;
  return { ...project, review: await reviewWith({ table: table.value, request: project.request }, checks.value) };
}

/** The zip is made in memory, where it and its pictures must both fit. */
const MOST_ZIPPED_MEGABYTES = 1000;

export async function exportPictures(): Promise<void> {
  const project = currentProject();
  const folder = project && pictureFolders.get(project.files.file);
  if (!folder) return;
  try {
    if (folder.reduce((bytes, { size }) => bytes + size, 0) > MOST_ZIPPED_MEGABYTES * 2 ** 20)
      throw new Error(`They come to more than ${MOST_ZIPPED_MEGABYTES} MB. Take the cleaned table instead.`);
    const zip = await (await engineReady).read("refilePictures", await withConsensus(project), await withBytes(folder));
    download(fileName(project, " cleaned.zip"), new Blob([zip as BlobPart], { type: "application/zip" }));
  } catch (error) {
    alert(`The pictures could not be zipped. ${messageOf(error)}`);
  }
}

export async function exportTable(kind: Export, dialect: Dialect = "commas"): Promise<void> {
  const project = currentProject();
  const exported = async (project: Project) =>
    (await engineReady).read(
      "exportTable",
      ["cleaned", "annotated"].includes(kind) ? await withConsensus(project) : project,
      kind,
      dialect,
    );
  if (project)
    await downloadTable(
      fileName(project, `${ENDINGS[kind]}.${dialect === "workbook" ? "xlsx" : "csv"}`),
      exported(project),
    );
}
