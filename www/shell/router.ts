// The address, as a signal: #/page?name=value.
import { signal } from "@preact/signals";

export const PAGES = ["learn", "explore", "value", "compare"] as const;
export type Page = (typeof PAGES)[number];

interface Route {
  page: Page;
  params: URLSearchParams;
  /** The figure to show alone, "" for the page's main one, or undefined for the whole page. */
  embed?: string;
}

function read(): Route {
  const [path, query] = location.hash.replace(/^#\/?/, "").split("?");
  const params = new URLSearchParams(query);
  const embed = params.get("embed") ?? new URLSearchParams(location.search).get("embed") ?? undefined;
  return { page: PAGES.find((page) => page === path?.replace(/\/$/, "")) ?? "learn", params, embed };
}

/** Changes when the reader navigates, and not when a page records its own state with `remember`. */
export const route = signal(read());

/** Where each page was left, so that coming back finds it as it was. */
export const lastAddress = signal<Partial<Record<Page, string>>>({});

export function addressOf(page: Page, params: URLSearchParams): string {
  const query = params.toString();
  return `#/${page}${query && "?"}${query}`;
}

/** The address of what is on show. The address bar is ahead of it from a navigation until its `hashchange`. */
let shown = location.hash;

/** With `how`, it also puts `params` in the address bar, unless the reader has left or is leaving. */
export function remember(page: Page, params: URLSearchParams, how?: "push" | "replace"): void {
  const address = addressOf(page, params);
  lastAddress.value = { ...lastAddress.peek(), [page]: address };
  if (!how || route.peek().page !== page || location.hash !== shown || address === shown) return;
  history[`${how}State`](null, "", address);
  shown = location.hash;
}

/** The start of Learn, with all that the reader changed there. */
export function homeAddress(): string {
  const params = new URLSearchParams(lastAddress.value.learn?.split("?")[1]);
  if (params.has("s")) params.set("step", "taxi");
  else params.delete("step");
  for (const name of ["at", "embed"]) params.delete(name);
  return addressOf("learn", params);
}

function noteAddress(): void {
  const { page, params } = route.peek();
  lastAddress.value = { ...lastAddress.peek(), [page]: addressOf(page, params) };
}

noteAddress();
addEventListener("hashchange", () => {
  shown = location.hash;
  route.value = read();
  noteAddress();
});
