// The front door to the Rust core, for the page and the command line alike.
import { Bridge, type Platform, retrying } from "./bridge.ts";
import { Pool } from "./pool.ts";
import type { Api } from "./protocol.ts";

const MOST_DEFAULT_WORKERS = 8;

export class Engine {
  readonly pool: Pool;
  private current?: Bridge;

  constructor(
    private readonly platform: Platform,
    workers = Math.min(platform.cores, MOST_DEFAULT_WORKERS),
  ) {
    this.pool = new Pool(platform, workers);
  }

  /** A worker outside the pool, which merges results and answers quick questions while the pool is busy. */
  get desk(): Bridge {
    if (!this.current?.alive) this.current = new Bridge(this.platform);
    return this.current;
  }

  get bridges(): Bridge[] {
    return [...(this.current?.alive ? [this.current] : []), ...this.pool.bridges];
  }

  /** For answers that take a few milliseconds. */
  ask<Name extends keyof Api>(name: Name, ...args: Parameters<Api[Name]>): Promise<ReturnType<Api[Name]>> {
    return retrying(() => this.desk.call(name, ...args));
  }

  /** For answers that take a while: waits its turn in the pool. */
  work<Name extends keyof Api>(name: Name, ...args: Parameters<Api[Name]>): Promise<ReturnType<Api[Name]>> {
    return this.pool.use((bridge) => bridge.call(name, ...args));
  }

  /** For answers that must not wait for the pool, or take much memory: a worker starts for this one call. */
  async askApart<Name extends keyof Api>(name: Name, ...args: Parameters<Api[Name]>): Promise<ReturnType<Api[Name]>> {
    const bridge = new Bridge(this.platform);
    return bridge.call(name, ...args).finally(() => bridge.end());
  }

  close(): void {
    this.pool.shutDown();
    this.current?.end();
  }
}
