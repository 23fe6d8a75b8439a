// A page's whole state, kept in its link: #/page?v=1&s=JSON in base64url. Never for anything from a loaded file.
import { effect, type ReadonlySignal, signal } from "@preact/signals";
import { type GenericSchema, parse } from "valibot";
import { addressOf, type Page, remember, route } from "./router.ts";

const VERSION = "1";
const LONGEST_STATE = 200_000;
/** Browsers limit how often the address may change, so a drag or a run of keys is recorded when it pauses. */
const PAUSE_MS = 250;

interface LinkState<State> {
  state: ReadonlySignal<State>;
  /** True when the link could not be read, and the default is shown instead. */
  damaged: ReadonlySignal<boolean>;
  /** "push" makes a step for Back; "replace" suits typing and dragging. */
  update(change: Partial<State>, how?: "push" | "replace"): void;
  /** A whole URL for the present state, with more parameters such as `{ embed: "cube" }`. */
  link(more?: Record<string, string>, change?: Partial<State>): string;
}

function encode(state: unknown): string {
  const binary = Array.from(new TextEncoder().encode(JSON.stringify(state)), (byte) => String.fromCharCode(byte));
  return btoa(binary.join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function decode(text: string): unknown {
  const bytes = Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (char) => char.charCodeAt(0));
  return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
}

export function linkState<State extends object>(
  page: Page,
  schema: GenericSchema<unknown, State>,
  fallback: State,
): LinkState<State> {
  const [state, damaged] = [signal(fallback), signal(false)];
  let pause: ReturnType<typeof setTimeout> | undefined;

  function stateIn(params: URLSearchParams): State | undefined {
    const text = params.get("s");
    if (text === null) return fallback;
    try {
      return params.get("v") === VERSION && text.length <= LONGEST_STATE ? parse(schema, decode(text)) : undefined;
    } catch {
      return undefined;
    }
  }

  effect(() => {
    if (route.value.page !== page) return;
    clearTimeout(pause);
    const found = stateIn(route.value.params);
    [state.value, damaged.value] = [found ?? fallback, !found];
  });

  const paramsWith = (more: Record<string, string>, change?: Partial<State>) =>
    new URLSearchParams({ ...more, v: VERSION, s: encode({ ...state.peek(), ...change }) });

  return {
    state,
    damaged,
    update(change, how = "replace") {
      const others = Object.fromEntries(route.peek().params);
      const record = (how: "push" | "replace") => {
        clearTimeout(pause);
        pause = undefined;
        remember(page, paramsWith(others), how);
      };
      if (how === "push" && pause) record("replace");
      [state.value, damaged.value] = [{ ...state.peek(), ...change }, false];
      clearTimeout(pause);
      if (how === "push") return record(how);
      remember(page, paramsWith(others));
      pause = setTimeout(record, PAUSE_MS, how);
    },
    link: (more = {}, change = {}) => location.href.replace(/[?#].*/, "") + addressOf(page, paramsWith(more, change)),
  };
}
