// The front door to the Rust core, for the page and the command line alike.
import { Bridge, type Platform, retrying } from "./bridge.ts";
import { Pool } from "./pool.ts";
import type { Api, ReaderApi } from "./protocol.ts";

const MOST_DEFAULT_WORKERS = 8;

export class Engine {
  readonly pool: Pool;
  private current?: Bridge;
  private reader?: Promise<WebAssembly.Module>;

  constructor(
    private readonly platform: Platform,
    workers = Math.min(platform.cores, MOST_DEFAULT_WORKERS),
  ) {
    this.pool = new Pool(platform, workers);
  }

  /** A worker outside the pool, which merges results and answers quick questions while the pool is busy. */
  get coordinator(): Bridge {
    if (!this.current?.alive) this.current = new Bridge(this.platform);
    return this.current;
  }

  get bridges(): Bridge[] {
    return [...(this.current?.alive ? [this.current] : []), ...this.pool.bridges];
  }

  /** For answers that take a few milliseconds. */
  ask<Name extends keyof Api>(name: Name, ...args: Parameters<Api[Name]>): Promise<ReturnType<Api[Name]>> {
    return retrying(() => this.coordinator.call(name, ...args));
  }

  /** For answers that take a while: waits its turn in the pool. */
  work<Name extends keyof Api>(name: Name, ...args: Parameters<Api[Name]>): Promise<ReturnType<Api[Name]>> {
    return this.pool.use((bridge) => bridge.call(name, ...args));
  }

  /** Reading a file may take much memory, so a worker starts for this one call and ends with it. */
  async read<Name extends keyof ReaderApi>(
    name: Name,
    ...args: Parameters<ReaderApi[Name]>
  ): Promise<ReturnType<ReaderApi[Name]>> {
    this.reader ??= this.platform.loadReader().catch((error) => {
      this.reader = undefined;
      throw error;
    });
    const bridge = new Bridge<ReaderApi>(this.platform, { kind: "reader", module: await this.reader });
    return bridge.call(name, ...args).finally(() => bridge.end());
  }

  close(): void {
    this.pool.shutDown();
    this.current?.end();
  }
}
