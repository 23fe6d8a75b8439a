// The time and memory that one worker needs for a round.
import type { Settings } from "../www/engine/protocol.ts";
import type { Split } from "./splits.ts";
import { datasetFrom, secondsOf, withEngine } from "./support.ts";

const SECONDS = 3;
const STUDY = 0;
const NO_BRIEF = new Uint8Array();

interface Cost {
  /** For a round or, with an exact method, for the whole. */
  seconds: number;
  megabytes: number;
}

/** One fresh worker does everything: setting up, fitting, merging and reporting. `warm` times later rounds only. */
export function costOf(split: Split, chosen: Partial<Settings>, warm = false): Promise<Cost> {
  return withEngine(1, async (engine) => {
    const dataset = await datasetFrom(engine, split);
    const { defaults, mostRounds } = await engine.ask("catalogue");
    const settings: Settings = { ...defaults.settings, environment: "by-size", ...chosen };
    let [units, end] = [0, undefined as number | undefined];
    const open = async () => {
      await engine.ask("openStudy", STUDY, { ...defaults, settings, stop: { rounds: mostRounds } }, dataset, []);
      const goal = (await engine.ask("assign", STUDY)).assignment?.goal ?? undefined;
      return goal === mostRounds ? undefined : goal;
    };
    if (warm) await open().then(() => engine.ask("runUnits", STUDY, NO_BRIEF, 0, 1));
    let wholes = 0;
    const seconds = await secondsOf(async () => {
      const deadline = performance.now() + 1000 * SECONDS;
      // Like the peer's, an exact method's time is a mean over whole runs.
      do {
        if (!warm) [units, end] = [0, await open()];
        while (end === undefined ? units < 2 || performance.now() < deadline : units < end) {
          const next = end ?? units + Math.ceil((units + 1) / 8);
          await engine.ask("absorbUnits", STUDY, await engine.ask("runUnits", STUDY, NO_BRIEF, units, next));
          units = next;
        }
        await engine.ask("studyProgress", STUDY);
        wholes++;
      } while (performance.now() < deadline);
    });
    return {
      seconds: seconds / (end === undefined ? units : wholes),
      megabytes: (await engine.ask("memoryBytes")) / 2 ** 20,
    };
  });
}
