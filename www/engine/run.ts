// A study in progress. Workers take batches of units, and the coordinator absorbs them in unit order, so the numbers do
// not depend on how many workers there are, on their speed, or on stopping and continuing.
import { type Bridge, Lost, retrying } from "./bridge.ts";
import type { Engine } from "./engine.ts";
import type { Absorbed, Assignment, Format, Kind, ReportFor, RequestFor } from "./protocol.ts";

export interface Progress<Report> {
  /** Missing until there is something to show. */
  report?: Report;
  /** From 0 to 1, if it is known. */
  share?: number;
  /** Of work, over every `advance`. */
  seconds: number;
  secondsLeft?: number;
  finished: boolean;
}

export interface Advance<Report> {
  /** Aborting stops the work; `advance` then gives what has been merged. */
  signal?: AbortSignal;
  /** Returns early with a first look: at this many units, or at the first that come after this many seconds. */
  pause?: { units: number; seconds: number };
  /** How long a worker's batch should take. Shorter is more responsive, longer a little faster. */
  batchMs?: number;
  /** The least time between two calls of `onProgress`. */
  reportMs?: number;
  onProgress?(progress: Progress<Report>): void;
}

/** What studies of one dataset have found, so that later ones need not find it again. An array will do. */
export interface Notes extends Iterable<Uint8Array> {
  push(...notes: Uint8Array[]): unknown;
}

const USUAL_BATCH_MS = 50;
const now = (): number => performance.now() / 1000;
let nextId = 0;

export class Run<K extends Kind> {
  private readonly id = nextId++;
  private closed = false;
  private batch = 1;
  private spent = 0;
  /** When the clock will end a study of one job. */
  private deadline = Infinity;
  /** The share that notes gave for nothing. */
  private headStart?: number;

  constructor(
    private readonly engine: Engine,
    private readonly request: RequestFor<K>,
    private readonly dataset: Uint8Array,
    private readonly notes: Notes = [],
  ) {}

  /** Call again to continue, one call at a time. If the coordinator is lost, the same units are run again. */
  async advance(options: Advance<ReportFor<K>> = {}): Promise<Progress<ReportFor<K>>> {
    const started = now();
    const last = await retrying(() => this.attempt(options, started));
    this.spent = last.seconds;
    return last;
  }

  /** The public result so far. */
  result(format: Format): Promise<string> {
    return this.engine.coordinator.call("studyResult", this.id, format);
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

  private async progress(coordinator: Bridge, started: number): Promise<Progress<ReportFor<K>>> {
    const { report, share, finished } = await coordinator.call("studyProgress", this.id);
    const seconds = this.spent + now() - started;
    this.headStart ??= share ?? 0;
    const gained = (share ?? 0) - this.headStart;
    // What is left goes at the pace of the units so far.
    const atThisPace = share && gained > 0 ? (seconds * (1 - share)) / gained : undefined;
    const secondsLeft = atThisPace && Math.max(0, Math.min(atThisPace, this.deadline - now()));
    return {
      report: report?.report as ReportFor<K> | undefined,
      share: share ?? undefined,
      seconds,
      secondsLeft,
      finished,
    };
  }

  private async attempt(options: Advance<ReportFor<K>>, started: number): Promise<Progress<ReportFor<K>>> {
    const { signal, pause, onProgress, batchMs = USUAL_BATCH_MS, reportMs = 5 * batchMs } = options;
    const { coordinator } = this.engine;
    await this.open(coordinator, this.notes);

    let [reporting, nextReport] = [Promise.resolve(), 0];
    const report = () => {
      const asked = now();
      if (!onProgress || asked < nextReport) return;
      nextReport = Infinity;
      const show = (latest: Progress<ReportFor<K>>) => {
        if (!signal?.aborted && !latest.finished) onProgress(latest);
        // Reports take a small share of the time, however large the table.
        nextReport = now() + Math.max(reportMs / 1000, 8 * (now() - asked));
      };
      // A lost coordinator fails the next call too, which is where that is dealt with.
      reporting = this.progress(coordinator, started).then(show, () => {});
    };

    for (let goesOn = true; goesOn && !signal?.aborted; ) {
      const { assignment, notes } = await coordinator.call("assign", this.id);
      this.notes.push(...notes);
      if (!assignment) break;
      if (this.headStart === undefined) await this.progress(coordinator, started);
      const after = (seconds: number | null) => now() + (seconds ?? Infinity);
      const [patience, timeLimit] = [after(assignment.patience), after(assignment.timeLimit)];
      if (this.request.task.kind === "value") this.deadline = Math.min(patience, timeLimit);
      const goal = Math.min(assignment.goal ?? Infinity, pause?.units ?? Infinity);
      const pauses = (done: number) => done >= goal || now() > started + (pause?.seconds ?? Infinity);
      const alarm = assignment.timeLimit ? AbortSignal.timeout(Math.ceil(1000 * assignment.timeLimit)) : undefined;
      const halts = AbortSignal.any([signal ?? [], alarm ?? []].flat());
      const { ended } = await this.dispatch(coordinator, { ...assignment, goal }, batchMs, halts, (latest) => {
        report();
        return pauses(latest.done) || (latest.showable && now() > patience);
      });
      const timeIsUp = !signal?.aborted && (alarm?.aborted || now() > patience);
      goesOn = ended || (timeIsUp && (await coordinator.call("timeIsUp", this.id)));
    }
    await reporting;
    return this.progress(coordinator, started);
  }

  /** Feeds the pool until the job ends, `signal` aborts or `isEnough`, and then waits only for what was sent to merge. */
  private async dispatch(
    coordinator: Bridge,
    { brief, done, goal }: Assignment & { goal: number },
    batchMs: number,
    signal: AbortSignal,
    isEnough: (latest: Absorbed) => boolean,
  ): Promise<Absorbed> {
    const { pool } = this.engine;
    const halt = new AbortController();
    const ready = new Map<number, { end: number; outputs: Uint8Array }>();
    let [claimed, sent] = [done, done];
    let latest: Absorbed = { done, ended: false, showable: false };
    let absorbing: Promise<unknown> = Promise.resolve();
    if (done === 0) this.batch = 1;

    const absorbReady = () => {
      for (let next = ready.get(sent); next && !halt.signal.aborted; next = ready.get(sent)) {
        ready.delete(sent);
        const absorbed = coordinator.call("absorbUnits", this.id, next.outputs).then((answer) => {
          latest = answer;
          if (answer.ended || isEnough(answer)) halt.abort();
        });
        absorbing = Promise.all([absorbing, absorbed]);
        sent = next.end;
      }
      return absorbing;
    };

    const lane = async () => {
      // Node warns when many listeners share a signal.
      const halted = AbortSignal.any([halt.signal]);
      while (claimed < goal && !halt.signal.aborted) {
        const first = claimed;
        const end = first + Math.min(this.batch, Math.ceil((goal - first) / pool.lanes));
        claimed = end;
        const { value: outputs, milliseconds } = await pool
          .use(async (bridge) => {
            await this.open(bridge);
            return bridge.timed("runUnits", this.id, brief, first, end);
          }, halted)
          // The pool has retried already; only a lost coordinator is worth starting over for.
          .catch((error) => Promise.reject(error instanceof Lost ? new Error(error.message) : error));
        const fitting = Math.floor(((end - first) * batchMs) / Math.max(milliseconds, 1));
        this.batch = Math.max(1, Math.min(fitting, 4 * this.batch));
        ready.set(first, { end, outputs });
        await absorbReady();
      }
    };

    const stop = () => halt.abort();
    const halted = new Promise((resolve) => halt.signal.addEventListener("abort", resolve));
    signal.addEventListener("abort", stop);
    if (signal.aborted) stop();
    try {
      await Promise.race([halted, Promise.all(Array.from({ length: pool.lanes }, lane))]);
      await absorbing;
      return latest;
    } finally {
      stop();
      signal.removeEventListener("abort", stop);
    }
  }
}

/** Runs a study once, for a program whose engine ends with it. */
export async function runStudy<K extends Kind>(
  engine: Engine,
  request: RequestFor<K>,
  dataset: Uint8Array,
  { format = "json", notes, ...options }: Advance<ReportFor<K>> & { format?: Format; notes?: Notes } = {},
): Promise<{ report: ReportFor<K>; text: string; finished: boolean }> {
  const run = new Run<K>(engine, request, dataset, notes);
  try {
    const { report, finished } = await run.advance(options);
    options.signal?.throwIfAborted();
    // There is a report wherever there is a result.
    return { text: await run.result(format), report: report as ReportFor<K>, finished };
  } finally {
    run.close();
  }
}
