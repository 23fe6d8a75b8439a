// One valuation and its label review, from start to Stop, Continue and the end.
import { batch } from "@preact/signals";
import type { Engine } from "../../engine/engine.ts";
import { type JobSpec, messageOf, type Report } from "../../engine/protocol.ts";
import { type Progress, Run } from "../../engine/run.ts";
import { engineReady } from "../../shell/engine.ts";
import { type Activity, activity, type Choices, reviewed, type Subject, valued } from "./state.ts";

/** Values get this long to themselves before the labels are checked. */
const HEAD_START_MS = 2500;

export class Session {
  private run?: Run<JobSpec & { kind: "valuation" }>;
  private checking?: Run<JobSpec & { kind: "review" }>;
  private halt = new AbortController();
  private turn: Promise<void> = Promise.resolve();
  private closed = false;
  private spent = 0;

  /** `shownRounds` is how far a saved result got; this run shows itself once it has caught up. */
  constructor(
    readonly subject: Subject,
    readonly choices: Choices,
    private readonly shownRounds = 0,
  ) {}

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
    const [dataset, { settings, rounds }] = [await this.subject.dataset(), this.choices];
    if (!this.run) {
      this.run = new Run(engine, { kind: "valuation", settings }, dataset);
      this.tell({ slow: await engine.work("forecastIfSlow", dataset, settings, rounds, engine.pool.size) });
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
    const { settings, rounds, seconds } = this.choices;
    const limits = settings.mode === "until-stable" ? { seconds } : { rounds };
    const last = await this.run?.advance({ ...limits, signal, onProgress: (progress) => this.show(progress) });
    if (last) this.show(last);
    this.spent += last?.seconds ?? 0;
    return last?.finished ?? false;
  }

  private show({ report, units, goal, seconds, secondsLeft }: Progress<Report>): void {
    if (this.closed) return;
    const spent = this.spent + seconds;
    const share = Math.min(1, units / (goal < Infinity ? goal : (report.roundsNeeded ?? Infinity)));
    const untilSettled = share > 0 ? Math.min(spent / share - spent, this.choices.seconds - seconds) : undefined;
    const showable = report.usable && (report.exact || report.rounds >= this.shownRounds);
    batch(() => {
      if (showable) valued.value = { subject: this.subject, report };
      this.tell({ share, seconds: spent, secondsLeft: secondsLeft ?? untilSettled, ...(showable && { fresh: true }) });
    });
  }

  private async review(engine: Engine, dataset: Uint8Array, signal: AbortSignal): Promise<void> {
    this.tell({ reviewing: true, share: 0, secondsLeft: undefined });
    this.checking ??= new Run(engine, { kind: "review", seed: this.choices.settings.seed }, dataset);
    const { report } = await this.checking.advance({
      signal,
      onProgress: ({ units, goal, secondsLeft }) => this.tell({ share: units / goal, secondsLeft }),
    });
    if (report.usable) this.checking.close();
    if (report.usable && !this.closed) reviewed.value = { subject: this.subject, report };
    this.tell({ reviewing: false });
  }
}
