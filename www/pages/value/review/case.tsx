// One row on trial: its cells, the evidence, and the choice.
import type { JSX } from "preact";
import { idOf } from "../../../engine/cells.ts";
import type { Check, ReviewedRow } from "../../../engine/protocol.ts";
import { Fold, Select } from "../../../ui/controls.tsx";
import { percent } from "../../../ui/format.ts";
import { decisionText } from "../../../words/verdicts.ts";
import { decisions } from "../../../workspace/decisions.ts";
import { Label, numberText } from "../label.tsx";
import { RowCells } from "../row-cells.tsx";
import { OtherAnswers } from "./answers.tsx";
import { NumberAnswer } from "./number-answer.tsx";
import { type Action, once, type Reviewing } from "./reviewing.ts";
import { nearly, Tally } from "./votes.tsx";

interface Props {
  reviewing: Reviewing;
  /** The class that relabelling gives. */
  target: number;
  onTarget(target: number): void;
  onAct(action: Action): void;
  onAnswer(answer: Check): void;
}

function adviceText({ advice, guarded, suspicion, suggestedRange }: ReviewedRow, isRefuted: boolean): string {
  if (isRefuted && advice === "check") return "But most rows that looked wrong were right when you checked them.";
  if (guarded) return "Check it by hand: its class is rare, so losing a correct row would cost a lot.";
  const ambiguous =
    Number(suspicion) > 0.5 && !suggestedRange
      ? "the classes overlap here, which would explain it as well as a mistake"
      : "rows like it often fool the models";
  const texts = {
    keep: "The advice is to keep it.",
    check: `It is ambiguous, so check it by hand: ${ambiguous}.`,
    relabel: "The advice is to relabel it.",
    drop: `The advice is to drop it, ${suggestedRange ? "unless you know the right number" : "since no one other class is likely"}.`,
  };
  return advice ? texts[advice] : "";
}

function expectation({ suggested, suggestedRange = [0, 0], slip }: ReviewedRow): string {
  const expected = `rows like it mostly have ${suggestedRange.map((end) => numberText(end, 4)).join(" to ")}`;
  const number = numberText(suggested ?? 0);
  return slip
    ? `but ${expected}. It looks ${slip}, and would then be ${number}`
    : `and ${expected}, most likely about ${number}`;
}

/** What each model says of the row. */
function Evidence({ reviewing, reviewed }: { reviewing: Reviewing; reviewed: ReviewedRow }): JSX.Element {
  const {
    table: { reading },
    result,
    names,
    indexOf,
    rows,
    current,
  } = reviewing;
  const { support, favours, votes } = reviewed;
  const { numeric } = reading.summary;
  const worth = rows?.byPlace.get(current);
  return (
    <div>
      <table aria-label="Evidence">
        <thead>
          <tr>
            <th>Evidence</th>
            {support && <th class="number wraps">Chance of the given label</th>}
            <th>{numeric ? "Predicts" : "Favours"}</th>
          </tr>
        </thead>
        <tbody>
          {result.parts.map(({ name, title }) => (
            <tr key={name}>
              <th scope="row">{title}</th>
              {support && <td class="number">{percent(support[name] ?? 0)}</td>}
              <td class="name">
                <Label
                  reading={reading}
                  label={favours?.[name]}
                  index={indexOf(favours?.[name])}
                  name={names[indexOf(favours?.[name])]}
                />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {result.checks.all.rows > 0 && !reviewed.checked && (
        <p class="footnote">
          These models learnt from {votes ? "the majority of the votes" : "the labels as given"}. Your checks count too,
          and can overrule them.
        </p>
      )}
      {worth && (
        <p class="footnote">
          Its value is {rows?.write(worth.value)}
          {worth.unusual && `, which is unusually ${worth.unusual}`}. A low value does not prove a wrong label.
        </p>
      )}
      <Fold title="What the evidence means">
        {result.parts.map(({ name, title, meaning, weight }) => (
          <p key={name} class="footnote">
            <b>{title}</b>, {percent(weight)} of the say. {meaning}
          </p>
        ))}
      </Fold>
    </div>
  );
}

export function Case({ reviewing, target, onTarget, onAct, onAnswer }: Props): JSX.Element | null {
  const { table, result, names, indexOf, current } = reviewing;
  const reviewed = result.rows[current];
  if (!reviewed || reviewed.suspicion === null) return null;
  const { row, label: given, suggested, suspicion, consensus, confidence, votes } = reviewed;
  const { reading } = table;
  const { numeric } = reading.summary;
  const tag = (label: string | number | null) => <Label reading={reading} label={label} index={indexOf(label)} />;
  const decision = decisions.value.get(row);
  const id = idOf(table.reading, current);
  const labels = names.map((label, value) => ({ value, label }));
  return (
    <section class="card stack case" aria-label="The selected row">
      <p class="meaning" aria-live="polite">
        <b>
          Row {row}
          {id && ` (${id})`}
        </b>{" "}
        {numeric ? "has the target" : "is labelled"} {tag(given)}
        {reviewed.checked ? (
          ", and you have checked it."
        ) : consensus ? (
          <>
            , {consensus === given ? "and so is its consensus" : <>but its consensus is {tag(consensus)}</>}. The
            confidence in that is {nearly(confidence ?? 0)}.
          </>
        ) : (
          <>
            ,{" "}
            {numeric ? (
              expectation(reviewed)
            ) : suggested === given ? (
              "and the evidence agrees"
            ) : (
              <>but it looks like {tag(suggested)}</>
            )}
            . The chance that its label is wrong is put at {nearly(suspicion)}.{" "}
            {adviceText(reviewed, result.checks.refuteAdvice)}
          </>
        )}{" "}
        {decision && <span class={`badge ${decision.action}`}>{decisionText(decision)}</span>}
      </p>
      {votes && <Tally reviewing={reviewing} votes={votes} />}
      <div class="row screen-only">
        <button type="button" onClick={once(() => onAct("keep"))}>
          {numeric ? "Right as it is" : votes ? `Keep ${names[indexOf(given)]}` : "Keep"}
        </button>
        <button type="button" onClick={once(() => onAct("drop"))}>
          Drop
        </button>
        {numeric ? (
          <NumberAnswer key={current} offered={reviewed.slip && reviewed.alternative} onAnswer={onAnswer} />
        ) : (
          <button type="button" onClick={once(() => onAct(target))}>
            Relabel as {labels.length === 2 && names[target]}
          </button>
        )}
        {/* A select changes at any arrow or letter key, so it must never decide by itself. */}
        {!numeric && labels.length > 2 && (
          <Select label="New label" hideLabel value={target} choices={labels} onChange={onTarget} />
        )}
      </div>
      <OtherAnswers key={current} table={table} classes={result.classes} onAnswer={onAnswer} />
      <RowCells table={table} place={current} />
      {reading.hasFeatures && <Evidence reviewing={reviewing} reviewed={reviewed} />}
    </section>
  );
}
