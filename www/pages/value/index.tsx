import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Segmented } from "../../ui/controls.tsx";
import { count } from "../../ui/format.ts";
import { openFirstSample, table } from "../../workspace/table.ts";
import { TablePicker } from "../../workspace/table-picker.tsx";
import { Warnings } from "../../workspace/warnings.tsx";
import { exportTable, reportOn } from "./exports.ts";
import { PrintedDecisions, PrintedSettings } from "./printed.tsx";
import { recalled } from "./project/keeping.ts";
import { openAnyFile } from "./project/project.ts";
import { ReviewView } from "./review/view.tsx";
import { followChoices } from "./sessions.ts";
import { MainSettings, MoreSettings } from "./settings.tsx";
import { activity, choices, reviewed, selected, valued, view } from "./state.ts";
import { Status } from "./status.tsx";
import { TakeAway } from "./take-away.tsx";
import { ValuesView } from "./values/view.tsx";
import "./value.css";

function Results(): JSX.Element {
  const [current, values] = [table.value, valued.value];
  const review = current && reportOn(current, reviewed.value);
  const views = [
    { value: "values", label: "Values" },
    {
      value: "review",
      label: review?.likelyWrong ? `Wrong labels: about ${count(review.likelyWrong)}` : "Wrong labels",
    },
  ] as const;
  const known = current && (reportOn(current, values)?.warnings ?? current.reading.summary.warnings);
  // Even random labels get values that look settled and helpful, so the review's last warning, which says so, leads.
  const doubts = review?.likelyWrong === null ? review.warnings.slice(-1) : [];
  const warnings = new Set([...doubts, ...(known ?? []), ...((view.value === "review" && review?.warnings) || [])]);
  const show = (next: typeof view.value) => {
    [view.value, selected.value] = [next, undefined];
  };
  return (
    <>
      <Warnings warnings={[...warnings]} />
      <div class="toolbar screen-only">
        <Segmented label="View" hideLabel value={view.value} choices={views} onChange={show} />
        <button type="button" disabled={!values} onClick={() => values && exportTable("values", values.report)}>
          Download values
        </button>
      </div>
      {view.value === "values" && values && (
        <div class={activity.value.fresh ? "stack" : "stack outdated"}>
          <ValuesView {...values} />
        </div>
      )}
      {view.value === "review" &&
        (review && reviewed.value ? (
          <ReviewView {...reviewed.value} />
        ) : (
          <p class="card">The queue appears here once the labels have been checked.</p>
        ))}
    </>
  );
}

export default function Value(): JSX.Element {
  useEffect(() => {
    recalled.then(openFirstSample);
    return followChoices();
  }, []);
  const chosen = choices.value;
  return (
    <div class="tool stack">
      <header>
        <h1>What is each row worth?</h1>
        <p>
          Find the rows of a table that help a classifier, harm it or carry a wrong label. Nothing leaves this machine.
        </p>
      </header>
      <TablePicker onFile={openAnyFile} folds={chosen && <MoreSettings chosen={chosen} />}>
        {chosen && <MainSettings chosen={chosen} />}
      </TablePicker>
      {valued.value && <PrintedSettings {...valued.value} />}
      <Status />
      <Results />
      <PrintedDecisions />
      {table.value && <TakeAway />}
    </div>
  );
}
