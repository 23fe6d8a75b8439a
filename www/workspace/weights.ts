// ResNet-18's weights: a file that the user gives, one that this browser has kept, or one that our own server has.
import { signal } from "@preact/signals";
import { del, get, set } from "idb-keyval";
import { SERVED_WEIGHTS } from "../engine/pictures.ts";
import { isOneFile } from "../engine/web-platform.ts";

export const WEIGHTS_LINK = "https://huggingface.co/timm/resnet18.a1_in1k/resolve/main/model.safetensors";
const KEY = "shapley-lab-weights";

export const weights = signal<{ bytes: Uint8Array; kept: boolean; storing?: boolean }>();

async function served(): Promise<Uint8Array | undefined> {
  const reply = isOneFile ? undefined : await fetch(SERVED_WEIGHTS);
  // Some hosts answer any path with the app's own page.
  return reply?.ok && !reply.headers.get("content-type")?.includes("html")
    ? new Uint8Array(await reply.arrayBuffer())
    : undefined;
}

export async function findWeights(): Promise<Uint8Array | undefined> {
  if (weights.value) return weights.value.bytes;
  const kept = await get<Uint8Array>(KEY).catch(() => undefined);
  const bytes = kept ?? (await served().catch(() => undefined));
  weights.value ??= bytes && { bytes, kept: Boolean(kept) };
  return bytes;
}

export async function keepWeights(kept: boolean): Promise<void> {
  const bytes = weights.value?.bytes;
  if (!bytes) return;
  weights.value = { bytes, kept, storing: true };
  const done = await (kept ? set(KEY, bytes) : del(KEY)).then(
    () => true,
    () => false,
  );
  weights.value = { bytes, kept: kept === done };
  if (!done) alert("This browser would not store the weights; it may be full.");
}
