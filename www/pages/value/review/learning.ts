// Keeps the review in step with the user's checks. Its run's own state is left alone, so that no key press stalls the values.
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { messageOf, type ReviewResult } from "../../../engine/protocol.ts";
import { runStudy } from "../../../engine/run.ts";
import { engineReady } from "../../../shell/engine.ts";
import { type Checks, checks } from "../../../workspace/decisions.ts";
import { table } from "../../../workspace/table.ts";
import { review, reviewed, type Shown } from "../state.ts";
import { reviewNotes } from "./notes.ts";

/** The latest attempt to learn, and the review that stood after it. */
const latest = signal<{ result: ReviewResult; checks: Checks; error?: string }>();
const isBusy = signal(false);

export const isLearning = computed(() => {
  const result = reviewed.value?.result;
  if (result && result === latest.value?.result) return checks.value !== latest.value.checks;
  return result !== undefined && checks.value.size + Number(result.checks.all.rows) > 0;
});

export const learningError = computed(() => latest.value?.result === reviewed.value?.result && latest.value?.error);

/** The review of the labels as they were given, with what these checks teach. */
export async function reviewWith(
  { table, request }: Omit<Shown<ReviewResult>, "result">,
  checked: Checks,
  signal?: AbortSignal,
): Promise<ReviewResult> {
  const asked = { ...request, task: "review" as const, decisions: [], checks: [...checked] };
  return (await runStudy(await engineReady, asked, table.dataset, { signal, notes: reviewNotes(table) })).result;
}

let halt = new AbortController();

effect(() => {
  table.value;
  halt.abort();
  halt = new AbortController();
});

async function learn(shown: Shown<ReviewResult>, checked: Checks): Promise<void> {
  isBusy.value = true;
  const outcome = await reviewWith(shown, checked, halt.signal).then(
    (result) => ({ result }),
    (error) => ({ result: shown.result, error: messageOf(error) }),
  );
  batch(() => {
    isBusy.value = false;
    if (reviewed.value?.result !== shown.result) return;
    latest.value = { ...outcome, checks: checked };
    review.restore(outcome.result, "done");
  });
}

// A later check waits its turn. Were it to abort the work, quick checks would leave nothing learnt.
effect(() => {
  const shown = reviewed.value;
  if (shown && isLearning.value && !isBusy.value) untracked(() => void learn(shown, checks.value));
});
