// One worker, called with promises.
import { type Api, buffersIn, type Message, type ModuleName, Refusal, type Reply, type Start } from "./protocol.ts";

/** The little that differs between a web worker and a worker thread. */
export interface Platform {
  load(name: ModuleName): Promise<WebAssembly.Module>;
  cores: number;
  spawn(onReply: (reply: Reply) => void, onDeath: (reason: string) => void): Thread;
}

/** Compiles each module once, unless that fails. */
export function remembering(load: Platform["load"]): Platform["load"] {
  const loaded = new Map<ModuleName, Promise<WebAssembly.Module>>();
  return (name) => {
    const loading = loaded.get(name) ?? load(name);
    loaded.set(name, loading);
    loading.catch(() => loaded.delete(name));
    return loading;
  };
}

interface Thread {
  send(message: Message, transfer: ArrayBuffer[]): void;
  terminate(): void;
}

const handovers = new WeakMap<object, ArrayBuffer[]>();

/** For an argument that its caller is done with: its bytes are moved to the worker, which saves two copies of them. */
export function handedOver<Argument extends object>(argument: Argument): Argument {
  handovers.set(argument, buffersIn(argument));
  return argument;
}

/** The worker died before it answered. `planned` when the engine ended it on purpose. */
export class Lost extends Error {
  constructor(
    reason: string,
    readonly planned: boolean,
  ) {
    super(`A worker stopped unexpectedly (${reason}). The table may be too large for this machine's memory.`);
  }
}

interface Timed<T> {
  value: T;
  milliseconds: number;
}

export class Bridge<Calls extends Record<keyof Calls, (...args: never[]) => unknown> = Api> {
  alive = true;
  /** The studies that are open in this worker. */
  readonly studies = new Map<number, Promise<void>>();
  private readonly thread: Thread;
  private readonly waiting: { resolve(answer: Timed<never>): void; reject(error: Error): void }[] = [];

  constructor(platform: Platform, start: Start) {
    this.thread = platform.spawn(
      (reply) => this.receive(reply),
      (reason) => this.end(new Lost(reason, false)),
    );
    this.thread.send(start, []);
  }

  timed<Name extends keyof Calls & string>(
    name: Name,
    ...args: Parameters<Calls[Name]>
  ): Promise<Timed<ReturnType<Calls[Name]>>> {
    return new Promise((resolve, reject) => {
      if (!this.alive) return reject(new Lost("it had ended", true));
      const transfer = args.flatMap((argument) => handovers.get(argument) ?? []);
      this.thread.send({ name, args }, transfer);
      this.waiting.push({ resolve, reject });
    });
  }

  async call<Name extends keyof Calls & string>(
    name: Name,
    ...args: Parameters<Calls[Name]>
  ): Promise<ReturnType<Calls[Name]>> {
    return (await this.timed(name, ...args)).value;
  }

  end(cause = new Lost("it was ended", true)): void {
    if (!this.alive) return;
    this.alive = false;
    this.thread.terminate();
    for (const { reject } of this.waiting.splice(0)) reject(cause);
  }

  private receive(reply: Reply): void {
    // After a panic, the instance's memory cannot be trusted.
    if ("crash" in reply) this.end(new Lost(reply.crash, false));
    else if ("refusal" in reply) this.waiting.shift()?.reject(Refusal.of(reply.refusal));
    else this.waiting.shift()?.resolve(reply as Timed<never>);
  }
}

const MOST_DEATHS = 3;

/** Runs `task` again when its worker is lost, unless that keeps happening. */
export async function retrying<T>(task: () => Promise<T>): Promise<T> {
  for (let deaths = 0; ; ) {
    try {
      return await task();
    } catch (error) {
      if (!(error instanceof Lost) || (!error.planned && ++deaths > MOST_DEATHS)) throw error;
    }
  }
}
