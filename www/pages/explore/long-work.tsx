// A job that may take a while, with its progress, Stop and Continue.
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Kind, ReportFor, RequestFor } from "../../engine/protocol.ts";
import { type Progress, Run } from "../../engine/run.ts";
import { duration } from "../../ui/format.ts";
import { ProgressLine, type Status } from "../../ui/progress.tsx";
import { engine } from "./state.ts";

/** Short, so that a drag finds the workers free. */
const BATCH_MS = 20;
/** Work that ends sooner needs no progress bar. */
const PATIENCE_SECONDS = 0.5;

interface LongWork {
  /** Runs to the job's end, unless `unwanted` aborts first. `show` gets the result so far. */
  run<K extends Kind>(
    request: RequestFor<K>,
    dataset: Uint8Array,
    unwanted: AbortSignal,
    show: (partial: ReportFor<K>, status: Status) => void,
  ): Promise<ReportFor<K>>;
  line: JSX.Element | undefined;
}

export function useLongWork(label: string): LongWork {
  const [shown, setShown] = useState<{ progress: Progress<unknown>; status: Status }>();
  const button = useRef(new AbortController());
  /** Aborts at the next press of Stop or Continue, or when the work is no longer wanted. */
  const nextPress = (unwanted: AbortSignal) => {
    button.current = new AbortController();
    return AbortSignal.any([unwanted, button.current.signal]);
  };

  const run: LongWork["run"] = async (request, dataset, unwanted, show) => {
    unwanted.throwIfAborted();
    unwanted.addEventListener("abort", () => setShown(undefined));
    const job = new Run(engine, request, dataset);
    const report = (progress: Awaited<ReturnType<typeof job.advance>>, status: Status) => {
      if (progress.report) show(progress.report, status);
      setShown((old) => (old || progress.seconds > PATIENCE_SECONDS ? { progress, status } : undefined));
    };
    try {
      for (;;) {
        const signal = nextPress(unwanted);
        const progress = await job.advance({ signal, batchMs: BATCH_MS, onProgress: (now) => report(now, "running") });
        unwanted.throwIfAborted();
        if (progress.finished && progress.report) return progress.report;
        report(progress, "stopped");
        const resumed = nextPress(unwanted);
        await new Promise((resolve) => resumed.addEventListener("abort", resolve));
        unwanted.throwIfAborted();
        report(progress, "running");
      }
    } finally {
      job.close();
      if (!unwanted.aborted) setShown(undefined);
    }
  };

  if (!shown) return { run, line: undefined };
  const [{ progress, status }, press] = [shown, () => button.current.abort()];
  const line = (
    <ProgressLine status={status} share={progress.share} onStop={press} onContinue={press}>
      {label}: {status === "running" ? `up to ${duration(progress.secondsLeft ?? 0)} left` : "stopped"}.
    </ProgressLine>
  );
  return { run, line };
}
