import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Notice, Remarks } from "../../engine/protocol.ts";
import { Segmented } from "../../ui/controls.tsx";
import { openFirstSample } from "../../workspace/opening.ts";
import { type Table, table } from "../../workspace/table.ts";
import { TablePicker } from "../../workspace/table-picker.tsx";
import { Warnings } from "../../workspace/warnings.tsx";
import { exportTable } from "./exports.ts";
import { pruned } from "./findings/state.ts";
import { PrintedDecisions, PrintedSettings } from "./printed.tsx";
import { recalled } from "./project/keeping.ts";
import { openAnyFile } from "./project/project.ts";
import { isLearning } from "./review/learning.ts";
import { Settings } from "./settings.tsx";
import { changeChoices, grown, page, reviewed, show, sourced, type View, valued, view } from "./state.ts";
import { TABS } from "./tabs.tsx";
import { KeepingNotice, TakeAway } from "./take-away.tsx";
import "./frame.css";
import "./value.css";

function noticesOnShow({ reading }: Table): Notice[] {
  const own: Partial<Record<View, Remarks>> = {
    sources: sourced.value?.result,
    growth: grown.value?.result,
    prune: pruned.value?.result,
  };
  const known = (view.value in own ? own[view.value] : valued.value?.result)?.notices ?? reading.summary.notices;
  const ofReview = (view.value === "review" && reviewed.value?.result.notices) || [];
  // A review that has yet to learn from the checks has not counted them.
  return [...known, ...ofReview.filter(({ code }) => code !== "no-checked-dev" || !isLearning.value)];
}

function Tabs(): JSX.Element {
  const choices = Object.entries(TABS).flatMap(([value, tab]) => {
    const label = tab.label();
    return label ? [{ value: value as View, label }] : [];
  });
  return (
    <div class="tabs screen-only">
      <Segmented label="View" hideLabel value={view.value} choices={choices} onChange={show} />
      <button type="button" class="quiet link" disabled={!valued.value} onClick={() => exportTable("values")}>
        Download values
      </button>
    </div>
  );
}

export default function Value(): JSX.Element {
  page.usePresence();
  const tab = TABS[view.value];
  useEffect(() => void recalled.then(openFirstSample), []);
  return (
    <div class="tool value-page stack">
      <header>
        <h1>Which rows help your model?</h1>
        <p>Find those that harm it or carry a wrong label, and test what to do. Nothing leaves this machine.</p>
      </header>
      <TablePicker onFile={openAnyFile} folds={<Settings />} />
      {valued.value && <PrintedSettings {...valued.value} />}
      <KeepingNotice />
      {table.value?.reading.hasFeatures && <Tabs />}
      {tab.status()}
      {table.value && <Warnings notices={noticesOnShow(table.value)} onSetting={changeChoices} />}
      {table.value && <div class="stack results">{tab.content(table.value)}</div>}
      <PrintedDecisions />
      {table.value && <TakeAway table={table.value} />}
    </div>
  );
}
