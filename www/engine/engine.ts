// The front door to the Rust core, for the page and the command line alike.
import { Bridge, type Platform, retrying } from "./bridge.ts";
import { Games } from "./games.ts";
import { Pool } from "./pool.ts";
import type { Api, Command, Door, ReaderApi, Request } from "./protocol.ts";

const MOST_DEFAULT_WORKERS = 8;

export class Engine {
  pool: Pool;
  readonly games: Games;
  private current?: Bridge;
  readonly closing = new AbortController();

  static async start(platform: Platform, workers = Math.min(platform.cores, MOST_DEFAULT_WORKERS)): Promise<Engine> {
    const module = await platform.load("core");
    return new Engine(platform, () => new Bridge(platform, { kind: "core", module }), workers);
  }

  private constructor(
    readonly platform: Platform,
    private readonly hire: () => Bridge,
    workers: number,
  ) {
    this.pool = new Pool(hire, workers);
    this.games = new Games(platform, this.closing.signal);
  }

  /** A worker outside the pool, which merges results and answers quick questions while the pool is busy. */
  get coordinator(): Bridge {
    this.closing.signal.throwIfAborted();
    if (!this.current?.alive) this.current = this.hire();
    return this.current;
  }

  get bridges(): Bridge[] {
    return [...(this.current?.alive ? [this.current] : []), ...this.pool.bridges];
  }

  /** Checks a door's options, which are JSON, and fits the pool to them. It comes before any other work. */
  async request(command: Command, options: string, door: Door): Promise<Request> {
    const request = await this.ask("parseRequest", command, options, door);
    this.pool = new Pool(this.hire, request.options.workers ?? this.pool.size);
    return request;
  }

  /** For answers that take a few milliseconds. */
  ask<Name extends keyof Api>(name: Name, ...args: Parameters<Api[Name]>): Promise<ReturnType<Api[Name]>> {
    return retrying(() => this.coordinator.call(name, ...args));
  }

  /** For answers that may take a while, in the pool. Aborting ends the worker, unless it is nearly done. */
  work<Name extends keyof Api>(
    signal: AbortSignal,
    name: Name,
    ...args: Parameters<Api[Name]>
  ): Promise<ReturnType<Api[Name]>> {
    return this.pool.use((bridge) => bridge.call(name, ...args), signal);
  }

  read<Name extends keyof ReaderApi>(
    name: Name,
    ...args: Parameters<ReaderApi[Name]>
  ): Promise<ReturnType<ReaderApi[Name]>> {
    return this.readUnless(this.closing.signal, name, ...args);
  }

  /** Reading a file may take much memory, so a worker starts for this one call, and ends with it or with `signal`. */
  async readUnless<Name extends keyof ReaderApi>(
    signal: AbortSignal,
    name: Name,
    ...args: Parameters<ReaderApi[Name]>
  ): Promise<ReturnType<ReaderApi[Name]>> {
    const module = await this.platform.load("reader");
    signal.throwIfAborted();
    const bridge = new Bridge<ReaderApi>(this.platform, { kind: "reader", module });
    const end = () => bridge.end();
    signal.addEventListener("abort", end);
    return bridge.call(name, ...args).finally(() => {
      signal.removeEventListener("abort", end);
      end();
    });
  }

  /** Ends every worker at once, and for good. */
  close(): void {
    this.closing.abort();
    this.pool.shutDown();
    this.current?.end();
  }
}
