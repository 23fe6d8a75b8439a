// The paper's experiments, as a series of jobs. Finished steps are remembered, so experiments share their values and
// a stopped comparison goes on from where it was.
import type { Engine } from "./engine.ts";
import {
  type Catalogue,
  type JobReports,
  type JobSpec,
  type Outcome,
  type PreparedTrial,
  type Ranking,
  Refusal,
  type Settings,
  type Sizes,
  type Standings,
} from "./protocol.ts";
import { type Limits, runJob } from "./run.ts";

export const TASKS = ["removal", "noise", "transfer"] as const;
export type Task = (typeof TASKS)[number];
export const RANDOM = "random";
/** As in the paper. */
export const USUAL = { methods: ["cs", "tmc", "beta", "loo"], noise: 0.2 };

export interface Plan {
  task: Task;
  methods: string[];
  /** The classifiers that value. Only transfer may have several. */
  sources: string[];
  /** The classifiers that are retrained, in transfer. */
  targets: string[];
  settings: Settings;
  limits: Limits;
  repeats: number;
  noise: number;
  trainRows?: number;
}

export interface Entrant {
  method: string;
  model: string;
}

/** One chart's worth of results. Only "lowest" is won by the lowest score. */
export interface Board extends Standings {
  measure: "highest" | "lowest" | "precision" | "found";
  /** The classifier that is retrained. */
  target?: string;
  entrants: Entrant[];
}

export interface Comparison {
  plan: Plan;
  boards: Board[];
  /** Seeds that every entrant has finished. */
  seeds: number;
  sizes?: Sizes;
  warnings: string[];
  /** From 0 to 1. */
  progress: number;
}

/** Finished steps for one dataset, as JSON values. A `Map` will do. */
interface Memory {
  get(key: string): unknown;
  set(key: string, value: unknown): unknown;
}

interface Options {
  memory?: Memory;
  /** Aborting rejects; the last progress is the partial result. */
  signal?: AbortSignal;
  onProgress?(partial: Comparison): void;
}

type Measure = Pick<Board, "measure" | "target">;

function measuresOf({ task, sources, targets }: Plan): Measure[] {
  if (task === "noise") return [{ measure: "precision" }, { measure: "found" }];
  if (task === "transfer") return targets.map((target) => ({ measure: "highest", target }));
  return (["highest", "lowest"] as const).map((measure) => ({ measure, target: sources[0] }));
}

function checkNames(kind: string, names: string[], known: { name: string }[]): void {
  const unknown = names.find((name) => !known.some((choice) => choice.name === name));
  const choices = known.map(({ name }) => name).join(", ");
  if (unknown !== undefined) throw new Refusal(`There is no ${kind} called “${unknown}”. Choose from ${choices}.`);
  if (names.length === 0) throw new Refusal(`Choose at least one ${kind}.`);
}

class Experiment {
  /** By measure, then entrant, then seed. */
  private readonly outcomes: Outcome[][][];
  private readonly measures: Measure[];
  private readonly entrants: Entrant[];
  private readonly warnings = new Set<string>();
  private readonly memory: Memory;
  private latest: Comparison;
  private steps = 0;

  constructor(
    private readonly engine: Engine,
    private readonly catalogue: Catalogue,
    private readonly plan: Plan,
    private readonly options: Options,
  ) {
    checkNames("method", plan.methods, catalogue.methods);
    checkNames("model", [...plan.sources, ...plan.targets], catalogue.models);
    const valued = plan.sources.flatMap((model) => plan.methods.map((method) => ({ method, model })));
    this.entrants = [...valued, { method: RANDOM, model: plan.sources[0] ?? "" }];
    this.measures = measuresOf(plan);
    this.outcomes = this.measures.map(() => this.entrants.map(() => []));
    this.memory = options.memory ?? new Map();
    this.latest = { plan, boards: [], seeds: 0, warnings: [], progress: 0 };
  }

  async run(dataset: Uint8Array): Promise<Comparison> {
    const { task, noise, trainRows, settings, repeats } = this.plan;
    for (let repeat = 0; repeat < repeats; repeat++) {
      const seed = (settings.seed + repeat) % 2 ** 32;
      const design = { seed, trainRows, noise: task === "noise" ? noise : undefined };
      const trial = { ...(await this.engine.ask("prepareTrial", dataset, design)), seed, key: JSON.stringify(design) };
      for (const [place, entrant] of this.entrants.entries()) {
        const ranking = entrant.method === RANDOM ? undefined : await this.ranking(trial, entrant);
        for (const warning of ranking?.warnings ?? []) this.warnings.add(warning);
        for (const [index, measure] of this.measures.entries()) {
          this.outcomes[index]?.[place]?.push(await this.outcome(trial, entrant, measure, ranking?.values));
        }
        this.steps++;
        await this.summarise(trial.sizes);
      }
    }
    return this.latest;
  }

  private async job<Spec extends JobSpec>(spec: Spec, { dataset }: Trial): Promise<JobReports[Spec["kind"]]> {
    const { signal } = this.options;
    const onProgress = ({ units, goal }: { units: number; goal: number }) => this.announce(units / goal);
    const watched = spec.kind === "rankings" && this.options.onProgress ? { onProgress, batchMs: 100 } : {};
    const { report } = await runJob(this.engine, spec, dataset, { ...this.plan.limits, signal, ...watched });
    signal?.throwIfAborted();
    return report;
  }

  private keyOf(trial: Trial, { method, model }: Entrant): string {
    const usesModel = this.catalogue.methods.find(({ name }) => name === method)?.usesModel;
    const settings = { ...this.plan.settings, method, model: usesModel ? model : "", seed: trial.seed };
    return trial.key + JSON.stringify(method === RANDOM ? RANDOM : [settings, this.plan.limits]);
  }

  private async ranking(trial: Trial, { method, model }: Entrant): Promise<Ranking> {
    const keyOf = (method: string) => this.keyOf(trial, { method, model });
    if (!this.memory.get(keyOf(method))) {
      const passOf = (method: string) => this.catalogue.methods.find(({ name }) => name === method)?.pass;
      const methods = this.plan.methods.filter((other) => passOf(other) === passOf(method));
      const settings = { ...this.plan.settings, model, seed: trial.seed };
      const rankings = await this.job({ kind: "rankings", settings, methods }, trial);
      for (const [index, method] of methods.entries()) this.memory.set(keyOf(method), rankings[index]);
    }
    return this.memory.get(keyOf(method)) as Ranking;
  }

  private async outcome(
    trial: Trial,
    entrant: Entrant,
    { measure, target }: Measure,
    values?: number[],
  ): Promise<Outcome> {
    if (measure === "precision" || measure === "found") {
      return (await this.engine.ask("detection", values && Float64Array.from(values), trial.flipped))[measure];
    }
    const key = `${this.keyOf(trial, entrant)} ${measure} ${target}`;
    const design = { values, lowestFirst: measure === "lowest", model: target ?? "", seed: trial.seed };
    if (!this.memory.get(key)) this.memory.set(key, await this.job({ kind: "removal", design }, trial));
    return this.memory.get(key) as Outcome;
  }

  /** Entrants are compared on the same seeds: those that all have finished, or else the first. */
  private async summarise(sizes: Sizes): Promise<void> {
    const seeds = Math.floor(this.steps / this.entrants.length);
    const entrants = this.entrants.slice(0, this.steps);
    const board = async (measure: Measure, index: number): Promise<Board> => {
      const outcomes = entrants.map((_, place) => this.outcomes[index]?.[place]?.slice(0, seeds || 1) ?? []);
      return { ...measure, entrants, ...(await this.engine.ask("standings", outcomes, measure.measure !== "lowest")) };
    };
    const boards = await Promise.all(this.measures.map(board));
    this.options.signal?.throwIfAborted();
    this.latest = { ...this.latest, boards, seeds, sizes, warnings: [...this.warnings] };
    this.announce(0);
  }

  private announce(partOfStep: number): void {
    const progress = (this.steps + partOfStep) / (this.entrants.length * this.plan.repeats);
    this.latest = { ...this.latest, progress };
    this.options.onProgress?.(this.latest);
  }
}

type Trial = PreparedTrial & { seed: number; key: string };

export async function compare(
  engine: Engine,
  dataset: Uint8Array,
  plan: Plan,
  options: Options = {},
): Promise<Comparison> {
  return new Experiment(engine, await engine.ask("catalogue"), plan, options).run(dataset);
}
