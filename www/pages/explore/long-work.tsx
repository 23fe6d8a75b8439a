// A study that may take a while, with its progress, Stop and Continue.
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Task } from "../../engine/protocol.ts";
import { Controller, type Job, type RunState } from "../../runs/controller.ts";
import { duration } from "../../ui/format.ts";
import { ProgressLine } from "../../ui/progress.tsx";

/** Short, so that a drag finds the workers free. */
const BATCH_SECONDS = 0.02;
/** Work that ends sooner needs no progress bar. */
const PATIENCE_SECONDS = 0.5;

type UseRun<K extends Task> = (job?: Job<K>) => { run?: RunState<K>; line?: JSX.Element };

/** Gives a hook that runs a memoised job. The result outlives the component, for the next that wants the same. */
export function longWork<K extends Task>(label: string): UseRun<K> {
  const wanted = signal<Job<K>>();
  const controller = new Controller<K>({ job: () => wanted.value, mayRun: () => true, batchSeconds: BATCH_SECONDS });
  return (job) => {
    useLayoutEffect(() => {
      wanted.value = job;
      return () => {
        if (wanted.value === job) wanted.value = undefined;
        controller.release();
      };
    }, [job]);
    const run = wanted.value === job ? controller.state.value : undefined;
    if (!run || run.status === "done" || run.seconds < PATIENCE_SECONDS) return { run };
    const { status, share, secondsLeft } = run;
    const left = secondsLeft === undefined ? "starting" : `up to ${duration(secondsLeft)} left`;
    const line = (
      <ProgressLine
        status={status}
        share={share}
        onStop={() => controller.stop()}
        onContinue={() => controller.resume()}
      >
        {label}: {status === "running" ? left : "stopped"}.
      </ProgressLine>
    );
    return { run, line };
  };
}
