import { signal } from "@preact/signals";
import type { ComponentType, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Notice } from "./notice.tsx";

const Unloaded = (): JSX.Element => (
  <Notice tone="error">This page did not load. Check the connection and reload.</Notice>
);

/** A component whose code is fetched when it is first shown. */
export function lazy(load: () => Promise<ComponentType>, waiting: JSX.Element | null = null): ComponentType {
  const loaded = signal<ComponentType>();
  const fetchCode = async () => {
    loaded.value = await load().catch(() => Unloaded);
  };
  return () => {
    useEffect(() => void fetchCode(), []);
    return loaded.value ? <loaded.value /> : waiting;
  };
}
