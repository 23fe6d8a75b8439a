// A study in progress. The core's coordinator says which batches to run, and this carries them to the pool and back.
import { type Bridge, Lost, retrying } from "./bridge.ts";
import type { Engine } from "./engine.ts";
import type { Delivery, Format, Pacing, RequestFor, ResultOf, Task, UnitBatch } from "./protocol.ts";

export interface Progress<Result> {
  /** Missing until there is something to show. */
  result?: Result;
  /** From 0 to 1, if it is known. */
  share?: number;
  /** Of work, over every `advance`. */
  seconds: number;
  secondsLeft?: number;
  /** The same, if no clock were to end the study. */
  secondsNeeded?: number;
  finished: boolean;
}

export interface Advance<Result> extends Omit<Pacing, "lanes"> {
  /** Aborting stops the work; `advance` then gives what has been merged. */
  signal?: AbortSignal;
  /** The least time between two calls of `onProgress`. */
  reportSeconds?: number;
  onProgress?(progress: Progress<Result>): void;
}

/** What studies of one dataset have found, so that later ones need not find it again. An array will do. */
export interface Notes extends Iterable<Uint8Array> {
  push(...notes: Uint8Array[]): unknown;
}

/** Reports take no more than one part in this many of the time, however large the table. */
const TIME_A_REPORT = 8;
const BATCH_SECONDS = 0.05;
const now = (): number => performance.now() / 1000;
let nextId = 0;

export class Run<T extends Task> {
  private readonly id = nextId++;
  private closed = false;

  constructor(
    private readonly engine: Engine,
    private readonly request: RequestFor<T>,
    private readonly dataset: Uint8Array,
    private readonly notes: Notes = [],
  ) {}

  /** Call again to continue, one call at a time. If the coordinator is lost, the same units are run again. */
  advance(options: Advance<ResultOf<T>> = {}): Promise<Progress<ResultOf<T>>> {
    return retrying(() => this.attempt(options));
  }

  /** The result so far, as a door prints it. */
  print(format: Format): Promise<string> {
    return this.engine.coordinator.call("printStudy", this.id, format);
  }

  close(): void {
    this.closed = true;
    for (const bridge of this.engine.bridges) {
      // A worker that dies first has freed the study anyway.
      if (bridge.studies.delete(this.id)) bridge.call("closeStudy", this.id).catch(() => {});
    }
  }

  private open(bridge: Bridge, notes: Iterable<Uint8Array> = []): Promise<void> {
    if (this.closed) return Promise.reject(new Error("The run is closed."));
    const { id, request, dataset } = this;
    const opening = bridge.studies.get(id) ?? bridge.call("openStudy", id, request, dataset, [...notes]);
    bridge.studies.set(id, opening);
    return opening;
  }

  private async progress(coordinator: Bridge): Promise<Progress<ResultOf<T>>> {
    const { result, share, secondsLeft, secondsNeeded, ...rest } = await coordinator.call("studyProgress", this.id);
    return {
      ...rest,
      result: (result ?? undefined) as ResultOf<T> | undefined,
      share: share ?? undefined,
      secondsLeft: secondsLeft ?? undefined,
      secondsNeeded: secondsNeeded ?? undefined,
    };
  }

  private async runBatch(batch: UnitBatch, signal: AbortSignal): Promise<Delivery> {
    const run = async (bridge: Bridge) => {
      await this.open(bridge);
      return bridge.timed("runUnits", this.id, batch);
    };
    // The pool has retried already; only a lost coordinator is worth starting over for.
    const forGood = (error: unknown) => Promise.reject(error instanceof Lost ? new Error(error.message) : error);
    // Node warns when many listeners share a signal.
    const { value: outputs, milliseconds } = await this.engine.pool.use(run, AbortSignal.any([signal])).catch(forGood);
    return { batch, outputs, seconds: milliseconds / 1000 };
  }

  private async attempt(options: Advance<ResultOf<T>>): Promise<Progress<ResultOf<T>>> {
    const { signal, onProgress, batchSeconds = BATCH_SECONDS, reportSeconds = 5 * batchSeconds, ...pause } = options;
    const { coordinator, pool } = this.engine;
    await this.open(coordinator, this.notes);
    const arrived: Promise<Delivery>[] = [];
    let wake = () => {};
    const onAbort = () => wake();
    let epoch = { number: 0, over: new AbortController() };
    let nextReport = 0;
    signal?.addEventListener("abort", onAbort);
    try {
      let dispatch = await coordinator.call(
        "beginStudy",
        this.id,
        { ...pause, batchSeconds, lanes: pool.lanes },
        now(),
      );
      for (;;) {
        this.notes.push(...dispatch.notes);
        if (dispatch.resting || signal?.aborted) break;
        if (dispatch.epoch !== epoch.number) {
          epoch.over.abort();
          epoch = { number: dispatch.epoch, over: new AbortController() };
        }
        const { signal: unwanted } = epoch.over;
        for (const batch of dispatch.batches) {
          const running = this.runBatch(batch, unwanted);
          const arrive = () => unwanted.aborted || [arrived.push(running), wake()];
          running.then(arrive, arrive);
        }
        if (onProgress && now() >= nextReport) {
          const asked = now();
          const latest = await this.progress(coordinator);
          if (!signal?.aborted && !latest.finished) onProgress(latest);
          // Until there is a result a report costs nothing, and the first should show as soon as it can.
          nextReport = latest.result ? now() + Math.max(reportSeconds, TIME_A_REPORT * (now() - asked)) : 0;
        }
        if (arrived.length === 0 && !signal?.aborted) {
          const alarm = dispatch.wakeAt === null ? undefined : setTimeout(onAbort, 1000 * (dispatch.wakeAt - now()));
          await new Promise<void>((resolve) => {
            wake = resolve;
          });
          clearTimeout(alarm);
        }
        dispatch = await coordinator.call("stepStudy", this.id, await Promise.all(arrived.splice(0)), now());
      }
    } finally {
      signal?.removeEventListener("abort", onAbort);
      epoch.over.abort();
    }
    return this.progress(coordinator);
  }
}

/** Runs a study once, and gives its result in the format asked for as well. */
export async function runStudy<T extends Task>(
  engine: Engine,
  request: RequestFor<T>,
  dataset: Uint8Array,
  { format, notes, ...options }: Advance<ResultOf<T>> & { format?: Format; notes?: Notes } = {},
): Promise<{ result: ResultOf<T>; text: string }> {
  const run = new Run<T>(engine, request, dataset, notes);
  try {
    await run.advance(options);
    options.signal?.throwIfAborted();
    const json = await run.print("json");
    return { result: JSON.parse(json), text: format === "csv" ? await run.print(format) : json };
  } finally {
    run.close();
  }
}
