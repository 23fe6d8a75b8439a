import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";

/** Whether anything that shows a run is on screen. Runs wait while nothing is. */
export function presence(): { isPresent(): boolean; usePresence(): void } {
  const count = signal(0);
  const enter = () => {
    count.value++;
    return () => void count.value--;
  };
  return { isPresent: () => count.value > 0, usePresence: () => useEffect(enter, []) };
}
