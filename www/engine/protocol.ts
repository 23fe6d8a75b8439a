// What a worker is asked and what it answers. The function types are generated from Rust.
import type * as core from "../../build/shapley_core.js";
import type * as games from "../../build/shapley_games.js";
import type * as pictures from "../../build/shapley_pictures.js";
import type * as reader from "../../build/shapley_reader.js";

export type * from "../../build/shapley_core.js";

export type { Exercise, GameTable, Guessed } from "../../build/shapley_games.js";

type Calls<Bindings> = Omit<Bindings, "default" | "initSync">;
export type Api = Calls<typeof core>;
export type GamesApi = Calls<typeof games>;
export type PicturesApi = Calls<typeof pictures>;
export type ReaderApi = Calls<typeof reader>;
export type ModuleName = "core" | "games" | "pictures" | "reader";

export type RequestFor<T extends core.Task> = core.Request & { task: T };
export type ResultOf<T extends core.Task> = {
  value: core.ValueResult;
  review: core.ReviewResult;
  sources: core.SourcesResult;
  growth: core.GrowthResult;
  prune: core.PruneResult;
  classifiers: core.ClassifiersResult;
  compare: core.CompareResult;
  shap: core.ShapResult;
  shapOverview: core.ShapResult;
  explain: core.ExplainResult;
  pairSearch: core.PairReport;
  valueMap: core.MapReport;
}[T];

/** A worker's first message. */
export type Start = { kind: ModuleName; module: WebAssembly.Module };

export type Message = Start | { name: string; args: unknown[] };

/** Replies come in the order of the requests. */
export type Reply = { value: unknown; milliseconds: number } | { refusal: core.Refusal } | { crash: string };

/** The input cannot be used. The message says why, in words meant for the user. */
export class Refusal extends Error {
  override name = "Refusal";

  constructor(
    message: string,
    readonly remedies: core.Remedy[] = [],
  ) {
    super(message);
  }

  static of(refused: core.Refusal | null): Refusal {
    return new Refusal(refused?.message ?? "The table cannot be used.", refused?.remedies);
  }
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** The buffers of a value or its fields that can be moved between threads. Node's small ones share a pool, and cannot. */
export function buffersIn(value: unknown): ArrayBuffer[] {
  const parts = value?.constructor === Object ? Object.values(value) : [value];
  const whole = parts.filter(ArrayBuffer.isView).filter((view) => view.byteLength === view.buffer.byteLength);
  return whole.map((view) => view.buffer as ArrayBuffer).filter((buffer) => buffer.byteLength > 0);
}
