// What a worker is asked and what it answers. The function types are generated from Rust.
import type * as wasm from "../../build/shapley_lab.js";

export type * from "../../build/shapley_lab.js";

export type Api = Omit<typeof wasm, "default" | "initSync">;

export type Request = { module: WebAssembly.Module } | { name: keyof Api; args: unknown[] };

/** Replies come in the order of the requests. */
export type Reply = { value: unknown; milliseconds: number } | { refusal: string } | { crash: string };

/** The input cannot be used. The message says why, in words meant for the user. */
export class Refusal extends Error {
  override name = "Refusal";
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
