import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Notice } from "../../engine/protocol.ts";
import { Segmented } from "../../ui/controls.tsx";
import { count } from "../../ui/format.ts";
import { applied } from "../../workspace/decisions.ts";
import { openFirstSample } from "../../workspace/opening.ts";
import { type Table, table } from "../../workspace/table.ts";
import { TablePicker } from "../../workspace/table-picker.tsx";
import { Warnings } from "../../workspace/warnings.tsx";
import { exportTable } from "./exports.ts";
import { GrowthView } from "./growth.tsx";
import { PrintedDecisions, PrintedSettings } from "./printed.tsx";
import { recalled } from "./project/keeping.ts";
import { openAnyFile } from "./project/project.ts";
import { ReviewView } from "./review/view.tsx";
import { MainSettings, MoreSettings } from "./settings.tsx";
import { SourcesView } from "./sources/view.tsx";
import { changeChoices, grown, page, reviewed, selected, sourceColumn, sourced, valued, view } from "./state.ts";
import { Status } from "./status.tsx";
import { KeepingNotice, TakeAway } from "./take-away.tsx";
import { ValuesView } from "./values/view.tsx";
import "./value.css";

function noticesOnShow({ reading }: Table): Notice[] {
  const shown = { values: valued, review: valued, sources: sourced, growth: grown }[view.value].value;
  const known = shown?.result.notices ?? reading.summary.notices;
  if (view.value === "sources" || view.value === "growth") return known;
  const ofLabels = reviewed.value?.result.notices ?? [];
  // Even random labels get values that look settled and helpful, so the review's notice of that comes first.
  const doubts = ofLabels.filter(({ code }) => code === "no-signal");
  return [...doubts, ...known, ...(view.value === "review" ? ofLabels : [])];
}

function Results({ table }: { table: Table }): JSX.Element {
  const values = valued.value;
  const review = reviewed.value?.result;
  // A count from after fixes, or from classes that overlap, needs its sentence.
  const wrong = applied.value.size === 0 && !review?.overlapping && review?.likelyWrong;
  const views = [
    { value: "values", label: "Values" },
    { value: "review", label: wrong ? `Wrong labels: about ${count(wrong)}` : "Wrong labels" },
    ...(sourceColumn.value ? ([{ value: "sources", label: "Sources" }] as const) : []),
    { value: "growth", label: "More data?" },
  ] as const;
  const show = (next: typeof view.value) => {
    [view.value, selected.value] = [next, undefined];
  };
  return (
    <>
      <Warnings notices={noticesOnShow(table)} onSetting={changeChoices} />
      <div class="toolbar screen-only">
        <Segmented label="View" hideLabel value={view.value} choices={views} onChange={show} />
        <button type="button" disabled={!values} onClick={() => exportTable("values")}>
          Download values
        </button>
      </div>
      <div class="stack results">
        {view.value === "values" && values && <ValuesView {...values} />}
        {view.value === "review" && <ReviewView table={table} />}
        {view.value === "sources" && sourced.value && <SourcesView {...sourced.value} />}
        {view.value === "growth" && grown.value && <GrowthView {...grown.value} />}
      </div>
    </>
  );
}

export default function Value(): JSX.Element {
  page.usePresence();
  useEffect(() => void recalled.then(openFirstSample), []);
  return (
    <div class="tool stack">
      <header>
        <h1>What is each row worth?</h1>
        <p>
          Find the rows of a table that help a classifier, harm it or carry a wrong label. Nothing leaves this machine.
        </p>
      </header>
      <TablePicker onFile={openAnyFile} folds={<MoreSettings />}>
        <MainSettings />
      </TablePicker>
      {valued.value && <PrintedSettings {...valued.value} />}
      <KeepingNotice />
      <Status />
      {table.value && <Results table={table.value} />}
      <PrintedDecisions />
      {table.value && <TakeAway table={table.value} />}
    </div>
  );
}
