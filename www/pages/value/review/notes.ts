// What the review's models found in each dataset. Checks change none of it, so a review with more checks recalls it.
const latest = new WeakMap<Uint8Array, Uint8Array[]>();

export function reviewNotes({ dataset }: { dataset: Uint8Array }): Uint8Array[] {
  const notes = latest.get(dataset)?.slice(-1) ?? [];
  latest.set(dataset, notes);
  return notes;
}
