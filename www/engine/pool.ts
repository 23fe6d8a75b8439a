// Workers for long work: started when needed, replaced when lost, shut down when idle.
import { type Bridge, retrying } from "./bridge.ts";

/** A second task waits in each worker's inbox, so that a busy page never leaves a core idle. */
const TASKS_A_WORKER = 2;
/** How long an unwanted task may hold a worker before the worker is replaced. */
const GRACE_MS = 150;
/** Wasm memory never shrinks, so ending a worker is the only way to give it back. */
const IDLE_MS = 20_000;

interface Seat {
  bridge?: Bridge;
  tasks: number;
}

export class Pool {
  readonly lanes: number;
  private readonly seats: Seat[];
  private readonly queue: (() => void)[] = [];
  private idleTimer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly hire: () => Bridge,
    readonly size: number,
  ) {
    this.seats = Array.from({ length: size }, () => ({ tasks: 0 }));
    this.lanes = size * TASKS_A_WORKER;
  }

  get bridges(): Bridge[] {
    return this.seats.flatMap(({ bridge }) => (bridge?.alive ? [bridge] : []));
  }

  /** Runs `task` on the least busy worker, and again on another if that one is lost. */
  use<T>(task: (bridge: Bridge) => Promise<T>, signal?: AbortSignal): Promise<T> {
    return retrying(async () => {
      const seat = await this.takeSeat();
      let grace: ReturnType<typeof setTimeout> | undefined;
      const abandon = () => {
        grace = setTimeout(() => seat.bridge?.end(), GRACE_MS);
      };
      try {
        signal?.throwIfAborted();
        signal?.addEventListener("abort", abandon);
        if (!seat.bridge?.alive) seat.bridge = this.hire();
        return await task(seat.bridge);
      } finally {
        signal?.removeEventListener("abort", abandon);
        clearTimeout(grace);
        this.leave(seat);
      }
    });
  }

  shutDown(): void {
    clearTimeout(this.idleTimer);
    for (const bridge of this.bridges) bridge.end();
  }

  private async takeSeat(): Promise<Seat> {
    clearTimeout(this.idleTimer);
    for (;;) {
      const seat = this.seats.reduce((best, next) => (next.tasks < best.tasks ? next : best));
      if (seat.tasks < TASKS_A_WORKER) {
        seat.tasks++;
        return seat;
      }
      await new Promise<void>((resolve) => this.queue.push(resolve));
    }
  }

  private leave(seat: Seat): void {
    seat.tasks--;
    const next = this.queue.shift();
    if (next) next();
    else if (this.bridges.length > 0 && this.seats.every(({ tasks }) => tasks === 0)) {
      this.idleTimer = setTimeout(() => this.shutDown(), IDLE_MS);
    }
  }
}
