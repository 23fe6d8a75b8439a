// A page's state, kept in its link: #/page?v=2&s=JSON in base64url. Never for anything from a loaded file.
import { effect, type ReadonlySignal, signal } from "@preact/signals";
import { type GenericSchema, parse } from "valibot";
import { addressOf, type Page, remember, route } from "./router.ts";

/** Version 1 holds every field. Version 2 holds those that differ from the defaults, which can therefore never change. */
const VERSION = "2";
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

const same = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);

const changesIn = (state: object, from: object): [string, unknown][] =>
  Object.entries(state).filter(([name, value]) => !same(value, Reflect.get(from, name)));

/** `shorten` may write changed fields more briefly, in a form that the schema also reads. */
export function linkState<State extends object>(
  page: Page,
  schema: GenericSchema<unknown, State>,
  fallback: State,
  shorten: (changes: Partial<State>) => object = (changes) => changes,
): LinkState<State> {
  const [state, damaged] = [signal(fallback), signal(false)];
  let pause: ReturnType<typeof setTimeout> | undefined;

  function stateIn(params: URLSearchParams): State | undefined {
    const [version, text] = [params.get("v"), params.get("s")];
    if (text === null) return fallback;
    if (text.length > LONGEST_STATE || (version !== "1" && version !== VERSION)) return undefined;
    try {
      return parse(schema, { ...(version === VERSION && fallback), ...(decode(text) as object) });
    } catch {
      return undefined;
    }
  }

  function paramsWith(more: Record<string, string>, change?: Partial<State>): URLSearchParams {
    const changes = changesIn({ ...state.peek(), ...change }, fallback);
    const params = new URLSearchParams(Object.entries(more).filter(([name]) => name !== "v" && name !== "s"));
    if (changes.length === 0) return params;
    params.set("v", VERSION);
    params.set("s", encode(shorten(Object.fromEntries(changes) as Partial<State>)));
    return params;
  }

  /** Marks the entries of the browser's history that belong to one piece of work. Another's link begins a new one. */
  let work: number | undefined;
  let lastScreen: string | undefined;

  effect(() => {
    const { params, embed } = route.value;
    const cameFrom = lastScreen;
    lastScreen = route.value.page === page ? `${params.get("step")} ${embed}` : undefined;
    if (!lastScreen) return;
    clearTimeout(pause);
    // Back undoes a choice on the same screen. Back to another screen takes the reader's work along.
    if (work !== undefined && history.state?.work === work && lastScreen !== cameFrom)
      return remember(page, paramsWith(Object.fromEntries(params)), "replace");
    const found = stateIn(params);
    const continues = found && changesIn(found, state.peek()).length === 0;
    if (!continues) state.value = found ?? fallback;
    damaged.value = !found;
    work = history.state?.work ?? (continues ? work : undefined) ?? Math.random();
    history.replaceState({ work }, "");
  });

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
