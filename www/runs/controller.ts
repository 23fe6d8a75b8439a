// A run's whole life, for every page. A page says which job it wants; what it reads back is of that job or is empty.
import { computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import { messageOf, type RequestFor, type ResultOf, type Task } from "../engine/protocol.ts";
import { type Notes, type Progress, Run } from "../engine/run.ts";
import { engineReady } from "../shell/engine.ts";
import type { Status } from "../ui/progress.tsx";

const TICK_MS = 500;

export interface Job<K extends Task> {
  request: RequestFor<K>;
  dataset: Uint8Array;
}

export interface RunState<K extends Task> extends Omit<Progress<ResultOf<K>>, "finished"> {
  job: Job<K>;
  status: Status;
  error?: string;
}

interface Options<K extends Task> {
  /** Both may read signals. With no job, the last one waits out of sight, in case it is wanted again. */
  job(): Job<K> | undefined;
  mayRun(): boolean;
  /** A run that starts over, as a restored one does, shows itself only once it has caught up. */
  isBehind?(result: ResultOf<K>, shown: ResultOf<K>): boolean;
  notes?(job: Job<K>): Notes;
  batchSeconds?: number;
}

const same = <K extends Task>(a: Job<K>, b?: Job<K>): boolean =>
  a.dataset === b?.dataset && JSON.stringify(a.request) === JSON.stringify(b.request);

export class Controller<K extends Task> {
  readonly state: ReadonlySignal<RunState<K> | undefined>;
  private readonly latest = signal<RunState<K>>();
  private opened?: { job: Job<K>; run: Run<K> };
  /** A run advances one call at a time. */
  private turn = Promise.resolve();

  constructor(private readonly options: Options<K>) {
    const held = computed(() => this.latest.value?.job);
    // An equal job is the same job, so its run and its result stay.
    const wanted = computed(() => {
      const job = options.job();
      return job && same(job, held.value) ? held.value : job;
    });
    this.state = computed(() => {
      const job = wanted.value;
      const latest = this.latest.value;
      return job && (latest?.job === job ? latest : { job, status: "running", seconds: 0 });
    });
    const working = computed(() => this.state.value?.status === "running" && options.mayRun() && wanted.value);
    effect(() => {
      const job = working.value;
      return job ? untracked(() => this.work(job)) : undefined;
    });
  }

  stop(): void {
    this.shift("running", "stopped");
  }

  resume(): void {
    this.shift("stopped", "running");
  }

  /** Makes the result afresh. */
  restart(): void {
    const job = this.options.job();
    if (job) this.latest.value = { job: { ...job }, status: "running", seconds: 0 };
  }

  /** Frees the workers' memory of a run that is no longer wanted. It starts over if it is wanted again. */
  release(): void {
    this.turn = this.turn.then(() => this.close());
  }

  /** Takes up a saved result of the job that is wanted now. */
  restore(result: ResultOf<K>, status: Status): void {
    const job = this.options.job();
    if (job) this.latest.value = { job: { ...job }, result, status, seconds: 0 };
  }

  private shift(from: Status, status: Status): void {
    const state = this.state.peek();
    if (state?.status === from) this.latest.value = { ...state, status, secondsLeft: undefined };
  }

  private update(job: Job<K>, change: (state: RunState<K>) => Partial<RunState<K>>): void {
    const state = this.latest.peek();
    if (state?.job === job) this.latest.value = { ...state, ...change(state) };
  }

  /** Gives the function that halts the work. */
  private work(job: Job<K>): () => void {
    const halt = new AbortController();
    this.latest.value = this.state.peek();
    const started = performance.now();
    const before = this.latest.peek()?.seconds ?? 0;
    const seconds = () => before + (performance.now() - started) / 1000;
    const clock = setInterval(() => this.update(job, () => ({ seconds: seconds() })), TICK_MS);
    const show = (change: (state: RunState<K>) => Partial<RunState<K>>) => {
      if (!halt.signal.aborted) this.update(job, (state) => ({ ...change(state), seconds: seconds() }));
    };
    const progressed = ({ result, share, secondsLeft, secondsNeeded }: Progress<ResultOf<K>>, shown?: ResultOf<K>) => {
      const isNews = result && !(shown && this.options.isBehind?.(result, shown));
      return { result: isNews ? result : shown, share, secondsLeft, secondsNeeded };
    };
    const advance = async () => {
      const run = await this.runOf(job);
      if (halt.signal.aborted) return;
      const onProgress = (progress: Progress<ResultOf<K>>) => show(({ result }) => progressed(progress, result));
      const last = await run.advance({ signal: halt.signal, batchSeconds: this.options.batchSeconds, onProgress });
      show(({ result }) => ({ ...progressed(last, result), status: last.finished ? "done" : "stopped" }));
    };
    this.turn = this.turn
      .then(advance)
      .catch((error) => show(() => ({ status: "done", result: undefined, error: messageOf(error) })))
      .then(() => this.closeIfOver());
    return () => {
      clearInterval(clock);
      halt.abort();
    };
  }

  private async runOf(job: Job<K>): Promise<Run<K>> {
    const engine = await engineReady;
    if (this.opened?.job !== job) {
      this.opened?.run.close();
      this.opened = { job, run: new Run(engine, job.request, job.dataset, this.options.notes?.(job)) };
    }
    return this.opened.run;
  }

  private closeIfOver(): void {
    const latest = this.latest.peek();
    if (latest?.job === this.opened?.job && latest?.status !== "done") return;
    this.close();
  }

  private close(): void {
    this.opened?.run.close();
    this.opened = undefined;
  }
}
