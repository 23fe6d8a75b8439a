// Every way to leave with the work.
import type { JSX } from "preact";
import { Checkbox } from "../../ui/controls.tsx";
import { Notice } from "../../ui/notice.tsx";
import { decisions, hasUnsaved } from "../../workspace/decisions.ts";
import { exportTable } from "./exports.ts";
import { forget, keeping, keepingProblem } from "./project/keeping.ts";
import { saveProject } from "./project/project.ts";

function Way({
  label,
  hint,
  disabled,
  onClick,
}: {
  label: string;
  hint: string;
  disabled?: boolean;
  onClick(): void;
}): JSX.Element {
  return (
    <div class="field">
      <button type="button" disabled={disabled} onClick={onClick}>
        {label}
      </button>
      <small>{hint}</small>
    </div>
  );
}

export function TakeAway(): JSX.Element {
  const keep = (wanted: boolean) => {
    if (wanted) [keeping.value, keepingProblem.value] = [true, undefined];
    else forget();
  };
  return (
    <section class="card stack screen-only" aria-labelledby="take-away">
      <h3 id="take-away" class="flush">
        Take it with you {hasUnsaved.value && <span class="badge">Unsaved decisions</span>}
      </h3>
      <div class="picker-controls">
        <Way
          label="Table with values"
          hint="CSV of every column and row, plus values and decisions."
          onClick={() => exportTable("annotated")}
        />
        <Way
          label="Cleaned table"
          hint="CSV with your new labels, less the rows that you dropped."
          disabled={decisions.value.size === 0}
          onClick={() => exportTable("cleaned")}
        />
        <Way
          label="Save project"
          hint="Data, settings, results and decisions. Open it like any file."
          onClick={saveProject}
        />
        <Way label="Print report" hint="This view, with its settings, seed and decisions." onClick={() => print()} />
      </div>
      <div class="row">
        <Checkbox label="Keep this work in this browser, across a reload" value={keeping.value} onChange={keep} />
        {keeping.value && (
          <button type="button" onClick={forget}>
            Forget it
          </button>
        )}
      </div>
      {keepingProblem.value && <Notice tone="error">{keepingProblem.value}</Notice>}
    </section>
  );
}
