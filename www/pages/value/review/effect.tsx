// Whether the decisions helped, judged only by rows that the user cannot edit.
import type { ComponentChildren, JSX } from "preact";
import { Tag } from "../../../charts/palette.tsx";
import { inPoints } from "../../../effects/mean-effect.tsx";
import type { Effect } from "../../../engine/protocol.ts";
import { useAnswer } from "../../../shell/engine.ts";
import { count, percent, signed } from "../../../ui/format.ts";
import { Notice } from "../../../ui/notice.tsx";
import { inFull } from "../../../words/verdicts.ts";
import { applied } from "../../../workspace/decisions.ts";
import { HoldOut } from "../../../workspace/preview.tsx";
import { titleOf } from "../../../workspace/settings-fields.tsx";
import { hasTestRows } from "../../../workspace/table.ts";
import { kindOfRows } from "../label.tsx";
import { choices } from "../state.ts";
import type { Reviewing } from "./reviewing.ts";

function Line({ effect, children }: { effect: Effect; children: ComponentChildren }): JSX.Element {
  const { rows, before, after, change, low, high } = effect;
  return (
    <tr>
      <th scope="row" class="name">
        {children}
      </th>
      <td class="number roomy">{count(rows)}</td>
      <td class="number">{percent(before, 1)}</td>
      <td class="number">{percent(after, 1)}</td>
      <td class={`number ${high < 0 ? "harmful" : low > 0 ? "helpful" : ""}`}>{signed(inPoints(change), 1)}</td>
    </tr>
  );
}

function BeforeAndAfter({ reviewing: { table, request, names } }: { reviewing: Reviewing }): JSX.Element {
  const { model, score } = choices.value;
  const { value, error, pending } = useAnswer(
    (engine, signal) =>
      engine.work(
        signal,
        "decisionEffects",
        { ...request, decisions: [...applied.value], options: { ...request.options, model, score } },
        table.dataset,
      ),
    [table, applied.value, model, score],
  );
  if (error) return <Notice tone="error">{error}</Notice>;
  const effects = pending ? undefined : value;
  return (
    <div>
      {effects && applied.value.size > 0 && <p class="finding">{inFull(effects.verdict)}</p>}
      <table aria-label="Test accuracy before and after">
        <thead>
          <tr>
            <th>{kindOfRows(table.reading)}</th>
            {["Test rows", "Before", "After", "Points"].map((title, index) => (
              <th key={title} class={index ? "number" : "number roomy"}>
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {effects?.byClass.map(([index, effect]) => (
            <Line key={index} effect={effect}>
              <Tag index={index} name={names[index] ?? ""} />
            </Line>
          ))}
          {effects && <Line effect={effects.overall}>All</Line>}
        </tbody>
      </table>
      <p class="footnote">
        {titleOf("models", model)}, trained before and after the decisions that you have valued again.{" "}
        {score === "balanced" && "“All” weighs every class the same. "}Test rows may have wrong labels too.
      </p>
    </div>
  );
}

export function DidItHelp({ reviewing }: { reviewing: Reviewing }): JSX.Element {
  const { table } = reviewing;
  return (
    <section class="card stack" aria-labelledby="effect-title">
      <h3 id="effect-title" class="flush">
        Did it help?
      </h3>
      {hasTestRows(table) ? (
        <BeforeAndAfter reviewing={reviewing} />
      ) : (
        <p class="flush">
          To find out, you need test rows: rows that are set aside and never edited. The rows that you relabelled cannot
          judge, since a model always scores better on labels that were changed to suit it. Hold out a share, best
          before you start, or add a test file under “Columns, dev and test files”.
        </p>
      )}
      <div class="row screen-only">
        <HoldOut table={table} />
      </div>
    </section>
  );
}
