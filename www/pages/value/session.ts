// One valuation and its label review, from start to Stop, Continue and the end.
import { batch } from "@preact/signals";
import type { Engine } from "../../engine/engine.ts";
import { messageOf, type Report } from "../../engine/protocol.ts";
import { type Progress, Run } from "../../engine/run.ts";
import { engineReady } from "../../shell/engine.ts";
import { type Activity, activity, type Choices, requestFor, reviewed, type Subject, valued } from "./state.ts";

/** Values get this long to themselves before the labels are checked. */
const HEAD_START_MS = 2500;

export class Session {
  private run?: Run<"value">;
  private checking?: Run<"review">;
  private halt = new AbortController();
  private turn: Promise<void> = Promise.resolve();
  private closed = false;

  /** `shownRounds` is how far a saved result got; this run shows itself once it has caught up. */
  constructor(
    readonly subject: Subject,
    readonly choices: Choices,
    private readonly shownRounds = 0,
  ) {}

  private get request() {
    return requestFor({ kind: "value" }, this.subject, this.choices);
  }

  resume(): void {
    this.halt.abort();
    this.halt = new AbortController();
    const { signal } = this.halt;
    this.tell({ status: "running" });
    this.turn = this.turn
      .then(async () => this.work(await engineReady, signal))
      .catch((error) => this.tell({ status: "done", reviewing: false, error: messageOf(error) }));
  }

  stop(): void {
    this.halt.abort();
    this.tell({ status: "stopped", reviewing: false });
  }

  close(): void {
    this.closed = true;
    this.halt.abort();
    this.turn.then(() => {
      for (const run of [this.run, this.checking]) run?.close();
    });
  }

  private tell(change: Partial<Activity>): void {
    if (!this.closed) activity.value = { ...activity.peek(), ...change };
  }

  private async work(engine: Engine, signal: AbortSignal): Promise<void> {
    if (signal.aborted) return;
    const [{ dataset }, { settings }] = [this.subject.table, this.choices];
    if (!this.run) {
      this.run = new Run(engine, this.request, dataset);
      this.tell({ slow: await engine.work("forecastIfSlow", this.request, dataset, engine.pool.size) });
    }
    const known = reviewed.peek();
    if (known?.subject !== this.subject || known.report.seed !== settings.seed) {
      await this.value(AbortSignal.any([signal, AbortSignal.timeout(HEAD_START_MS)]));
      if (!signal.aborted) await this.review(engine, dataset, signal);
    }
    const finished = await this.value(signal);
    if (!signal.aborted) this.tell({ status: finished ? "done" : "stopped" });
  }

  private async value(signal: AbortSignal): Promise<boolean> {
    const last = await this.run?.advance({ signal, onProgress: (progress) => this.show(progress) });
    if (last) this.show(last);
    return last?.finished ?? false;
  }

  private show({ report, share, seconds, secondsLeft }: Progress<Report>): void {
    if (this.closed) return;
    const showable = report && (report.exact || report.rounds >= this.shownRounds);
    batch(() => {
      if (showable) valued.value = { subject: this.subject, request: this.request, report };
      this.tell({ share, seconds, secondsLeft, ...(showable && { fresh: true }) });
    });
  }

  private async review(engine: Engine, dataset: Uint8Array, signal: AbortSignal): Promise<void> {
    this.tell({ reviewing: true, share: 0, secondsLeft: undefined });
    const request = requestFor({ kind: "review" }, this.subject, this.choices);
    this.checking ??= new Run(engine, request, dataset);
    const { report } = await this.checking.advance({
      signal,
      onProgress: ({ share, secondsLeft }) => this.tell({ share, secondsLeft }),
    });
    if (report) this.checking.close();
    if (report && !this.closed) reviewed.value = { subject: this.subject, request, report };
    this.tell({ reviewing: false });
  }
}
