// How the file was read, and the means to read it otherwise.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { rangeOf } from "../engine/options.ts";
import type { Options, Role } from "../engine/protocol.ts";
import { Checkbox, NumberField, Select } from "../ui/controls.tsx";
import { FileButton } from "../ui/file-button.tsx";
import { count, percent } from "../ui/format.ts";
import { decisions } from "./decisions.ts";
import { attach, type ExtraFile } from "./opening.ts";
import { changeOptions, chooseRole, NO_ROLES, readLiterally, type Table } from "./table.ts";

const ROLES: { value: Role; label: string }[] = [
  { value: "label", label: "Label" },
  { value: "number", label: "Number" },
  { value: "category", label: "Category" },
  { value: "text", label: "Text" },
  { value: "vector", label: "Vector" },
  { value: "ignored", label: "Left out" },
  { value: "group", label: "Group" },
  { value: "source", label: "Source" },
  { value: "annotator", label: "Annotator" },
  { value: "id", label: "Id" },
];

const PICTURE_ROLES: typeof ROLES = [{ value: "picture", label: "Picture" }];

const ENCODINGS = [
  { value: undefined, label: "Work it out" },
  ...Object.entries({
    "utf-8": "Unicode",
    "utf-16le": "Unicode",
    "windows-1252": "Western",
    macintosh: "Western, Mac",
    "windows-1250": "Central European",
    "windows-1251": "Cyrillic",
    "koi8-r": "Cyrillic",
    ibm866: "Cyrillic, DOS",
    "windows-1253": "Greek",
    "windows-1254": "Turkish",
    "windows-1255": "Hebrew",
    "windows-1256": "Arabic",
    "windows-1257": "Baltic",
    "windows-874": "Thai",
    shift_jis: "Japanese",
    "euc-jp": "Japanese",
    gbk: "Chinese",
    big5: "Chinese, traditional",
    "euc-kr": "Korean",
  }).map(([value, script]) => ({ value, label: `${script} (${value})` })),
];

const QUOTES = [
  { value: undefined, label: "Work it out" },
  { value: "double", label: "Double" },
  { value: "single", label: "Single" },
  { value: "none", label: "None: they are letters" },
] as const;

function Columns({ table }: { table: Table }): JSX.Element {
  const { summary, preview } = table.reading;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a scrolling region must take the keyboard
    <section class="scroller column-list" aria-label="Columns" tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th>Column</th>
            <th>Role</th>
            <th>Literal</th>
            <th>Why</th>
            <th class="number">Missing</th>
            <th>First cells</th>
          </tr>
        </thead>
        <tbody>
          {summary.columns.map(({ name, role, reason, missing }, index) => (
            <tr key={name} class={role}>
              <th scope="row">{name}</th>
              <td>
                <Select
                  label={`Role of ${name}`}
                  hideLabel
                  value={role}
                  choices={index === 0 && table.reading.thumbnails.length > 0 ? PICTURE_ROLES : ROLES}
                  onChange={(role) => chooseRole(name, role)}
                />
              </td>
              <td>
                <input
                  type="checkbox"
                  aria-label={`Read ${name} literally`}
                  checked={table.options.literal?.includes(name) ?? false}
                  onChange={({ currentTarget }) => readLiterally(name, currentTarget.checked)}
                />
              </td>
              <td>{reason}</td>
              <td class="number">{missing > 0 && count(missing)}</td>
              <td class="cells">{preview.map((cells) => cells[index]).join(" · ")}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function Attachment({ table, part, hint }: { table: Table; part: ExtraFile; hint: string }): JSX.Element {
  const name = table.names[part];
  return (
    <div class="field">
      {name ? (
        <button type="button" onClick={() => attach(part)}>
          Remove the {part} file, {name}
        </button>
      ) : (
        <FileButton label={`Add a ${part} file…`} onFile={(file) => attach(part, file)} />
      )}
      <small>{hint}</small>
    </div>
  );
}

const HOLDING_OUT_LATE =
  "You have decided on some rows already. They will stay training rows, so the test rows will lack the hardest cases, and their scores will look better than they are. Hold out rows anyway?";

type Holding = Pick<Options, "holdOut" | "latest">;

const HOLDINGS: Holding[] = [
  {},
  { holdOut: 0.1 },
  { holdOut: 0.2 },
  { holdOut: 0.3 },
  { latest: 0.2 },
  { latest: 0.2, holdOut: 0.1 },
];

function holdingText({ holdOut, latest }: Holding, { files }: Table): string {
  if (!latest) return holdOut ? `${percent(holdOut)} of the rows` : "None";
  if (files.dev) return `The latest ${percent(latest + (holdOut ?? 0))}`;
  return holdOut
    ? `The latest ${percent(holdOut)}, and ${percent(latest)} before them as dev rows`
    : `The latest ${percent(latest)}, as dev rows`;
}

export function HoldOut({ table }: { table: Table }): JSX.Element {
  // A refusal changes no state, so only this draws the old choice again.
  const [, setRefusals] = useState(0);
  const { files, options, reading } = table;
  const isNow = ({ holdOut, latest }: Holding) =>
    (holdOut ?? null) === (options.holdOut ?? null) && (latest ?? null) === (options.latest ?? null);
  const now = HOLDINGS.find(isNow) ?? { holdOut: options.holdOut, latest: options.latest };
  const offered = [...new Set([...HOLDINGS.filter(({ holdOut }) => !(holdOut && files.test)), now])];
  const choose = ({ holdOut, latest }: Holding) => {
    if ((holdOut || latest) && decisions.value.size > 0 && !confirm(HOLDING_OUT_LATE))
      setRefusals((count) => count + 1);
    else changeOptions({ holdOut, latest });
  };
  const columns = reading.summary.columns.map(({ name }) => ({ value: name, label: name }));
  return (
    <>
      <Select
        label="Hold out for testing"
        value={now}
        choices={offered.map((value) => ({ value, label: holdingText(value, table) }))}
        disabled={Boolean(files.test && files.dev)}
        onChange={choose}
      />
      {options.latest && (
        <Select
          label="Latest by"
          value={options.time ?? undefined}
          choices={[{ value: undefined, label: "The first column of dates, or the file’s order" }, ...columns]}
          onChange={(time) => changeOptions({ time })}
        />
      )}
    </>
  );
}

/** A notice's button makes these choices, and here they can be taken back. */
function Overrulings({ options: { unlabelled, keepExtremes = [] } }: Pick<Table, "options">): JSX.Element | null {
  if (!unlabelled && keepExtremes.length === 0) return null;
  return (
    <div class="row">
      {unlabelled && (
        <Checkbox label={`${unlabelled} means no label`} value onChange={() => changeOptions({ unlabelled: null })} />
      )}
      {keepExtremes.map((column) => (
        <Checkbox
          key={column}
          label={`The extreme numbers of ${column} are real`}
          value
          onChange={() => changeOptions({ keepExtremes: keepExtremes.filter((other) => other !== column) })}
        />
      ))}
    </div>
  );
}

export function Preview({ table }: { table: Table }): JSX.Element {
  const { sheets, sheet, headerRow } = table.reading.summary;
  const marks = [
    { value: undefined, label: "Work it out" },
    { value: "point", label: "Point: 1,234.5" },
    { value: "comma", label: "Comma: 1.234,5" },
  ] as const;
  // Columns of another sheet or header have other names, so choices made by name start afresh.
  const afresh = NO_ROLES;
  return (
    <div class="stack">
      <div class="row">
        {sheets.length > 1 && (
          <Select
            label="Sheet"
            value={sheet}
            choices={sheets.map((name) => ({ value: name, label: name }))}
            onChange={(sheet) => changeOptions({ ...afresh, sheet, headerRow: undefined })}
          />
        )}
        <NumberField
          label="Header line (0 for none)"
          value={headerRow ?? 0}
          {...rangeOf("headerRow")}
          onChange={(headerRow) => changeOptions({ ...afresh, headerRow })}
        />
        <Select
          label="Decimal mark"
          value={table.options.decimal ?? undefined}
          choices={marks}
          onChange={(decimal) => changeOptions({ decimal })}
        />
        {!sheet && (
          <Select
            label="Encoding"
            value={table.options.encoding ?? undefined}
            choices={ENCODINGS}
            onChange={(encoding) => changeOptions({ ...afresh, encoding })}
          />
        )}
        {table.options.bands && (
          <NumberField
            label="Bands of the label"
            {...rangeOf("bands")}
            value={table.options.bands}
            onChange={(bands) => changeOptions({ bands })}
          />
        )}
        {!sheet && (
          <Select
            label="Quotes round cells"
            value={table.options.quotes ?? undefined}
            choices={QUOTES}
            onChange={(quotes) => changeOptions({ ...afresh, quotes })}
          />
        )}
        <HoldOut table={table} />
      </div>
      <Overrulings options={table.options} />
      <Columns table={table} />
      <p class="soft small flush">
        A Group keeps the rows of one patient, customer or device on one side of every split. A Source says which
        vendor, site or batch supplied a row, and an Id names it. An Annotator column holds one person’s labels, or says
        who voted if each line is one vote. In a literal column, every spelling is a value of its own, and only a blank
        is missing.
      </p>
      <div class="columns">
        <Attachment
          table={table}
          part="dev"
          hint="Trusted rows to score models on (the validation set). Without them, halves of the table score each other, split many ways."
        />
        <Attachment
          table={table}
          part="test"
          hint="Rows that are never valued or edited, to judge fixes and methods by."
        />
        <Attachment
          table={table}
          part="chances"
          hint="Your own model’s out-of-sample probabilities, to help find wrong labels: a column for each class, and a line for each row."
        />
        <Attachment
          table={table}
          part="votes"
          hint="Several people’s labels, for a consensus: a line for each vote, with the columns row (or id), annotator and label."
        />
      </div>
    </div>
  );
}
