// The search for a pair, which the first two lessons share.
import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { Pair, PairReport, Reading, Scene } from "../../../engine/protocol.ts";
import { bytesOf, PLAIN_SAMPLES } from "../../../samples/index.ts";
import { useAnswer } from "../../../shell/engine.ts";
import { Select } from "../../../ui/controls.tsx";
import { plural } from "../../../ui/format.ts";
import { Notice } from "../../../ui/notice.tsx";
import { ModelChoice, named, titled } from "../choices.tsx";
import { longWork } from "../long-work.tsx";
import { choose, engine, requestFor, state } from "../state.ts";
import { useScene } from "../use-scene.ts";

/** The names of the row that raises in-class accuracy and the row that lowers it. */
export const PAIR_NAMES = ["i", "j"];

/** A scene in which the search finds a pair whose changes are easy to see. */
const EXAMPLE = { points: 120, seed: 97 };

const SOURCES = [
  { value: "example", label: "Two overlapping clouds" },
  { value: "playground", label: "Your playground" },
  ...titled(PLAIN_SAMPLES),
];

export interface Found extends PairReport {
  /** A real sample has a reading in place of a scene. */
  scene?: Scene;
  reading?: Reading;
  model: string;
}

type Opened = Pick<Found, "scene" | "reading"> & { dataset: Uint8Array };

const useSearchRun = longWork<"pairSearch">("Searching");

/** So that moving between the two lessons neither reads nor searches again. */
let opened: (Opened & { place: string }) | undefined;

async function open(source: string, playground?: Scene): Promise<Opened> {
  const sample = named(PLAIN_SAMPLES, source);
  if (sample) {
    const reading = await engine.read("readTable", { file: await bytesOf(sample.text) }, {}, []);
    return { reading, dataset: reading.dataset as Uint8Array };
  }
  const scene = playground ?? (await engine.ask("presetScene", "overlap", 2, EXAMPLE.points, EXAMPLE.seed));
  return { scene, dataset: await engine.ask("sceneDataset", scene) };
}

interface Search {
  pair?: Pair;
  found?: Found;
  controls: JSX.Element;
  stale: boolean;
}

const NoPairForKnn = (): JSX.Element => (
  <div class="card stack">
    <h3>With nearest neighbours there is no such pair</h3>
    <p class="outcome-text">
      A pair needs a point that makes the model worse on its own class. But a new neighbour votes for its own class, so
      a dev point of that class can only gain votes. This classifier can hurt the other classes, and never its own.
    </p>
    <div class="row">
      <button type="button" class="primary" onClick={() => choose({ model: "logistic" })}>
        Use logistic regression
      </button>
    </div>
  </div>
);

export function usePairSearch(): Search {
  const { source, search, model } = state.value;
  const scene = useScene();
  const playground = source === "playground" ? scene : undefined;
  const place = JSON.stringify([source, playground]);
  const opening = useAnswer(async () => {
    if (source === "playground" && !playground) return undefined;
    if (opened?.place !== place) opened = { place, ...(await open(source, playground)) };
    return opened;
  }, [place]);
  const data = opening.value?.place === place ? opening.value : undefined;
  const job = useMemo(
    () =>
      model === "knn"
        ? undefined
        : data && { request: requestFor("pairSearch", { model, seed: search }), dataset: data.dataset },
    [data, model, search],
  );
  const { run, line } = useSearchRun(job);
  const error = opening.error ?? run?.error;
  const pending = !opening.error && run?.status !== "done";
  // A pair carries its own scene and classifier, so it can stay while the next is sought.
  const last = useRef<Found | undefined>(undefined);
  const latest = useMemo(
    () =>
      run?.result && run.status !== "running"
        ? { ...run.result, scene: data?.scene, reading: data?.reading, model }
        : undefined,
    [run?.result, run?.status],
  );
  last.current = error || model === "knn" ? undefined : (latest ?? last.current);
  const found = last.current;
  const sample = named(PLAIN_SAMPLES, source);
  const controls = (
    <>
      <div class="controls search">
        <Select
          label="Search in"
          value={source}
          choices={SOURCES}
          hint={sample && `${sample.about} ${sample.credit}.`}
          onChange={(source) => choose({ source, search: 0 })}
        />
        <ModelChoice />
        <button type="button" class="primary" onClick={() => choose({ search: (search + 1) % 1e9 })}>
          Find another pair
        </button>
      </div>
      {line}
      {model === "knn" && <NoPairForKnn />}
      {error && <Notice>{error}</Notice>}
      {found && !found.pair && !pending && (
        <Notice>
          There is no such pair in the {plural(found.tried, "base set")} tried. Pairs turn up where classes overlap, so
          try other points or another classifier.
        </Notice>
      )}
    </>
  );
  return { pair: found?.pair ?? undefined, found, controls, stale: Boolean(found) && found !== latest };
}
