// The package's whole public API. The command line prints the same results with --format json.

/** A file's content: its bytes, or the text of a CSV, JSON or ARFF file. */
export type TableFile = string | Uint8Array;

/** A column's name, or its number from 1. */
export type Column = string | number;

/** These are the command line's flags for reading a table. */
export interface ReadOptions {
  label?: Column;
  /** Says which rows belong together, such as a patient's. They stay on one side of every split. */
  group?: Column;
  /** Names each row in results. */
  id?: Column;
  /** Says who supplied each row. */
  source?: Column;
  ignore?: Column[];
  number?: Column[];
  category?: Column[];
  /** Columns of sentences, and of lists of numbers. */
  text?: Column[];
  vector?: Column[];
  /** Cuts a label that is a measurement into this many classes. */
  bands?: number;
  /** Columns in which every spelling is a value of its own, and only a blank is missing. */
  literal?: Column[];
  /** Of text files that are given as bytes, such as "windows-1251". */
  encoding?: string;
  sheet?: string | number;
  /** The line that holds the column names; 0 for none. */
  headerRow?: number;
  decimal?: "point" | "comma";
}

export interface Progress {
  /** From 0 to 1, if it is known. */
  share?: number;
  seconds: number;
  secondsLeft?: number;
}

export interface StudyOptions extends ReadOptions {
  /** Trusted rows with the same columns. */
  dev?: TableFile;
  /** For a zip of pictures: model.safetensors of timm/resnet18.a1_in1k. */
  weights?: Uint8Array;
  /** Use a stratified sample of this many rows. */
  sample?: number;
  /** logistic (the default), knn, svm or boosting. */
  model?: string;
  /** accuracy (the default), or balanced, under which every class weighs the same. */
  score?: string;
  seed?: number;
  workers?: number;
  /** Called a few times a second during a long run. */
  onProgress?(progress: Progress): void;
  /** Aborting rejects the promise. */
  signal?: AbortSignal;
}

export interface ReviewOptions extends StudyOptions {
  /** Rows on which `model` is scored before and after following the advice. */
  test?: TableFile;
  /** Your own model's out-of-sample chances: a column for each class, and a line for each row. */
  chances?: TableFile;
  /** Gives only the rows that have this label. */
  class?: string;
}

export interface SourcesOptions extends StudyOptions {
  source: Column;
  /** Orders to sample, for more than 12 sources; 500 by default. */
  rounds?: number;
  /** How many ways to halve a table that has no `dev`. */
  splits?: number;
  /** Split among the sources as `pay`. */
  budget?: number;
}

export interface ValueOptions extends StudyOptions {
  /** cs (the default), tmc, beta, loo, banzhaf, knn-shapley or oob. */
  method?: string;
  /** 500 by default. */
  rounds?: number | "exact" | "until-stable";
  /** How many ways to halve a table that has no `dev`. By default, one for every 20 rounds. */
  splits?: number;
  environment?: "canonical" | "by-size";
  /** Caps on a run: `maxRounds` implies "until-stable", and `timeLimit` is in seconds. */
  maxRounds?: number;
  timeLimit?: number;
  base?: number;
  truncation?: number;
  alpha?: number;
  beta?: number;
}

export interface CompareOptions extends Omit<ValueOptions, "method" | "splits"> {
  task: "removal" | "noise" | "transfer";
  methods?: string[];
  test?: TableFile;
  /** The classifiers that transfer retrains. */
  target?: string[];
  repeats?: number;
  noise?: number;
  trainRows?: number;
  lowestFirst?: boolean;
}

export interface ValueRow {
  /** From 1, in the file's order. */
  row: number;
  id?: string;
  label: string | null;
  value: number | null;
  stderr: number | null;
  /** How far the value is from the median of its class, in mean absolute deviations. */
  relative: number | null;
  /** These four come with the method cs. */
  raw?: number | null;
  deltaIn?: number | null;
  deltaOut?: number | null;
  deltaByClass?: Record<string, number> | null;
}

export interface ValueResult {
  rows: ValueRow[];
  warnings: string[];
  /** What it takes to repeat the run. */
  settings: {
    method: string;
    model: string;
    score: string;
    mode: "rounds" | "exact" | "until-stable";
    rounds: number;
    /** Null if the table was not split. */
    splits: number | null;
    environment: "canonical" | "by-size";
    base: number;
    truncation: number;
    alpha: number;
    beta: number;
    seed: number;
  };
  /** The estimated Spearman correlation with a run from another seed. */
  agreement: number | null;
}

export interface ReviewedRow {
  row: number;
  id?: string;
  label: string | null;
  /** The estimated chance that the label is wrong. */
  suspicion: number | null;
  /** The class that the evidence favours, which may be the given one. */
  suggested: string | null;
  advice: "keep" | "check" | "relabel" | "drop" | null;
  /** 1 is the most suspect. */
  rank: number | null;
  /** Each part's chance for the given label, by the part's name. */
  support: Record<string, number> | null;
}

export interface WrongLabels {
  rows: number;
  likelyWrong: number | null;
  /** The commonest: about `rows` rows of the class `truth` are labelled `given`. */
  mistake: { given: string; truth: string; rows: number } | null;
}

export interface ReviewResult {
  rows: ReviewedRow[];
  warnings: string[];
  /** Roughly how many of the whole file's labels are wrong; null where the columns do not predict the label. */
  likelyWrong: number | null;
  /** Its 95% range. */
  wrongRange: [number, number] | null;
  /** By the label as given. */
  byClass: Record<string, WrongLabels>;
  bySource?: Record<string, WrongLabels>;
  /** How many labels following every relabel and drop should fix, break and leave wrong. */
  outlook: { fixed: number; broken: number; wrongLeft: number };
  /** Sets of rows that are alike, or nearly so. */
  twins: number[][];
  /** With `test`: the score before and after following the advice, and the 95% interval of the change. */
  effect?: { before: number; after: number; low: number; high: number };
  parts: { name: string; title: string; meaning: string; weight: number }[];
  seed: number;
}

export interface SourcesResult {
  sources: {
    name: string;
    rows: number;
    value: number;
    stderr: number | null;
    /** Its gain over guessing, with no other source. */
    alone: number;
    /** The score of all the sources, less the score without this one. */
    without: number;
    deltaByClass: Record<string, number>;
    pay?: number;
  }[];
  /** The scores of no source and of all. The values sum to their difference. */
  guessing: number;
  total: number;
  warnings: string[];
  /** `rounds` is 0 if every set of sources was fitted. */
  settings: { model: string; score: string; rounds: number; splits: number | null; seed: number };
}

export interface GrowthResult {
  /** Numbers of training rows, the score at each, and its 95% interval. */
  sizes: number[];
  curve: number[];
  low: number[];
  high: number[];
  /** The score with a tenth of one class's rows, two tenths and so on, and all the rows of the others. */
  byClass: Record<string, number[]>;
  warnings: string[];
}

export interface InspectResult {
  rows: number;
  columns: { name: string; role: string; missing: number; reason: string }[];
  classes: Record<string, number>;
  warnings: string[];
}

export interface CompareResult {
  results: {
    method: string;
    model: string | null;
    target: string | null;
    score: number;
    spread: number | null;
    x: number[];
    curve: number[];
  }[];
  sizes: { train: number; dev: number; test: number };
  warnings: string[];
}

export interface GameResult {
  /** `exact` is a fraction such as "7/6"; `value` is null if that is too large for a number. */
  players: { name: string; value: number | null; exact: string }[];
}

/** Exact Shapley values. Each key is a coalition, its members joined by "+"; "" is the empty one. */
export function game(worths: Record<string, number | string>): Promise<GameResult>;

/** What each row of a table is worth. Input that cannot be used rejects with an error named "Refusal". */
export function value(table: TableFile, options?: ValueOptions): Promise<ValueResult>;

/** How suspect each row's label is. */
export function review(table: TableFile, options?: ReviewOptions): Promise<ReviewResult>;

/** What each vendor, site or batch is worth. */
export function sources(table: TableFile, options: SourcesOptions): Promise<SourcesResult>;

/** Whether more rows would help, and of which class. */
export function growth(table: TableFile, options?: StudyOptions): Promise<GrowthResult>;

/** How a table is read: its rows, classes and each column's role. */
export function inspect(table: TableFile, options?: ReadOptions & Pick<StudyOptions, "signal">): Promise<InspectResult>;

/** How good each method's values are, beside a random order. */
export function compare(table: TableFile, options: CompareOptions): Promise<CompareResult>;
