// A job that may take a while, with its progress and a way to stop it.
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { JobReports, JobSpec } from "../../engine/protocol.ts";
import { type Progress, runJob } from "../../engine/run.ts";
import { duration } from "../../ui/format.ts";
import { engine } from "./state.ts";

/** Short, so that a drag finds the workers free. */
const BATCH_MS = 20;

interface LongWork<Spec extends JobSpec, Report = JobReports[Spec["kind"]]> {
  /** Only while a job runs. */
  progress?: Progress<Report>;
  run(
    spec: Spec,
    dataset: Uint8Array,
    signal: AbortSignal,
    show?: (partial: Report) => void,
  ): Promise<Progress<Report>>;
  stop(): void;
}

export function useLongWork<Spec extends JobSpec>(): LongWork<Spec> {
  const [progress, setProgress] = useState<LongWork<Spec>["progress"]>();
  const latest = useRef<AbortController | undefined>(undefined);
  return {
    progress,
    stop: () => latest.current?.abort(),
    async run(spec, dataset, unwanted, show) {
      unwanted.throwIfAborted();
      const stopping = new AbortController();
      latest.current = stopping;
      const signal = AbortSignal.any([unwanted, stopping.signal]);
      try {
        return await runJob(engine, spec, dataset, {
          signal,
          batchMs: BATCH_MS,
          onProgress(progress) {
            setProgress(progress);
            show?.(progress.report);
          },
        });
      } finally {
        if (latest.current === stopping) setProgress(undefined);
      }
    },
  };
}

interface Props {
  label: string;
  work: { progress?: Progress<unknown>; stop(): void };
}

export function Working({ label, work: { progress, stop } }: Props): JSX.Element | null {
  if (!progress) return null;
  return (
    <span class="working">
      <progress aria-label={label} value={progress.units} max={progress.goal} />
      {progress.secondsLeft !== undefined && `up to ${duration(progress.secondsLeft)}`}
      <button type="button" class="quiet" onClick={stop}>
        Stop
      </button>
    </span>
  );
}
