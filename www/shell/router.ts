// The address, as a signal: #/page?name=value.
import { signal } from "@preact/signals";

/** Those in the masthead. */
export const PAGES = ["learn", "explore", "value", "compare"] as const;
const REFERENCES = ["glossary", "manual"] as const;
export type Page = (typeof PAGES)[number] | (typeof REFERENCES)[number] | "home";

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
  const named = [...PAGES, ...REFERENCES].find((page) => page === path?.replace(/\/$/, ""));
  // A link that names a figure or a screen, but no page, means Learn's.
  return { page: named ?? (query || embed !== undefined ? "learn" : "home"), params, embed };
}

/** Changes when the reader navigates, and not when a page records its own state with `remember`. */
export const route = signal(read());

/** Where each page was left, so that coming back finds it as it was. */
export const lastAddress = signal<Partial<Record<Page, string>>>({});

export function addressOf(page: Page, params: URLSearchParams): string {
  const query = params.toString();
  return `#/${page}${query && "?"}${query}`;
}

/** A screen of another page, with all that the reader changed on that page. Every link between pages is one of these. */
export function screenOf(page: Page, screen: Record<string, string>): string {
  const left = new URLSearchParams(lastAddress.value[page]?.split("?")[1]);
  const work = [...left].filter(([name]) => name === "v" || name === "s");
  return addressOf(page, new URLSearchParams([...Object.entries(screen), ...work]));
}

/** The address of what is on show. The address bar is ahead of it from a navigation until its `hashchange`. */
let shown = location.hash;

/** A talk is returned to as the screen of its last slide. */
function noteAddress({ page, params }: Route): void {
  const onPage = [...params].flatMap(([name, value]) =>
    name === "present" ? [] : [[name === "embed" ? "step" : name, value]],
  );
  lastAddress.value = { ...lastAddress.peek(), [page]: addressOf(page, new URLSearchParams(onPage)) };
}

/** With `how`, it also puts `params` in the address bar, unless the reader has left or is leaving. */
export function remember(page: Page, params: URLSearchParams, how?: "push" | "replace"): void {
  const address = addressOf(page, params);
  noteAddress({ page, params });
  if (!how || route.peek().page !== page || location.hash !== shown || address === shown) return;
  history[`${how}State`](history.state, "", address);
  shown = location.hash;
}

noteAddress(route.peek());
addEventListener("hashchange", () => {
  shown = location.hash;
  const next = read();
  noteAddress(next);
  route.value = next;
});
