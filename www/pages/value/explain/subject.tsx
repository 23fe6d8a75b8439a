// Which prediction is explained, and the ways to choose another.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { pictureOf } from "../../../effects/pixels.ts";
import { catalogue, suiting } from "../../../engine/options.ts";
import type { Reading, ShapWaterfall, TableSurvey } from "../../../engine/protocol.ts";
import { type Choice, Select } from "../../../ui/controls.tsx";
import { count, plural } from "../../../ui/format.ts";
import { numberText } from "../label.tsx";
import { ask, chooseModel, chosenClass, MOST_ROWS, model, named, type Question, subject } from "./state.ts";
import { capitalised, classOf, isDevRow, isOfNumber, quoted, rowName, scaleOf } from "./wording.ts";

const MOST_KINDS = 30;
const MOST_PICTURES = 12;

interface Props {
  reading: Reading;
  survey: TableSurvey;
}

interface HeadlineProps extends Props {
  answer: Question & ShapWaterfall;
  isEdited: boolean;
}

function finding({ reading, answer: { explained, request }, isEdited }: HeadlineProps): string {
  const [first, ...others] = explained;
  if (!first) return "";
  const name = capitalised(rowName(reading, request.focus.places[0] ?? 0));
  if (typeof first.predicted === "number") {
    if (others.length > 0) return `The model’s mean prediction for these ${count(explained.length)} rows`;
    const own = first.label === null ? "no target" : `a ${first.class} of ${numberText(first.label)}`;
    return `${name} has ${own}. ${isEdited ? "With your edits, the" : "The"} model predicts ${numberText(first.predicted, 4)}.`;
  }
  if (others.length > 0) {
    const wrong = explained.filter(({ label, predicted }) => label !== null && label !== predicted).length;
    const isAlike = others.every(({ label, predicted }) => label === first.label && predicted === first.predicted);
    return isAlike && first.label !== null
      ? `These ${count(explained.length)} rows are labelled ${quoted(first.label)}, and the model predicts ${quoted(first.predicted)}.`
      : `The model gets ${count(wrong)} of these ${count(explained.length)} rows wrong.`;
  }
  const labelled = `${name} ${first.label === null ? "has no label" : `is labelled ${quoted(first.label)}`}`;
  const predicts = `the model predicts ${quoted(first.predicted)}`;
  if (isEdited) return `${labelled}. With your edits, ${predicts}.`;
  return `${labelled}, ${first.label === null || first.label === first.predicted ? "and" : "but"} ${predicts}.`;
}

function standing({ survey: { mistakes }, answer }: HeadlineProps): string {
  const { places } = answer.request.focus;
  if (named.value.length > MOST_ROWS) return `They are the first ${MOST_ROWS} of ${count(named.value.length)}.`;
  if (mistakes.length === 0) return "The model makes no mistake on this table.";
  const isWorst = places.length === 1 && places[0] === mistakes[0]?.place;
  if (isWorst && isOfNumber(answer)) return "This is its largest miss.";
  return isWorst ? `This is its ${mistakes.length > 1 ? "most confident" : "only"} mistake.` : "";
}

export function Headline(props: HeadlineProps): JSX.Element {
  const { reading, answer, isEdited } = props;
  const { places } = answer.request.focus;
  const scale = scaleOf(answer);
  const pictures = places.slice(0, MOST_PICTURES).flatMap((place) => {
    const picture = pictureOf(reading, place);
    return picture ? [<img key={place} src={picture} alt={capitalised(rowName(reading, place))} />] : [];
  });
  return (
    <div class={`explained ${pictures.length > 1 ? "several" : ""}`}>
      {pictures.length > 0 && <div class="explained-pictures">{pictures}</div>}
      <div>
        <h2>{finding(props)}</h2>
        <p>
          {!isEdited && standing(props)} The model{" "}
          {isOfNumber(answer)
            ? "predicts"
            : `gives ${classOf(answer)} a ${places.length > 1 ? "mean " : ""}${scale.noun} of`}{" "}
          <b>{scale.output(answer.output)}</b>, and never trained on {places.length > 1 ? "these rows" : "this row"}.
        </p>
      </div>
    </div>
  );
}

function Mistakes({ survey: { mistakes } }: Props): JSX.Element | null {
  const [place, second] = named.value;
  const at = second === undefined ? mistakes.findIndex((mistake) => mistake.place === place) : -1;
  if (mistakes.length === 0) return null;
  return (
    <fieldset class="field">
      <legend>
        {at < 0 ? plural(mistakes.length, "mistake") : `Mistake ${count(at + 1)} of ${count(mistakes.length)}`}
      </legend>
      <div class="row mistake-steps">
        <button type="button" aria-label="Previous mistake" disabled={at <= 0} onClick={() => ask({ mistake: at - 1 })}>
          Previous
        </button>
        <button
          type="button"
          aria-label="Next mistake"
          disabled={at + 1 >= mistakes.length}
          onClick={() => ask({ mistake: at + 1 })}
        >
          Next
        </button>
      </div>
    </fieldset>
  );
}

/** The cells of the matrix of classes, the fullest first. */
function Kinds({ survey: { mistakes } }: Props): JSX.Element | null {
  const sizes = new Map<string, number>();
  for (const { label, predicted } of mistakes) {
    const kind = JSON.stringify([label, predicted]);
    sizes.set(kind, (sizes.get(kind) ?? 0) + 1);
  }
  const asked = subject.value;
  const current = "label" in asked ? JSON.stringify([asked.label, asked.predicted]) : "";
  const choices: Choice<string>[] = [...sizes]
    .sort((a, b) => b[1] - a[1])
    .filter(([kind], rank) => rank < MOST_KINDS || kind === current)
    .map(([value, size]) => {
      const [label, predicted] = JSON.parse(value).map(quoted);
      return { value, label: `${label} taken for ${predicted}: ${plural(size, "row")}` };
    });
  const choose = (kind: string) => {
    const [label, predicted] = kind ? JSON.parse(kind) : [];
    ask(kind ? { label, predicted } : { mistake: 0 });
  };
  if (mistakes.length === 0) return null;
  return (
    <Select
      label="All mistakes of one kind"
      value={sizes.has(current) ? current : ""}
      choices={[{ value: "", label: "Choose…" }, ...choices]}
      onChange={choose}
    />
  );
}

function RowNumbers({ reading, inDev }: Props & { inDev: boolean }): JSX.Element {
  const [problem, setProblem] = useState<string>();
  const own = named.value.filter((place) => isDevRow(reading, place) === inDev);
  const [draft, setDraft] = useState<{ text: string; of: number[] }>();
  const [id, noun] = inDev ? ["dev-rows-to-explain", "dev file"] : ["rows-to-explain", "table"];
  const choose = (text: string) => {
    const words = [...new Set(text.split(/[\s,;]+/).filter(Boolean))];
    const places = words.map((word) => reading.numbers.indexOf(Number(word), inDev ? reading.labels.length : 0));
    const lacking = words.find((_, at) => Number(places[at]) < 0 || isDevRow(reading, Number(places[at])) !== inDev);
    setProblem(lacking && `The ${noun} has no row ${quoted(lacking)}.`);
    if (!lacking && places.length > 0) ask({ places: [...new Set(places)] });
  };
  const isDraft = draft?.of === named.value;
  return (
    <div class="field row-numbers">
      <label for={id}>{inDev ? "Dev rows" : "Rows of the table"}</label>
      <input
        id={id}
        placeholder="such as 3, 17"
        aria-invalid={Boolean(isDraft && problem)}
        aria-describedby={`${id}-problem`}
        value={isDraft ? draft.text : own.map((place) => reading.numbers[place]).join(", ")}
        onInput={({ currentTarget }) => [
          setDraft({ text: currentTarget.value, of: named.value }),
          setProblem(undefined),
        ]}
        onChange={({ currentTarget }) => choose(currentTarget.value)}
      />
      <small id={`${id}-problem`}>{isDraft && problem}</small>
    </div>
  );
}

export function Chooser(props: Props): JSX.Element {
  const { summary, dev } = props.reading;
  const classes = summary.classes.map(({ name }) => ({ value: name as string | undefined, label: name }));
  return (
    <div class="chooser screen-only">
      <Mistakes {...props} />
      {!summary.numeric && <Kinds {...props} />}
      {dev.numbers.length > 0 && <RowNumbers {...props} inDev />}
      <RowNumbers {...props} inDev={false} />
      {!summary.numeric && (
        <Select
          label="Class to explain"
          value={chosenClass.value}
          choices={[{ value: undefined, label: "The row’s label" }, ...classes]}
          onChange={(name) => {
            chosenClass.value = name;
          }}
        />
      )}
      <Select
        label="Model to explain"
        value={model.value}
        choices={suiting(catalogue.models, summary.numeric).map(({ name, title }) => ({ value: name, label: title }))}
        onChange={chooseModel}
      />
    </div>
  );
}
