// The worker that solves games. It has a small module of its own, so that the first page loads quickly.
import { Bridge, type Platform, retrying } from "./bridge.ts";
import type { GamesApi } from "./protocol.ts";

export class Games {
  private current?: Bridge<GamesApi>;

  constructor(
    private readonly platform: Platform,
    private readonly closing?: AbortSignal,
  ) {
    closing?.addEventListener("abort", () => this.current?.end());
  }

  async ask<Name extends keyof GamesApi>(
    name: Name,
    ...args: Parameters<GamesApi[Name]>
  ): Promise<ReturnType<GamesApi[Name]>> {
    const module = await this.platform.load("games");
    return retrying(() => {
      this.closing?.throwIfAborted();
      if (!this.current?.alive) this.current = new Bridge(this.platform, { kind: "games", module });
      return this.current.call(name, ...args);
    });
  }
}
