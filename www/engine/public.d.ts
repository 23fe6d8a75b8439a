// The package's whole public API. The command line prints the same results with --format json.

/** A file's content: CSV, TSV, ARFF or xlsx as bytes, or any of the first three as text. */
export type TableFile = string | Uint8Array;

export interface ReviewOptions {
  /** Trusted rows with the same columns. */
  dev?: TableFile;
  /** A column's name, or its number from 1. */
  label?: string | number;
  /** The column that says which rows belong together, such as a patient's. They stay on one side of every split. */
  group?: string | number;
  /** accuracy (the default), or balanced, under which every class weighs the same. */
  score?: string;
  seed?: number;
  workers?: number;
  /** Aborting rejects the promise. */
  signal?: AbortSignal;
}

export interface ValueOptions extends ReviewOptions {
  /** cs (the default), tmc, beta, loo, banzhaf, knn-shapley or oob. */
  method?: string;
  /** logistic (the default), knn, svm or boosting. */
  model?: string;
  /** 500 by default. */
  rounds?: number | "exact" | "until-stable";
  /** How many ways to halve a table that has no `dev`. By default, one for every 20 rounds. */
  splits?: number;
  environment?: "canonical" | "by-size";
}

export interface ValueRow {
  /** From 1, in the file's order. */
  row: number;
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
  label: string | null;
  /** The estimated chance that the label is wrong. */
  suspicion: number | null;
  /** The class that the evidence favours, which may be the given one. */
  suggested: string | null;
  /** 1 is the most suspect. */
  rank: number | null;
  /** Each part's chance for the given label, by the part's name. */
  support: Record<string, number> | null;
}

export interface ReviewResult {
  rows: ReviewedRow[];
  warnings: string[];
  /** Roughly how many of the whole file's labels are wrong; null where the columns do not predict the label. */
  likelyWrong: number | null;
  parts: { name: string; title: string; meaning: string; weight: number }[];
  seed: number;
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
