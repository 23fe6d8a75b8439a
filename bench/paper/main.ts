// npm run paper -- DATA_FOLDER [PART...] prints Markdown tables, and draws plots in .cache/paper. Tables 1 and 2
// also go there as the file that the Compare page shows.
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Board, Experiment } from "../../www/engine/protocol.ts";
import { runStudy } from "../../www/engine/run.ts";
import { type Figures, METHODS, PUBLISHED } from "../../www/pages/compare/published.ts";
import { paperSize } from "../splits.ts";
import {
  DIST,
  dataFolder,
  datasetFrom,
  markdown,
  partsOf,
  requestOf,
  secondsOf,
  start,
  withEngine,
} from "../support.ts";
import { Journal } from "./journal.ts";
import { plot } from "./plot.ts";

const HOME = ".cache/paper";
const SEEDS = 3;
const ROUNDS = 500;
const AUTHORS = "diabetes-authors-split";
const SETS = ["cifar10", "covertype", "cpu", "diabetes", "fmnist", "mnist2", "mnist10", "phoneme"];

interface Table {
  task: Experiment;
  model: string;
  sets: string[];
}

const both = (model: string, sets: string[]): Table[] => [
  { task: "removal", model, sets },
  { task: "noise", model, sets },
];

const PARTS: Record<string, Table[]> = {
  tables: [...both("logistic", SETS), ...both("svm", SETS)],
  transfer: [{ task: "transfer", model: "logistic", sets: SETS }],
  knn: both("knn", SETS),
  boosting: both("boosting", ["diabetes"]),
  authors: [...both("logistic", [AUTHORS]), ...both("svm", [AUTHORS])],
};

function runSet(data: string, { task, model }: Table, set: string): Promise<Board> {
  return withEngine(undefined, async (engine) => {
    const part = (name: string) => join(data, set, `${name}.csv`);
    const files =
      set === AUTHORS
        ? { train: part("train"), dev: part("dev"), test: part("test") }
        : { train: join(data, `${set}.csv`) };
    const dataset = await datasetFrom(engine, files);
    // Steps from other data or another build of the core are never reused.
    const core = readFileSync(join(DIST, "site/shapley_core_bg.wasm"));
    const digest = createHash("sha256").update(core).update(dataset).digest("hex").slice(0, 12);
    const design = { task, methods: METHODS, repeats: SEEDS, trainRows: paperSize(set) };
    const request = requestOf("compare", {
      ...design,
      model,
      environment: "by-size",
      wholeOrders: true,
      rounds: ROUNDS,
    });
    const notes = new Journal(join(HOME, `${set}-${digest}.txt`));
    const { boards, warnings } = (await runStudy(engine, request, dataset, { notes })).result;
    for (const warning of warnings) console.error(`  ${warning}`);
    return boards[0] as Board;
  });
}

function line({ task, model }: Table, [set, { rows, winner, verdict }]: [string, Board]): string[] {
  const published = PUBLISHED[task]?.[model]?.[set === AUTHORS ? "diabetes" : set];
  const cells = rows.map(({ score, spread }, place) => {
    const ours = `${score.toFixed(3)} ± ${spread?.toFixed(3)}`;
    const theirs = published?.[place]?.toFixed(3);
    return `${place === winner ? `**${ours}**` : ours}${theirs ? ` (${theirs})` : ""}`;
  });
  return [set, ...cells, verdict?.code === "clear" ? "yes" : "no"];
}

const reproduced: Record<string, Figures> = {};

function record({ task, model }: Table, boards: [string, Board][]): void {
  const scores = ({ rows }: Board) => rows.slice(0, METHODS.length).map(({ score }) => Number(score.toFixed(3)));
  reproduced[task] = {
    ...reproduced[task],
    [model]: Object.fromEntries(boards.map(([set, board]) => [set, scores(board)])),
  };
  writeFileSync(join(HOME, "reproduced.json"), JSON.stringify(reproduced));
}

async function runTable(data: string, setting: Table): Promise<void> {
  const { task, model, sets } = setting;
  const boards: [string, Board][] = [];
  for (const set of sets) {
    const seconds = await secondsOf(async () => boards.push([set, await runSet(data, setting, set)]));
    console.error(`${task}, ${model}, ${set}: ${seconds.toFixed(0)} s`);
  }
  const text = markdown(
    ["Set", ...METHODS, "random", "Clear lead"],
    boards.map((board) => line(setting, board)),
  );
  console.log(`\n### ${task}, ${model}\n\n${text}`);
  if (PARTS.tables?.includes(setting)) record(setting, boards);
  if (task === "noise" || sets !== SETS) return;
  const title = `Test accuracy of ${task === "transfer" ? "mlp" : model}, removing the highest ${model} values first`;
  writeFileSync(join(HOME, `${task}-${model}.svg`), plot(title, boards));
}

async function main([folder = "", ...chosen]: string[]): Promise<void> {
  const data = dataFolder(folder);
  mkdirSync(HOME, { recursive: true });
  for (const [name, tables] of partsOf(PARTS, chosen)) {
    console.log(`\n## ${name}`);
    const seconds = await secondsOf(async () => {
      for (const setting of tables) await runTable(data, setting);
    });
    console.log(`\nThis part took ${(seconds / 60).toFixed(1)} minutes, not counting steps that were finished before.`);
  }
}

start(main);
