// What every page's workers start from.
import { signal } from "@preact/signals";
import { messageOf } from "../engine/protocol.ts";
import { webPlatform } from "../engine/web-platform.ts";

export const platform = webPlatform();

/** Why nothing can be computed in this browser. The shell shows it, once. */
export const engineProblem = signal<string>();

/** Never rejects: on a failure it stays pending, and `engineProblem` says why. */
export const started = <T>(starting: Promise<T>): Promise<T> =>
  new Promise((resolve) => {
    starting.then(resolve, (error) => {
      engineProblem.value = messageOf(error);
    });
  });
