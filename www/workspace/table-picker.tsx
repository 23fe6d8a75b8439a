// Choosing the table and its label, on the Value and Compare pages alike.
import type { ComponentChildren, JSX } from "preact";
import { isPixel } from "../effects/pixels.ts";
import { SAMPLES } from "../samples/index.ts";
import { Select } from "../ui/controls.tsx";
import { FileButton } from "../ui/file-button.tsx";
import { plural } from "../ui/format.ts";
import { Notice } from "../ui/notice.tsx";
import { AnnotatorsQuestion } from "./annotators.tsx";
import { LabelReading } from "./label-reading.tsx";
import { Remedies } from "./offers.tsx";
import { openFolder, openSample } from "./opening.ts";
import { FolderButton, Weights } from "./pictures.tsx";
import { Preview } from "./preview.tsx";
import { chooseRole, dismissProblem, previewed, type Table, workspace } from "./table.ts";
import { useDropping } from "./use-dropping.ts";
import "./workspace.css";

function Description({
  table: {
    reading,
    names: { bundled },
  },
}: {
  table: Table;
}): JSX.Element {
  const { rows, columns, classes, numeric, votes } = reading.summary;
  const sample = SAMPLES.find(({ name }) => name === bundled);
  // Pictures have blank margins, whose pixels are not worth a mention.
  const ignored = columns.filter(({ name, role }) => role === "ignored" && !isPixel(name)).map(({ name }) => name);
  const group = columns.find(({ role }) => role === "group");
  const more = ignored.length > 5 ? ` and ${ignored.length - 5} more` : "";
  return (
    <p class="description">
      {plural(rows, "row")}, {plural(columns.length, "column")}
      {numeric ? ", a number to predict" : classes.length > 0 && `, ${plural(classes.length, "class", "classes")}`}
      {votes > 0 && `, ${plural(votes, "vote")}`}.{" "}
      {ignored.length > 0 && `Left out: ${ignored.slice(0, 5).join(", ")}${more}. `}
      {group && `Rows with one ${group.name} stay together. `}
      {sample && `${sample.about} Data: ${sample.credit}.`}
    </p>
  );
}

function Problem(): JSX.Element {
  const { table, draft, problem } = workspace.value;
  const { problem: cause, notices = [] } = draft?.reading.summary ?? {};
  const asksForLabel = cause?.remedies.some(({ option, value }) => option === "label" && value !== null);
  const mending = asksForLabel ? [] : notices.map(({ remedy }) => remedy);
  return (
    <Notice tone="error">
      {asksForLabel && <b>Which column do you want to predict?</b>}
      <p>{problem?.text}</p>
      <div class="row">
        {problem?.retry && (
          <button type="button" onClick={problem.retry}>
            Try again
          </button>
        )}
        <Remedies remedies={[...(cause?.remedies ?? []), ...mending]} />
        <button type="button" onClick={dismissProblem}>
          {table ? `Stay with ${table.names.file}` : "Dismiss"}
        </button>
      </div>
    </Notice>
  );
}

interface Props {
  onFile(file: File): void;
  /** More controls, in the same line. */
  children?: ComponentChildren;
  /** More folds, under the preview's. */
  folds?: ComponentChildren;
}

export function TablePicker({ onFile, children, folds }: Props): JSX.Element {
  const hovering = useDropping(onFile, openFolder);
  const { draft, problem } = workspace.value;
  const shown = previewed();
  const own = shown && !shown.names.bundled ? [{ value: undefined, label: shown.names.file }] : [];
  const summary = shown?.reading.summary;
  const guessed =
    shown && !shown.names.bundled && !shown.options.label && !summary?.votes && shown.reading.thumbnails.length === 0;
  return (
    <section class={`card picker screen-only ${hovering ? "hovering" : ""}`} aria-label="Table and settings">
      <div class="picker-controls">
        <div class="field">
          <span class="caption">Your table</span>
          <FileButton label="Open a file…" primary onFile={onFile} />
          <small>Or drop or paste it anywhere.</small>
        </div>
        <Select
          label="Table"
          value={SAMPLES.find(({ name }) => name === shown?.names.bundled)}
          choices={[...own, ...SAMPLES.map((sample) => ({ value: sample, label: sample.title }))]}
          onChange={(sample) => sample && openSample(sample)}
        />
        <Select
          label="Label"
          hint={guessed ? "A guess: is this the column to predict?" : undefined}
          value={summary?.columns[summary.label]?.name}
          choices={summary?.columns.map(({ name }) => ({ value: name, label: name })) ?? []}
          onChange={(name) => name && chooseRole(name, "label")}
        />
        {shown && <LabelReading table={shown} />}
        {children}
      </div>
      {problem && <Problem />}
      {shown && !shown.reading.tooManyRows && <Description table={shown} />}
      {shown && <AnnotatorsQuestion table={shown} />}
      {shown && <Weights table={shown} />}
      <div class="folds">
        <details class="fold" open={draft ? !draft.reading.tooManyRows : undefined}>
          <summary>Columns, dev and test files</summary>
          {shown && <Preview table={shown} />}
        </details>
        {folds}
        <FolderButton />
      </div>
    </section>
  );
}
