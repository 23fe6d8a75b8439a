// The time and memory that one worker needs for a whole order of arrival, which is what a peer calls a round.
import type { Options } from "../www/engine/protocol.ts";
import { Run } from "../www/engine/run.ts";
import type { Split } from "./splits.ts";
import { datasetFrom, memoryOf, requestOf, secondsOf, withEngine } from "./support.ts";

const SECONDS = 3;
const ENDLESS = 10_000_000;

interface Cost {
  /** For a round or, with an exact method, for the whole. */
  seconds: number;
  megabytes: number;
}

/** The time includes setting up. `warm` times later rounds only. */
export function costOf(split: Split, chosen: Options, warm = false): Promise<Cost> {
  return withEngine(1, async (engine) => {
    const dataset = await datasetFrom(engine, split);
    const request = requestOf("value", { environment: "by-size", wholeOrders: true, rounds: ENDLESS, ...chosen });
    let [seconds, units] = [0, 0];
    while (seconds < SECONDS) {
      const run = new Run<"value">(engine, request, dataset);
      if (warm) await run.advance({ pauseUnits: 1 });
      seconds += await secondsOf(async () => {
        const { result } = await run.advance({ pauseSeconds: SECONDS });
        units += Math.max((result?.settings.rounds ?? 0) - Number(warm), 1);
      });
      run.close();
    }
    return { seconds: seconds / units, megabytes: await memoryOf(engine) };
  });
}
