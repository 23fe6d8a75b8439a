// A job in progress. Workers take batches of units, and the desk absorbs them in unit order, so the numbers do not
// depend on how many workers there are, on their speed, or on stopping and continuing.
import { type Bridge, Lost, retrying } from "./bridge.ts";
import type { Engine } from "./engine.ts";
import type { JobReports, JobSpec } from "./protocol.ts";

export interface Progress<Report> {
  report: Report;
  units: number;
  /** Infinite when only settling, the clock or Stop will end the run. */
  goal: number;
  /** Since this `advance` began. */
  seconds: number;
  secondsLeft?: number;
  finished: boolean;
}

export interface Limits {
  /** Where a job that samples stops, counted from its start. A job with an end of its own runs to that end. */
  rounds?: number;
  seconds?: number;
}

export interface Advance<Report> extends Limits {
  /** Aborting stops the work; `advance` then gives what has been merged. */
  signal?: AbortSignal;
  /** How long a worker's batch should take. Shorter is more responsive, longer a little faster. */
  batchMs?: number;
  onProgress?(progress: Progress<Report>): void;
}

let nextId = 0;

export class Run<Spec extends JobSpec, Report = JobReports[Spec["kind"]]> {
  private readonly id = nextId++;
  private desk?: Bridge;
  private absorbed = 0;
  private settled = false;
  private batch = 1;
  private closed = false;

  constructor(
    private readonly engine: Engine,
    private readonly spec: Spec,
    private readonly dataset: Uint8Array,
  ) {}

  /** Call again to continue, one call at a time. If the desk is lost, the same units are run again. */
  advance(options: Advance<Report> = {}): Promise<Progress<Report>> {
    const started = performance.now();
    return retrying(() => this.attempt(options, started));
  }

  close(): void {
    this.closed = true;
    for (const bridge of this.engine.bridges) {
      // A worker that dies first has freed the job anyway.
      if (bridge.jobs.delete(this.id)) bridge.call("closeJob", this.id).catch(() => {});
    }
  }

  private open(bridge: Bridge): Promise<number | undefined> {
    if (this.closed) return Promise.reject(new Error("The run is closed."));
    const opening = bridge.jobs.get(this.id) ?? bridge.call("openJob", this.id, this.spec, this.dataset);
    bridge.jobs.set(this.id, opening);
    return opening;
  }

  private async attempt(options: Advance<Report>, started: number): Promise<Progress<Report>> {
    const { desk } = this.engine;
    if (desk !== this.desk) [this.desk, this.absorbed, this.settled] = [desk, 0, false];
    const end = await this.open(desk);
    const goal = end ?? options.rounds ?? Infinity;
    const first = this.absorbed;
    const progress = async (): Promise<Progress<Report>> => {
      const report = (await desk.call("reportJob", this.id)) as Report;
      const [units, seconds] = [this.absorbed, (performance.now() - started) / 1000];
      const secondsLeft = units > first && goal < Infinity ? (seconds * (goal - units)) / (units - first) : undefined;
      return { report, units, goal, seconds, secondsLeft, finished: this.settled || units >= goal };
    };

    const halt = new AbortController();
    const stop = () => halt.abort();
    let [reporting, nextReport] = [Promise.resolve(), 0];
    const onAbsorbed = () => {
      const now = performance.now();
      const late = end === undefined && now - started > 1000 * (options.seconds ?? Infinity);
      if (this.settled || this.absorbed >= goal || late) stop();
      if (!options.onProgress || halt.signal.aborted || now < nextReport) return;
      nextReport = Infinity;
      reporting = progress().then((latest) => {
        if (!halt.signal.aborted) options.onProgress?.(latest);
        // Reports take a small share of the time, however large the table.
        nextReport = performance.now() + Math.max(5 * (options.batchMs ?? 50), 8 * (performance.now() - now));
      }, stop);
    };

    options.signal?.addEventListener("abort", stop);
    try {
      if (!options.signal?.aborted && !this.settled && first < goal) {
        await this.dispatch(desk, goal, options.batchMs ?? 50, halt.signal, onAbsorbed);
      }
    } finally {
      stop();
      options.signal?.removeEventListener("abort", stop);
    }
    await reporting;
    return progress();
  }

  /** Feeds the pool until `halt`, and then waits only for what the desk has been sent. */
  private async dispatch(desk: Bridge, goal: number, batchMs: number, halt: AbortSignal, onAbsorbed: () => void) {
    const { pool } = this.engine;
    const ready = new Map<number, { end: number; outputs: Float64Array }>();
    let [claimed, sent] = [this.absorbed, this.absorbed];
    let absorbing: Promise<unknown> = Promise.resolve();

    const absorbReady = () => {
      for (let next = ready.get(sent); next && !halt.aborted; next = ready.get(sent)) {
        ready.delete(sent);
        const first = sent;
        const absorbed = desk.call("absorbUnits", this.id, first, next.outputs).then(({ units, settled }) => {
          if (!this.settled) [this.absorbed, this.settled] = [units, settled];
          onAbsorbed();
        });
        absorbing = Promise.all([absorbing, absorbed]);
        sent = next.end;
      }
      return absorbing;
    };

    const lane = async () => {
      while (claimed < goal && !halt.aborted) {
        const first = claimed;
        const end = first + Math.min(this.batch, Math.ceil((goal - first) / pool.lanes));
        claimed = end;
        const { value: outputs, milliseconds } = await pool
          .use(async (bridge) => {
            await this.open(bridge);
            return bridge.timed("runUnits", this.id, first, end);
          }, halt)
          // The pool has retried already; only a lost desk is worth starting over for.
          .catch((error) => Promise.reject(error instanceof Lost ? new Error(error.message) : error));
        const fitting = Math.floor(((end - first) * batchMs) / Math.max(milliseconds, 1));
        this.batch = Math.max(1, Math.min(fitting, 4 * this.batch));
        ready.set(first, { end, outputs });
        await absorbReady();
      }
    };

    const halted = new Promise((resolve) => halt.addEventListener("abort", resolve));
    await Promise.race([halted, Promise.all(Array.from({ length: pool.lanes }, lane))]);
    await absorbing;
  }
}

/** Runs a job once and frees it. */
export async function runJob<Spec extends JobSpec>(
  engine: Engine,
  spec: Spec,
  dataset: Uint8Array,
  options?: Advance<JobReports[Spec["kind"]]>,
): Promise<Progress<JobReports[Spec["kind"]]>> {
  const run = new Run(engine, spec, dataset);
  try {
    return await run.advance(options);
  } finally {
    run.close();
  }
}
