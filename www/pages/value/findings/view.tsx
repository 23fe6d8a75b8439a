// The first screen: what is wrong with the table and what to do next, each a click from its evidence.
import type { ComponentChildren, JSX } from "preact";
import type { ValueResult, Verdict } from "../../../engine/protocol.ts";
import { count, percent } from "../../../ui/format.ts";
import { headlineOf, verdictOn } from "../../../words/verdicts.ts";
import { review, reviewed, type Shown, show, valuation } from "../state.ts";
import { PredictedAgainstTrue } from "../values/numbers.tsx";
import { rowsOf } from "../values/rows.ts";
import { MatrixFigure } from "./matrix.tsx";
import { compared, pruned, prunesUnasked, pruning, showConfusion, testDropping } from "./state.ts";
import "./findings.css";

type Tone = "good" | "bad" | "unsure";

interface Finding {
  /** Missing while the answer is on its way. */
  tone?: Tone;
  message: string;
  more?: string;
  action: string;
  open(): void;
}

const MARKS: Record<Tone, string> = { good: "✓", bad: "!", unsure: "?" };

const toneOf = (verdict: Verdict | undefined, good: string[], bad: string[]): Tone | undefined =>
  verdict && (good.includes(verdict.code) ? "good" : bad.includes(verdict.code) ? "bad" : "unsure");

function ofModel(result: ValueResult): Finding {
  const [own, others] = [verdictOn("model", result), verdictOn("classifiers", compared.value?.result)];
  return {
    tone: others?.code === "better" ? "bad" : toneOf(own, ["better"], ["little-better", "no-better"]),
    message: own?.message ?? "",
    more: others?.message,
    action: "Compare the models",
    open: () => show("model"),
  };
}

function ofLabels(): Finding {
  const verdict = headlineOf(reviewed.value?.result);
  const way = { action: "Check the labels", open: () => show("review") };
  const error = review.state.value?.error;
  const tone = error
    ? "unsure"
    : !verdict
      ? undefined
      : reviewed.value?.result.likelyWrong
        ? "bad"
        : toneOf(verdict, ["none"], []);
  return { ...way, tone, message: verdict?.message ?? error ?? "Looking for wrong labels…" };
}

function ofConfusion({ confusions: [first] = [] }: ValueResult): Finding {
  if (!first)
    return {
      tone: "good",
      message: "The model takes no class for another.",
      action: "See the matrix",
      open: () => show("matrix"),
    };
  const isValuing = valuation.state.value?.status === "running";
  return {
    tone: first.isProvisional && isValuing ? undefined : first.isFew ? "bad" : "unsure",
    message: first.message,
    more: first.grounds,
    action: first.rows.length > 0 && !first.isProvisional ? "See those rows" : "See the matrix",
    open: () => showConfusion(first),
  };
}

function ofPruning(): Finding {
  const result = pruned.value?.result;
  const open = () => testDropping();
  if (!result) {
    const { error, status } = pruning.state.value ?? {};
    const isComing = prunesUnasked.value && status === "running";
    const message = isComing
      ? "Testing whether dropping rows helps…"
      : "Dropping the lowest-valued rows has not been tested.";
    return { tone: isComing ? undefined : "unsure", message, more: error, action: "Open the test", open };
  }
  const { verdict, curve, step, drop } = result;
  const scores = `On rows that the values never saw, the score goes from ${percent(curve[0] ?? 0, 1)} to ${percent(curve[step] ?? 0, 1)}.`;
  return {
    tone: ({ helps: "bad", harms: "good", "cannot-tell": "unsure" } as const)[verdict],
    message: verdictOn("pruning", result)?.message ?? "",
    more: verdict === "helps" ? scores : undefined,
    action: verdict === "helps" ? `See and drop the ${count(drop.length)}` : "See the test",
    open,
  };
}

function List({ findings }: { findings: Finding[] }): JSX.Element {
  return (
    <ul class="card findings" aria-label="Findings">
      {findings.map(({ tone, message, more, action, open }, place) => (
        <li key={place} class={tone ?? "awaited"}>
          <span class="mark" aria-hidden="true">
            {tone ? MARKS[tone] : "…"}
          </span>
          <p>
            <b>{message}</b> {more}{" "}
            <button type="button" class="quiet link screen-only" onClick={open}>
              {action}
            </button>
          </p>
        </li>
      ))}
    </ul>
  );
}

/** A project of an earlier release has values, and no check of its model. */
export function Checked({ result, children }: { result: ValueResult; children: ComponentChildren }): JSX.Element {
  if (result.modelCheck) return <>{children}</>;
  return (
    <p class="card flush">
      These values were saved without findings.{" "}
      <button type="button" onClick={() => valuation.restart()}>
        Value the rows afresh
      </button>
    </p>
  );
}

export function FindingsView(shown: Shown<ValueResult>): JSX.Element {
  const {
    result,
    table: { reading },
  } = shown;
  const { numeric } = reading.summary;
  const isNoise = result.notices.some(({ code }) => code === "no-signal");
  const findings = isNoise
    ? [ofModel(result)]
    : [ofLabels(), ofModel(result), ...(numeric ? [] : [ofConfusion(result)]), ofPruning()];
  return (
    <Checked result={result}>
      <div class="columns halves">
        <List findings={findings} />
        {numeric ? (
          <PredictedAgainstTrue
            rows={rowsOf(result)}
            reading={reading}
            height={272}
            onPick={(place) => show("values", place)}
          />
        ) : (
          <MatrixFigure {...shown} height={272} />
        )}
      </div>
    </Checked>
  );
}
