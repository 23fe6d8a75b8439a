import { useMemo, useRef } from "preact/hooks";
import type { Scene } from "../../engine/protocol.ts";
import { engine, state } from "./state.ts";
import { useLatest } from "./use-latest.ts";

/** The reader's playground: a preset, with their edits. The last one stays until a new preset has been drawn. */
export function useScene(): Scene | undefined {
  const { preset, classes, size, seed, edited } = state.value;
  const recipe = [preset, classes, size, seed].join();
  const { value: drawn } = useLatest(
    async () => ({ recipe, scene: await engine.ask("presetScene", preset, classes, size, seed) }),
    [recipe],
  );
  const scene = useRef<Scene | undefined>(undefined);
  return useMemo(() => {
    if (drawn?.recipe === recipe) scene.current = { ...drawn.scene, train: edited ?? drawn.scene.train };
    return scene.current;
  }, [drawn, recipe, edited]);
}
