// Written by the build from src/options/table.rs and the core's result types. Do not edit it.
// Input that cannot be used rejects with an error named "Refusal", whose `remedies` are a list of Remedy.

/** Exact Shapley values. Each key is a coalition, its members joined by "+"; "" is the empty one. */
export function game(worths: Record<string, number | string>): Promise<GameResult>;

/** How a table is read: its rows, classes and each column's role. */
export function inspect(table: TableFile, options?: ReadOptions & CallOptions): Promise<InspectResult>;

/** What each row of a table is worth. */
export function value(table: TableFile, options?: ValueOptions): Promise<ValueResult>;

/** How suspect each row's label is. */
export function review(table: TableFile, options?: ReviewOptions): Promise<ReviewResult>;

/** What each vendor, site or batch is worth. */
export function sources(table: TableFile, options?: SourcesOptions): Promise<SourcesResult>;

/** Whether more rows would help, and of which class. */
export function growth(table: TableFile, options?: StudyOptions): Promise<GrowthResult>;

/** Whether dropping the lowest-valued rows helps, and which to drop. */
export function prune(table: TableFile, options?: PruneOptions): Promise<PruneResult>;

/** How good each method's values are, beside a random order. */
export function compare(table: TableFile, options: CompareOptions): Promise<CompareResult>;

/** How each column, or each word, moves the model's prediction for a row. */
export function shap(table: TableFile, options?: ShapOptions): Promise<ShapResult>;

/** Which training rows push a prediction towards the right label, and which away. */
export function explain(table: TableFile, options?: ExplainOptions): Promise<ExplainResult>;

/** A file's content: its bytes, or the text of a CSV, JSON or ARFF file. */
export type TableFile = string | Uint8Array;

/** A column's name, or its number from 1. */
export type Column = string | number;

export interface Progress {
  /** From 0 to 1, if it is known. */
  share?: number;
  seconds: number;
  secondsLeft?: number;
}

export interface CallOptions {
  /** Called a few times a second during a long run. If it throws, the promise rejects. */
  onProgress?(progress: Progress): void;
  /** Aborting rejects the promise. */
  signal?: AbortSignal;
}

export interface ReadOptions {
  /** The column to predict. */
  label?: Column;
  /** A workbook's sheet, by name or number from 1. */
  sheet?: Column;
  /** The line that holds the column names; 0 for none. */
  headerRow?: number;
  /** The decimal mark, which settles numbers such as 1,234. */
  decimal?: "point" | "comma";
  /** The encoding of text files, such as windows-1251 or shift_jis. */
  encoding?: string;
  /** The quotation marks that enclose cells in a text file. */
  quotes?: "double" | "single" | "none";
  /** A label that marks a row as having none, such as -1. */
  unlabelled?: string;
  /** Cuts a label that is a number into this many classes of about equal size. */
  bands?: number;
  /** Columns to read as numbers. For the label, that makes whole numbers a numeric target, not classes. */
  number?: Column[];
  /** Columns to read as categories. */
  category?: Column[];
  /** Columns to read as sentences. */
  text?: Column[];
  /** Columns to read as lists of numbers. */
  vector?: Column[];
  /** Columns to leave out. */
  ignore?: Column[];
  /** Columns in which every spelling is a value of its own, and only a blank is missing. */
  literal?: Column[];
  /** Columns whose stand-ins for blanks, such as -999, and wild numbers are real. */
  keepExtremes?: Column[];
  /** Rows that share this column's value, such as a patient's, stay on one side of every split. */
  group?: Column;
  /** The column that names each row in results. */
  id?: Column;
  /** The column that says who supplied each row. */
  source?: Column;
  /** Columns that each hold one annotator’s labels. Or, if the table has a line for each vote, the one that says who voted. */
  annotator?: Column[];
  /** Several people’s labels: columns row (or id), annotator and label, or a column for each annotator. */
  votes?: TableFile;
  /** For pictures: model.safetensors of timm/resnet18.a1_in1k. */
  weights?: TableFile;
}

export interface ValueOptions extends CallOptions {
  /** The column to predict. */
  label?: Column;
  /** A workbook's sheet, by name or number from 1. */
  sheet?: Column;
  /** The line that holds the column names; 0 for none. */
  headerRow?: number;
  /** The decimal mark, which settles numbers such as 1,234. */
  decimal?: "point" | "comma";
  /** The encoding of text files, such as windows-1251 or shift_jis. */
  encoding?: string;
  /** The quotation marks that enclose cells in a text file. */
  quotes?: "double" | "single" | "none";
  /** A label that marks a row as having none, such as -1. */
  unlabelled?: string;
  /** Cuts a label that is a number into this many classes of about equal size. */
  bands?: number;
  /** Columns to read as numbers. For the label, that makes whole numbers a numeric target, not classes. */
  number?: Column[];
  /** Columns to read as categories. */
  category?: Column[];
  /** Columns to read as sentences. */
  text?: Column[];
  /** Columns to read as lists of numbers. */
  vector?: Column[];
  /** Columns to leave out. */
  ignore?: Column[];
  /** Columns in which every spelling is a value of its own, and only a blank is missing. */
  literal?: Column[];
  /** Columns whose stand-ins for blanks, such as -999, and wild numbers are real. */
  keepExtremes?: Column[];
  /** Rows that share this column's value, such as a patient's, stay on one side of every split. */
  group?: Column;
  /** The column that names each row in results. */
  id?: Column;
  /** The column that says who supplied each row. */
  source?: Column;
  /** Columns that each hold one annotator’s labels. Or, if the table has a line for each vote, the one that says who voted. */
  annotator?: Column[];
  /** Trusted rows to score models on. Without them, parts of the table score each other. */
  dev?: TableFile;
  /** Rows that a person has checked: columns row (or id) and label, the right one. - means that no class fits, and ? that they cannot tell. */
  checked?: TableFile;
  /** Several people’s labels: columns row (or id), annotator and label, or a column for each annotator. */
  votes?: TableFile;
  /** Values the other rows against the spot checks, of which there must be 50 or more. */
  checkedDev?: boolean;
  /** For pictures: model.safetensors of timm/resnet18.a1_in1k. */
  weights?: TableFile;
  /** Keeps this share of the rows aside as test rows, when there is no test file. */
  holdOut?: number;
  /** Sets this share of the latest rows aside as dev rows, or as test rows if there is a dev file. */
  latest?: number;
  /** The column that says which rows are the latest. By default the first of dates, or else the file's order. */
  time?: Column;
  /** Uses a stratified sample of this many rows. */
  sample?: number;
  /** Draws another sample. */
  sampleSeed?: number;
  /** How to value the rows. For a numeric target, the default is tmc. The default is "cs". */
  method?: string;
  /** The model. For a numeric target, the default is ridge. The default is "logistic". */
  model?: string;
  /** What a model earns on the dev rows. By default balanced if one class has 80% of the rows, mae for a numeric target, and else accuracy. */
  score?: string;
  /** Fits every subset, for up to 16 training rows. */
  exact?: boolean;
  /** Makes a round one whole order of arrival, as in the paper. The same error then takes longer. */
  wholeOrders?: boolean;
  /** How many ways to halve a table that has no dev rows. By default, as many as the run needs. */
  splits?: number;
  /** How CS-Shapley draws the other classes' rows: each with probability ½, or by size, as its authors' code does. The default is "canonical". */
  environment?: "canonical" | "by-size";
  /** The c of a_in · c^a_out. A larger one gives the other classes more say. The default is 2.718281828459045. */
  base?: number;
  /** Ends a round once the score is this close to its last value; 0 for never. */
  truncation?: number;
  /** Beta Shapley's α. Above β, it favours small subsets. The default is 16. */
  alpha?: number;
  /** Beta Shapley's β. The default is 1. */
  beta?: number;
  /** The same seed gives the same numbers. */
  seed?: number;
  /** Runs this many rounds, settled or not. Exact values, such as those of up to 12 sources, need none. */
  rounds?: number | "exact" | "until-stable";
  /** Runs until a second run would agree on the ranking, which is the default. */
  untilStable?: boolean;
  /** Runs until the ranking is settled, but for this many rounds at most. */
  maxRounds?: number;
  /** Ends each valuation after this many seconds. With no other limit, one ends after about 300. */
  timeLimit?: number;
  /** How many threads to use. By default one a core, up to 8. */
  workers?: number;
}

export interface ReviewOptions extends CallOptions {
  /** The column to predict. */
  label?: Column;
  /** A workbook's sheet, by name or number from 1. */
  sheet?: Column;
  /** The line that holds the column names; 0 for none. */
  headerRow?: number;
  /** The decimal mark, which settles numbers such as 1,234. */
  decimal?: "point" | "comma";
  /** The encoding of text files, such as windows-1251 or shift_jis. */
  encoding?: string;
  /** The quotation marks that enclose cells in a text file. */
  quotes?: "double" | "single" | "none";
  /** A label that marks a row as having none, such as -1. */
  unlabelled?: string;
  /** Cuts a label that is a number into this many classes of about equal size. */
  bands?: number;
  /** Columns to read as numbers. For the label, that makes whole numbers a numeric target, not classes. */
  number?: Column[];
  /** Columns to read as categories. */
  category?: Column[];
  /** Columns to read as sentences. */
  text?: Column[];
  /** Columns to read as lists of numbers. */
  vector?: Column[];
  /** Columns to leave out. */
  ignore?: Column[];
  /** Columns in which every spelling is a value of its own, and only a blank is missing. */
  literal?: Column[];
  /** Columns whose stand-ins for blanks, such as -999, and wild numbers are real. */
  keepExtremes?: Column[];
  /** Rows that share this column's value, such as a patient's, stay on one side of every split. */
  group?: Column;
  /** The column that names each row in results. */
  id?: Column;
  /** The column that says who supplied each row. */
  source?: Column;
  /** Columns that each hold one annotator’s labels. Or, if the table has a line for each vote, the one that says who voted. */
  annotator?: Column[];
  /** Trusted rows to score models on. Without them, parts of the table score each other. */
  dev?: TableFile;
  /** Rows that are never valued or edited, to judge advice and methods by. */
  test?: TableFile;
  /** Your own model's out-of-sample probabilities: a column for each class, and a line for each row. */
  chances?: TableFile;
  /** Rows that a person has checked: columns row (or id) and label, the right one. - means that no class fits, and ? that they cannot tell. */
  checked?: TableFile;
  /** Several people’s labels: columns row (or id), annotator and label, or a column for each annotator. */
  votes?: TableFile;
  /** Values the other rows against the spot checks, of which there must be 50 or more. */
  checkedDev?: boolean;
  /** For pictures: model.safetensors of timm/resnet18.a1_in1k. */
  weights?: TableFile;
  /** Keeps this share of the rows aside as test rows, when there is no test file. */
  holdOut?: number;
  /** Sets this share of the latest rows aside as dev rows, or as test rows if there is a dev file. */
  latest?: number;
  /** The column that says which rows are the latest. By default the first of dates, or else the file's order. */
  time?: Column;
  /** Uses a stratified sample of this many rows. */
  sample?: number;
  /** Draws another sample. */
  sampleSeed?: number;
  /** The model. For a numeric target, the default is ridge. The default is "logistic". */
  model?: string;
  /** What a model earns on the dev rows. By default balanced if one class has 80% of the rows, mae for a numeric target, and else accuracy. */
  score?: string;
  /** The same seed gives the same numbers. */
  seed?: number;
  /** The class whose probability is explained. A review gives, and prune drops, only rows that have this label. */
  class?: string;
  /** How many threads to use. By default one a core, up to 8. */
  workers?: number;
}

export interface SourcesOptions extends CallOptions {
  /** The column to predict. */
  label?: Column;
  /** A workbook's sheet, by name or number from 1. */
  sheet?: Column;
  /** The line that holds the column names; 0 for none. */
  headerRow?: number;
  /** The decimal mark, which settles numbers such as 1,234. */
  decimal?: "point" | "comma";
  /** The encoding of text files, such as windows-1251 or shift_jis. */
  encoding?: string;
  /** The quotation marks that enclose cells in a text file. */
  quotes?: "double" | "single" | "none";
  /** A label that marks a row as having none, such as -1. */
  unlabelled?: string;
  /** Cuts a label that is a number into this many classes of about equal size. */
  bands?: number;
  /** Columns to read as numbers. For the label, that makes whole numbers a numeric target, not classes. */
  number?: Column[];
  /** Columns to read as categories. */
  category?: Column[];
  /** Columns to read as sentences. */
  text?: Column[];
  /** Columns to read as lists of numbers. */
  vector?: Column[];
  /** Columns to leave out. */
  ignore?: Column[];
  /** Columns in which every spelling is a value of its own, and only a blank is missing. */
  literal?: Column[];
  /** Columns whose stand-ins for blanks, such as -999, and wild numbers are real. */
  keepExtremes?: Column[];
  /** Rows that share this column's value, such as a patient's, stay on one side of every split. */
  group?: Column;
  /** The column that names each row in results. */
  id?: Column;
  /** The column that says who supplied each row. */
  source?: Column;
  /** Columns that each hold one annotator’s labels. Or, if the table has a line for each vote, the one that says who voted. */
  annotator?: Column[];
  /** Trusted rows to score models on. Without them, parts of the table score each other. */
  dev?: TableFile;
  /** Several people’s labels: columns row (or id), annotator and label, or a column for each annotator. */
  votes?: TableFile;
  /** For pictures: model.safetensors of timm/resnet18.a1_in1k. */
  weights?: TableFile;
  /** Keeps this share of the rows aside as test rows, when there is no test file. */
  holdOut?: number;
  /** Sets this share of the latest rows aside as dev rows, or as test rows if there is a dev file. */
  latest?: number;
  /** The column that says which rows are the latest. By default the first of dates, or else the file's order. */
  time?: Column;
  /** Uses a stratified sample of this many rows. */
  sample?: number;
  /** Draws another sample. */
  sampleSeed?: number;
  /** The model. For a numeric target, the default is ridge. The default is "logistic". */
  model?: string;
  /** What a model earns on the dev rows. By default balanced if one class has 80% of the rows, mae for a numeric target, and else accuracy. */
  score?: string;
  /** How many ways to halve a table that has no dev rows. By default, as many as the run needs. */
  splits?: number;
  /** The same seed gives the same numbers. */
  seed?: number;
  /** Runs this many rounds, settled or not. Exact values, such as those of up to 12 sources, need none. */
  rounds?: number | "exact" | "until-stable";
  /** Ends each valuation after this many seconds. With no other limit, one ends after about 300. */
  timeLimit?: number;
  /** An amount to split among the sources, by value. */
  budget?: number;
  /** How many threads to use. By default one a core, up to 8. */
  workers?: number;
}

export interface StudyOptions extends CallOptions {
  /** The column to predict. */
  label?: Column;
  /** A workbook's sheet, by name or number from 1. */
  sheet?: Column;
  /** The line that holds the column names; 0 for none. */
  headerRow?: number;
  /** The decimal mark, which settles numbers such as 1,234. */
  decimal?: "point" | "comma";
  /** The encoding of text files, such as windows-1251 or shift_jis. */
  encoding?: string;
  /** The quotation marks that enclose cells in a text file. */
  quotes?: "double" | "single" | "none";
  /** A label that marks a row as having none, such as -1. */
  unlabelled?: string;
  /** Cuts a label that is a number into this many classes of about equal size. */
  bands?: number;
  /** Columns to read as numbers. For the label, that makes whole numbers a numeric target, not classes. */
  number?: Column[];
  /** Columns to read as categories. */
  category?: Column[];
  /** Columns to read as sentences. */
  text?: Column[];
  /** Columns to read as lists of numbers. */
  vector?: Column[];
  /** Columns to leave out. */
  ignore?: Column[];
  /** Columns in which every spelling is a value of its own, and only a blank is missing. */
  literal?: Column[];
  /** Columns whose stand-ins for blanks, such as -999, and wild numbers are real. */
  keepExtremes?: Column[];
  /** Rows that share this column's value, such as a patient's, stay on one side of every split. */
  group?: Column;
  /** The column that names each row in results. */
  id?: Column;
  /** The column that says who supplied each row. */
  source?: Column;
  /** Columns that each hold one annotator’s labels. Or, if the table has a line for each vote, the one that says who voted. */
  annotator?: Column[];
  /** Trusted rows to score models on. Without them, parts of the table score each other. */
  dev?: TableFile;
  /** Several people’s labels: columns row (or id), annotator and label, or a column for each annotator. */
  votes?: TableFile;
  /** For pictures: model.safetensors of timm/resnet18.a1_in1k. */
  weights?: TableFile;
  /** Keeps this share of the rows aside as test rows, when there is no test file. */
  holdOut?: number;
  /** Sets this share of the latest rows aside as dev rows, or as test rows if there is a dev file. */
  latest?: number;
  /** The column that says which rows are the latest. By default the first of dates, or else the file's order. */
  time?: Column;
  /** Uses a stratified sample of this many rows. */
  sample?: number;
  /** Draws another sample. */
  sampleSeed?: number;
  /** The model. For a numeric target, the default is ridge. The default is "logistic". */
  model?: string;
  /** What a model earns on the dev rows. By default balanced if one class has 80% of the rows, mae for a numeric target, and else accuracy. */
  score?: string;
  /** The same seed gives the same numbers. */
  seed?: number;
  /** How many threads to use. By default one a core, up to 8. */
  workers?: number;
}

export interface PruneOptions extends CallOptions {
  /** The column to predict. */
  label?: Column;
  /** A workbook's sheet, by name or number from 1. */
  sheet?: Column;
  /** The line that holds the column names; 0 for none. */
  headerRow?: number;
  /** The decimal mark, which settles numbers such as 1,234. */
  decimal?: "point" | "comma";
  /** The encoding of text files, such as windows-1251 or shift_jis. */
  encoding?: string;
  /** The quotation marks that enclose cells in a text file. */
  quotes?: "double" | "single" | "none";
  /** A label that marks a row as having none, such as -1. */
  unlabelled?: string;
  /** Cuts a label that is a number into this many classes of about equal size. */
  bands?: number;
  /** Columns to read as numbers. For the label, that makes whole numbers a numeric target, not classes. */
  number?: Column[];
  /** Columns to read as categories. */
  category?: Column[];
  /** Columns to read as sentences. */
  text?: Column[];
  /** Columns to read as lists of numbers. */
  vector?: Column[];
  /** Columns to leave out. */
  ignore?: Column[];
  /** Columns in which every spelling is a value of its own, and only a blank is missing. */
  literal?: Column[];
  /** Columns whose stand-ins for blanks, such as -999, and wild numbers are real. */
  keepExtremes?: Column[];
  /** Rows that share this column's value, such as a patient's, stay on one side of every split. */
  group?: Column;
  /** The column that names each row in results. */
  id?: Column;
  /** The column that says who supplied each row. */
  source?: Column;
  /** Columns that each hold one annotator’s labels. Or, if the table has a line for each vote, the one that says who voted. */
  annotator?: Column[];
  /** Trusted rows to score models on. Without them, parts of the table score each other. */
  dev?: TableFile;
  /** Rows that are never valued or edited, to judge advice and methods by. */
  test?: TableFile;
  /** Several people’s labels: columns row (or id), annotator and label, or a column for each annotator. */
  votes?: TableFile;
  /** For pictures: model.safetensors of timm/resnet18.a1_in1k. */
  weights?: TableFile;
  /** Keeps this share of the rows aside as test rows, when there is no test file. */
  holdOut?: number;
  /** Sets this share of the latest rows aside as dev rows, or as test rows if there is a dev file. */
  latest?: number;
  /** The column that says which rows are the latest. By default the first of dates, or else the file's order. */
  time?: Column;
  /** Uses a stratified sample of this many rows. */
  sample?: number;
  /** Draws another sample. */
  sampleSeed?: number;
  /** How to value the rows. For a numeric target, the default is tmc. The default is "cs". */
  method?: string;
  /** The model. For a numeric target, the default is ridge. The default is "logistic". */
  model?: string;
  /** What a model earns on the dev rows. By default balanced if one class has 80% of the rows, mae for a numeric target, and else accuracy. */
  score?: string;
  /** Fits every subset, for up to 16 training rows. */
  exact?: boolean;
  /** Makes a round one whole order of arrival, as in the paper. The same error then takes longer. */
  wholeOrders?: boolean;
  /** How many ways to halve a table that has no dev rows. By default, as many as the run needs. */
  splits?: number;
  /** How CS-Shapley draws the other classes' rows: each with probability ½, or by size, as its authors' code does. The default is "canonical". */
  environment?: "canonical" | "by-size";
  /** The c of a_in · c^a_out. A larger one gives the other classes more say. The default is 2.718281828459045. */
  base?: number;
  /** Ends a round once the score is this close to its last value; 0 for never. */
  truncation?: number;
  /** Beta Shapley's α. Above β, it favours small subsets. The default is 16. */
  alpha?: number;
  /** Beta Shapley's β. The default is 1. */
  beta?: number;
  /** The same seed gives the same numbers. */
  seed?: number;
  /** Runs this many rounds, settled or not. Exact values, such as those of up to 12 sources, need none. */
  rounds?: number | "exact" | "until-stable";
  /** Runs until a second run would agree on the ranking, which is the default. */
  untilStable?: boolean;
  /** Runs until the ranking is settled, but for this many rounds at most. */
  maxRounds?: number;
  /** Ends each valuation after this many seconds. With no other limit, one ends after about 300. */
  timeLimit?: number;
  /** The rows to explain, which the model never trains on: of the dev file if there is one. For prune, rows to try without. */
  rows?: number | number[];
  /** Drops the rows of the chosen class that cost this class most, in place of the lowest-valued. */
  harming?: string;
  /** The classifier to retrain without the rows, if it is not the one that values them. */
  retrain?: string;
  /** The class whose probability is explained. A review gives, and prune drops, only rows that have this label. */
  class?: string;
  /** How many threads to use. By default one a core, up to 8. */
  workers?: number;
}

export interface CompareOptions extends CallOptions {
  /** The column to predict. */
  label?: Column;
  /** A workbook's sheet, by name or number from 1. */
  sheet?: Column;
  /** The line that holds the column names; 0 for none. */
  headerRow?: number;
  /** The decimal mark, which settles numbers such as 1,234. */
  decimal?: "point" | "comma";
  /** The encoding of text files, such as windows-1251 or shift_jis. */
  encoding?: string;
  /** The quotation marks that enclose cells in a text file. */
  quotes?: "double" | "single" | "none";
  /** A label that marks a row as having none, such as -1. */
  unlabelled?: string;
  /** Cuts a label that is a number into this many classes of about equal size. */
  bands?: number;
  /** Columns to read as numbers. For the label, that makes whole numbers a numeric target, not classes. */
  number?: Column[];
  /** Columns to read as categories. */
  category?: Column[];
  /** Columns to read as sentences. */
  text?: Column[];
  /** Columns to read as lists of numbers. */
  vector?: Column[];
  /** Columns to leave out. */
  ignore?: Column[];
  /** Columns in which every spelling is a value of its own, and only a blank is missing. */
  literal?: Column[];
  /** Columns whose stand-ins for blanks, such as -999, and wild numbers are real. */
  keepExtremes?: Column[];
  /** Rows that share this column's value, such as a patient's, stay on one side of every split. */
  group?: Column;
  /** The column that names each row in results. */
  id?: Column;
  /** The column that says who supplied each row. */
  source?: Column;
  /** Columns that each hold one annotator’s labels. Or, if the table has a line for each vote, the one that says who voted. */
  annotator?: Column[];
  /** Trusted rows to score models on. Without them, parts of the table score each other. */
  dev?: TableFile;
  /** Rows that are never valued or edited, to judge advice and methods by. */
  test?: TableFile;
  /** Several people’s labels: columns row (or id), annotator and label, or a column for each annotator. */
  votes?: TableFile;
  /** For pictures: model.safetensors of timm/resnet18.a1_in1k. */
  weights?: TableFile;
  /** Keeps this share of the rows aside as test rows, when there is no test file. */
  holdOut?: number;
  /** Sets this share of the latest rows aside as dev rows, or as test rows if there is a dev file. */
  latest?: number;
  /** The column that says which rows are the latest. By default the first of dates, or else the file's order. */
  time?: Column;
  /** Uses a stratified sample of this many rows. */
  sample?: number;
  /** Draws another sample. */
  sampleSeed?: number;
  /** The model. For a numeric target, the default is ridge. The default is "logistic". */
  model?: string;
  /** What a model earns on the dev rows. By default balanced if one class has 80% of the rows, mae for a numeric target, and else accuracy. */
  score?: string;
  /** Fits every subset, for up to 16 training rows. */
  exact?: boolean;
  /** Makes a round one whole order of arrival, as in the paper. The same error then takes longer. */
  wholeOrders?: boolean;
  /** How CS-Shapley draws the other classes' rows: each with probability ½, or by size, as its authors' code does. The default is "canonical". */
  environment?: "canonical" | "by-size";
  /** The c of a_in · c^a_out. A larger one gives the other classes more say. The default is 2.718281828459045. */
  base?: number;
  /** Ends a round once the score is this close to its last value; 0 for never. */
  truncation?: number;
  /** Beta Shapley's α. Above β, it favours small subsets. The default is 16. */
  alpha?: number;
  /** Beta Shapley's β. The default is 1. */
  beta?: number;
  /** The same seed gives the same numbers. */
  seed?: number;
  /** Runs this many rounds, settled or not. Exact values, such as those of up to 12 sources, need none. */
  rounds?: number | "exact" | "until-stable";
  /** Runs until a second run would agree on the ranking, which is the default. */
  untilStable?: boolean;
  /** Runs until the ranking is settled, but for this many rounds at most. */
  maxRounds?: number;
  /** Ends each valuation after this many seconds. With no other limit, one ends after about 300. */
  timeLimit?: number;
  /** The experiment. */
  task: "removal" | "noise" | "transfer";
  /** The methods to compare. A random order is always added. The default is ["cs","tmc","beta","loo"]. */
  methods?: string[];
  /** The classifiers that value in transfer, if there are to be several. */
  models?: string[];
  /** The classifiers that transfer retrains. The default is ["mlp"]. */
  target?: string[];
  /** How many seeds to average over. The default is 1. */
  repeats?: number;
  /** The share of labels that the noise experiment flips. The default is 0.2. */
  noise?: number;
  /** Training rows, and as many dev rows, of a split. By default a third of the table, up to 500. */
  trainRows?: number;
  /** Removes the lowest values first, as someone who cleans a table would. */
  lowestFirst?: boolean;
  /** How many threads to use. By default one a core, up to 8. */
  workers?: number;
}

export interface ShapOptions extends CallOptions {
  /** The column to predict. */
  label?: Column;
  /** A workbook's sheet, by name or number from 1. */
  sheet?: Column;
  /** The line that holds the column names; 0 for none. */
  headerRow?: number;
  /** The decimal mark, which settles numbers such as 1,234. */
  decimal?: "point" | "comma";
  /** The encoding of text files, such as windows-1251 or shift_jis. */
  encoding?: string;
  /** The quotation marks that enclose cells in a text file. */
  quotes?: "double" | "single" | "none";
  /** A label that marks a row as having none, such as -1. */
  unlabelled?: string;
  /** Cuts a label that is a number into this many classes of about equal size. */
  bands?: number;
  /** Columns to read as numbers. For the label, that makes whole numbers a numeric target, not classes. */
  number?: Column[];
  /** Columns to read as categories. */
  category?: Column[];
  /** Columns to read as sentences. */
  text?: Column[];
  /** Columns to read as lists of numbers. */
  vector?: Column[];
  /** Columns to leave out. */
  ignore?: Column[];
  /** Columns in which every spelling is a value of its own, and only a blank is missing. */
  literal?: Column[];
  /** Columns whose stand-ins for blanks, such as -999, and wild numbers are real. */
  keepExtremes?: Column[];
  /** Rows that share this column's value, such as a patient's, stay on one side of every split. */
  group?: Column;
  /** The column that names each row in results. */
  id?: Column;
  /** The column that says who supplied each row. */
  source?: Column;
  /** Columns that each hold one annotator’s labels. Or, if the table has a line for each vote, the one that says who voted. */
  annotator?: Column[];
  /** Trusted rows to score models on. Without them, parts of the table score each other. */
  dev?: TableFile;
  /** Several people’s labels: columns row (or id), annotator and label, or a column for each annotator. */
  votes?: TableFile;
  /** For pictures: model.safetensors of timm/resnet18.a1_in1k. */
  weights?: TableFile;
  /** Keeps this share of the rows aside as test rows, when there is no test file. */
  holdOut?: number;
  /** Sets this share of the latest rows aside as dev rows, or as test rows if there is a dev file. */
  latest?: number;
  /** The column that says which rows are the latest. By default the first of dates, or else the file's order. */
  time?: Column;
  /** Uses a stratified sample of this many rows. */
  sample?: number;
  /** Draws another sample. */
  sampleSeed?: number;
  /** The model. For a numeric target, the default is ridge. The default is "logistic". */
  model?: string;
  /** The same seed gives the same numbers. */
  seed?: number;
  /** The rows to explain, which the model never trains on: of the dev file if there is one. For prune, rows to try without. */
  rows?: number | number[];
  /** The class whose probability is explained. A review gives, and prune drops, only rows that have this label. */
  class?: string;
  /** How many threads to use. By default one a core, up to 8. */
  workers?: number;
}

export interface ExplainOptions extends CallOptions {
  /** The column to predict. */
  label?: Column;
  /** A workbook's sheet, by name or number from 1. */
  sheet?: Column;
  /** The line that holds the column names; 0 for none. */
  headerRow?: number;
  /** The decimal mark, which settles numbers such as 1,234. */
  decimal?: "point" | "comma";
  /** The encoding of text files, such as windows-1251 or shift_jis. */
  encoding?: string;
  /** The quotation marks that enclose cells in a text file. */
  quotes?: "double" | "single" | "none";
  /** A label that marks a row as having none, such as -1. */
  unlabelled?: string;
  /** Cuts a label that is a number into this many classes of about equal size. */
  bands?: number;
  /** Columns to read as numbers. For the label, that makes whole numbers a numeric target, not classes. */
  number?: Column[];
  /** Columns to read as categories. */
  category?: Column[];
  /** Columns to read as sentences. */
  text?: Column[];
  /** Columns to read as lists of numbers. */
  vector?: Column[];
  /** Columns to leave out. */
  ignore?: Column[];
  /** Columns in which every spelling is a value of its own, and only a blank is missing. */
  literal?: Column[];
  /** Columns whose stand-ins for blanks, such as -999, and wild numbers are real. */
  keepExtremes?: Column[];
  /** Rows that share this column's value, such as a patient's, stay on one side of every split. */
  group?: Column;
  /** The column that names each row in results. */
  id?: Column;
  /** The column that says who supplied each row. */
  source?: Column;
  /** Columns that each hold one annotator’s labels. Or, if the table has a line for each vote, the one that says who voted. */
  annotator?: Column[];
  /** Trusted rows to score models on. Without them, parts of the table score each other. */
  dev?: TableFile;
  /** Several people’s labels: columns row (or id), annotator and label, or a column for each annotator. */
  votes?: TableFile;
  /** For pictures: model.safetensors of timm/resnet18.a1_in1k. */
  weights?: TableFile;
  /** Keeps this share of the rows aside as test rows, when there is no test file. */
  holdOut?: number;
  /** Sets this share of the latest rows aside as dev rows, or as test rows if there is a dev file. */
  latest?: number;
  /** The column that says which rows are the latest. By default the first of dates, or else the file's order. */
  time?: Column;
  /** Uses a stratified sample of this many rows. */
  sample?: number;
  /** Draws another sample. */
  sampleSeed?: number;
  /** The model. For a numeric target, the default is ridge. The default is "logistic". */
  model?: string;
  /** Fits every subset, for up to 16 training rows. */
  exact?: boolean;
  /** The same seed gives the same numbers. */
  seed?: number;
  /** Runs this many rounds, settled or not. Exact values, such as those of up to 12 sources, need none. */
  rounds?: number | "exact" | "until-stable";
  /** Runs until a second run would agree on the ranking, which is the default. */
  untilStable?: boolean;
  /** Runs until the ranking is settled, but for this many rounds at most. */
  maxRounds?: number;
  /** Ends each valuation after this many seconds. With no other limit, one ends after about 300. */
  timeLimit?: number;
  /** The rows to explain, which the model never trains on: of the dev file if there is one. For prune, rows to try without. */
  rows?: number | number[];
  /** The class whose probability is explained. A review gives, and prune drops, only rows that have this label. */
  class?: string;
  /** How many threads to use. By default one a core, up to 8. */
  workers?: number;
}

export interface GameResult {
  players: GameValue[];
}

export interface InspectResult extends Remarks {
  rows: number;
  columns: ColumnSummary[];
  /** Empty if the label is a number. */
  classes: Record<string, number>;
}

export interface ValueResult extends Remarks {
  rows: ValueRow[];
  settings: RunSettings;
  /** The estimated Spearman correlation with a run from another seed. */
  agreement: number | null;
  stability: Stability;
  /** True if the ranking has not settled, so that values were drawn towards those of like rows. */
  isShrunk?: boolean;
  /** The score of the model trained on every row, and how each class fares under that model. */
  score: number;
  classes: ClassResult[];
  /** With the method cs, what each class's rows together do to each class's part of the score. */
  classMatrix?: Record<string, Record<string, number>>;
  /** Missing only in projects of earlier releases. */
  modelCheck?: ModelCheck;
  /** The model's mistakes by kind, from the commonest. */
  confusions?: Confusion[];
}

export interface ReviewResult extends Remarks {
  rows: ReviewedRow[];
  /**
   * Before any check, how many labels look wrong from the columns alone; null if they do not predict the label. After
   * spot checks, the estimate of how many were wrong as given.
   */
  likelyWrong: number | null;
  /** A 95% range for the number that were wrong, from the checks alone. With none, it runs from 0 to every row. */
  wrongRange: [number, number];
  checks: CheckFindings;
  /** True if classes that overlap would explain the labels as well as mistakes do. */
  overlapping: boolean;
  /** The wrong labels in each class, by the label as given. */
  byClass: Record<string, WrongLabels>;
  bySource?: Record<string, WrongLabels>;
  /** With votes: how far the consensus can be trusted, and each annotator’s record. */
  consensus?: ConsensusFindings;
  byAnnotator?: Record<string, Annotator>;
  /** What following every relabel and drop that is advised should do. */
  outlook: Outlook;
  /** Sets of rows that are alike, or nearly so. */
  twins: number[][];
  /** With test rows: what following the advice does to their score. */
  effect?: Effect;
  classes: string[];
  parts: EvidencePart[];
  seed: number;
}

export interface SourcesResult extends Remarks {
  sources: SourceValue[];
  /** True if they are annotators. A set of them is worth the score of the model that learns their majority labels. */
  areAnnotators?: boolean;
  /** The scores of no source and of all. The values sum to their difference. */
  guessing: number;
  total: number;
  settings: RunSettings;
  classes: string[];
  /** Each class's part of the total. */
  totalByClass: Record<string, number>;
  /** With three sources, the eight scores. Bit `i` of a score's place is set if source `i` is among those trained on. */
  worths: number[];
}

export interface GrowthResult extends LearningCurve, Remarks {
  /** The score with a tenth of one class's rows, two tenths and so on, and all the rows of the others. */
  byClass: Record<string, number[]>;
  /** Each class's name, and its curve in full. */
  classes: [string, LearningCurve][];
  draws: number;
}

export interface PruneResult extends Remarks {
  /** The shares of the rows that are dropped, from 0, and how many rows that is. */
  shares: number[];
  counts: number[];
  /** The score at each share, and that of dropping as many rows of each class at random. */
  curve: number[];
  random: number[];
  /** Bounds on the change from dropping none. Each holds for all the shares at once, 19 times in 20. */
  low: number[];
  high: number[];
  verdict: PruneVerdict;
  /** The numbers of the rows to drop. Empty unless that helps. */
  drop: number[];
  /** The numbers of the rows in the order in which they are dropped. */
  order: number[];
  /** What each share comes to, and the place of the one that the verdict speaks of. */
  steps: Verdict[];
  step: number;
  /** The classifier that was retrained. */
  retrained: string;
  settings: Required<Settings>;
}

export interface CompareResult extends Remarks {
  /** Under the experiment's own measure. */
  results: CompareRow[];
  sizes: Sizes;
  /** Seeds that every entrant has finished. */
  seeds: number;
  /** Under every measure. */
  boards: Board[];
}

export interface ShapResult extends Remarks {
  rows: ShapRow[];
  /** Each player's mean absolute value, the largest first. A word counts as 0 in a row that lacks it. */
  importance: Record<string, number>;
  players: ShapPlayers;
  /** The numbers of the table's rows that stand in for absent columns. */
  background: number[];
}

export interface ExplainResult extends Remarks {
  explained: Explained[];
  /** Every training row, in the table's order. The values sum to `output` less `empty`. */
  rows: TrainingRow[];
  /** The mean output for the explained rows: of a model that has learnt nothing, and of one that has learnt all. */
  empty: number;
  output: number;
  settings: RunSettings;
  /** The estimated Spearman correlation with a run from another seed. */
  agreement: number | null;
  stability: Stability;
}

export interface GameValue {
  name: string;
  /** Null if it is too large for a floating-point number. */
  value: number | null;
  /** A fraction, such as "7/6". */
  exact: string;
}

/** All that a result says in words. */
export interface Remarks {
  verdicts: Verdict[];
  notices: Notice[];
  /** The messages of the notices. */
  warnings: string[];
}

export interface ColumnSummary {
  name: string;
  role: Role;
  reason: string;
  /** Cells that are blank or marked as missing. Stray words among numbers are named in a notice instead. */
  missing: number;
}

/** A row that is not valued, for lack of a label or because it was dropped or held out, has nulls. */
export interface ValueRow {
  /** The row's number in the file, from 1. */
  row: number;
  id?: string;
  label: string | null;
  /**
   * With a numeric target: its third, which is "low", "middle" or "high" and stands in for a class, and what a model
   * that never saw the row predicts.
   */
  third?: string;
  predicted?: number;
  value: number | null;
  stderr: number | null;
  /** How far the value is from the median of its class, in mean absolute deviations. */
  relative: number | null;
  /** With the method cs, the value before its class was scaled. */
  raw: number | null;
  /** With cs, tmc and beta, the mean change in the score of the row's own class, of the others, and of each. */
  deltaIn: number | null;
  deltaOut: number | null;
  deltaByClass: Record<string, number> | null;
  /** The value's 95% interval. */
  interval: [number, number] | null;
  /** 1 is the most valuable. Rows of one value share a rank, and `ties` counts the others that do. */
  rank: number | null;
  ties: number | null;
  unusual: Unusual | null;
}

/** What it takes to repeat the run. `splits` is the number that were run, or null if the table was not split. */
export type RunSettings = { mode: Mode; rounds: number } & Required<Settings>;

export type Stability = "unknown" | "rough" | "nearly" | "settled" | "tied";

/** One class under the model trained on every row, as a mean where there are several such models. */
export interface ClassResult {
  name: string;
  /** Its rows that were valued, and the quartiles of their values. */
  rows: number;
  quartiles: [number, number, number];
  devRows: number;
  correct: number;
  recall: number | null;
  /** The class's share of the score, which is the most that `inside` can be. */
  share: number;
  /** a_in, a_out, and the worth a_in · c^a_out. */
  inside: number;
  outside: number;
  worth: number;
}

export interface ModelCheck {
  model: string;
  /** Of the model trained on every training row, on the dev rows. With none, it is cross-validated. */
  score: number;
  /** The score of always guessing the commonest class of those rows. For a number it is 0. */
  guessing: number;
  /** For each true class, how many of its rows were predicted as each class. A number has none. */
  confusion?: Record<string, Record<string, number>>;
  /** How many rows it was scored on, and in how many folds; 1 for dev rows. */
  rows: number;
  folds: number;
}

/** One kind of mistake: rows of the class `other` that the model takes for the class `own`. */
export interface Confusion {
  own: string;
  other: string;
  mistakes: number;
  /** The numbers of the training rows of `own` that cost `other` most, from the worst. Only cs finds them. */
  rows: number[];
  /** The five worst rows' share of all that the rows of `own` cost `other`. */
  worstShare: number;
  /** True if a few rows do half of that harm. */
  isFew: boolean;
  /** True while more rounds may well name other rows. */
  isProvisional?: boolean;
  message: string;
  /** How many rows are behind it, and what they have in common. */
  grounds: string;
}

/** A row that is not reviewed, for lack of a label or because it was dropped or held out, has nulls. */
export interface ReviewedRow {
  /** The row's number in the file, from 1. */
  row: number;
  id?: string;
  label: string | null;
  /** The estimated probability that the label is wrong. A check makes it 0 or 1. */
  suspicion: number | null;
  /**
   * The class that the evidence favours, which may be the given one. After a check it is the right one, if any fits.
   * For a numeric target it is a number.
   */
  suggested: string | number | null;
  /**
   * For a numeric target: the range that holds 95% of the right numbers of such rows, and a slip that would explain
   * this one, such as "ten times too large".
   */
  suggestedRange?: [number, number];
  slip?: string;
  advice: Advice | null;
  /** 1 is the most suspect of the unchecked rows, or with votes the least sure of its consensus. Checked rows come last. */
  rank: number | null;
  /** By the name of each part: its probability of the given label, and the class that it favours. */
  support: Record<string, number> | null;
  favours: Record<string, string> | null;
  /** The likeliest class other than the given one, and the probability that it is the true one. */
  alternative: string | null;
  alternativeProbability: number | null;
  /** True if the label is probably wrong, but its class is too rare to risk. */
  guarded: boolean | null;
  /** The row's place, from 1, in the random order for spot checks. */
  spot: number | null;
  /** True if a person has checked it. */
  checked: boolean | null;
  /**
   * For a row that has votes: its likeliest class given them and its columns, the probability of that, and how many
   * votes each class got. A check overrules the votes.
   */
  consensus?: string;
  confidence?: number;
  votes?: Record<string, number>;
}

export interface CheckFindings {
  /** Every check, and the spot checks among them. */
  all: CheckCounts;
  spot: CheckCounts;
  /** How many more spot checks should halve the range; null if there is none yet, or if no number can. */
  toHalve: number | null;
  /**
   * How many wrong labels the next 20 rows of the queue should hold, and how many all the unchecked rows. With votes,
   * the first counts mistakes of the consensus.
   */
  nextFound: number;
  left: number;
  /** The mistakes that the checks found again and again, the commonest first. */
  patterns: MistakePattern[];
  /** True if most of the checked rows that looked wrong were right. No unchecked row is then advised to change. */
  refuteAdvice: boolean;
  /** True if there are enough spot checks to serve as dev rows, and nothing else stands in the way. */
  canBeDev: boolean;
  /** Whether values against the spot checks joined the evidence; null unless they were measured. */
  valuesJoined: boolean | null;
}

export interface WrongLabels {
  rows: number;
  likelyWrong: number | null;
  /** The commonest, if it comes to a row: about `rows` rows of the class `truth` are labelled `given`. */
  mistake: Mistake | null;
}

export interface ConsensusFindings {
  /** How many of the reviewed rows have votes, and for how many the consensus is not the label as given. */
  rows: number;
  changed: number;
  /** How many of them look wrong, by their confidence. */
  doubtful: number;
  /** How the consensus from before any check fared in the spot checks, and a 95% range for its wrong labels. */
  spot: CheckCounts;
  wrongRange: [number, number];
}

export interface Annotator {
  votes: number;
  /** The share of their votes that should be right, and its 95% interval; null with fewer than 10 votes. */
  accuracy: number | null;
  interval: [number, number] | null;
  /** Their commonest mistake. */
  confusion: Mistake | null;
}

/** How many labels some decisions should fix, break and leave wrong. */
export interface Outlook {
  fixed: number;
  broken: number;
  wrongLeft: number;
}

export interface Effect {
  /** How many test rows it is measured on. */
  rows: number;
  /** Their score. */
  before: number;
  after: number;
  change: number;
  /** The change's 95% interval, from the rows on which the two models differ. */
  low: number;
  high: number;
}

/** One of the models whose evidence a review weighs. */
export interface EvidencePart {
  name: string;
  title: string;
  meaning: string;
  /** The weights sum to 1. */
  weight: number;
}

export interface SourceValue {
  name: string;
  /** For an annotator, their votes. */
  rows: number;
  value: number;
  stderr: number | null;
  /** Its gain over guessing, with no other source. */
  alone: number;
  /** The score of all the sources, less the score without this one. */
  without: number;
  deltaByClass: Record<string, number>;
  /** Its part of `budget`. */
  pay?: number;
  /** The value's 95% interval. */
  interval: [number, number] | null;
  usefulness: Usefulness;
  /** The other source that makes this one spare, if one alone does. */
  partner: string | null;
  /** The source whose rows it seems to have copied. */
  copyOf: string | null;
}

/** Its intervals are at 95%, for the luck of the draws and of the dev rows. */
export interface LearningCurve {
  /** Numbers of the rows that grow, the score at each, and its interval. */
  sizes: number[];
  curve: number[];
  low: number[];
  high: number[];
  /** The gain from doubling the rows that grow, in a table of half the size. */
  gain: Interval;
}

export type PruneVerdict = "helps" | "harms" | "cannot-tell";

/** What a result comes to, in words. */
export interface Verdict {
  /** The question that it answers, such as "ranking". */
  topic: string;
  /** The answer, such as "settled". */
  code: string;
  message: string;
  /** The evidence for the message; empty if it needs none. */
  grounds: string;
  subjects: string[];
}

/** What is valued, and how a round is sampled. */
export interface Settings {
  /** How to value the rows. For a numeric target, the default is tmc. */
  method?: string;
  /** The model. For a numeric target, the default is ridge. */
  model?: string;
  /** What a model earns on the dev rows. By default balanced if one class has 80% of the rows, mae for a numeric target, and else accuracy. */
  score?: string | null;
  /** Fits every subset, for up to 16 training rows. */
  exact?: boolean;
  /** Makes a round one whole order of arrival, as in the paper. The same error then takes longer. */
  wholeOrders?: boolean;
  /** How many ways to halve a table that has no dev rows. By default, as many as the run needs. */
  splits?: number | null;
  /** How CS-Shapley draws the other classes' rows: each with probability ½, or by size, as its authors' code does. */
  environment?: Environment;
  /** The c of a_in · c^a_out. A larger one gives the other classes more say. */
  base?: number;
  /** Ends a round once the score is this close to its last value; 0 for never. */
  truncation?: number;
  /** Beta Shapley's α. Above β, it favours small subsets. */
  alpha?: number;
  /** Beta Shapley's β. */
  beta?: number;
  /** The same seed gives the same numbers. */
  seed?: number;
}

export interface CompareRow extends Entrant, Standing {
  /** The classifier that is retrained. */
  target: string | null;
}

export interface Sizes {
  train: number;
  /** 0 when two halves of the training rows score each other. */
  dev: number;
  test: number;
}

/** One chart's worth of results. */
export interface Board {
  measure: Measure;
  target: string | null;
  rows: CompareRow[];
  /** The place of the best row, and by how much it leads. */
  winner: number | null;
  verdict: Verdict | null;
}

export interface ShapRow {
  /** The row's number in its file, from 1. */
  row: number;
  class: string;
  /**
   * The model's mean probability of the class over the background, and for this row. For svm, they are margins,
   * and for a numeric target, predicted numbers.
   */
  base: number;
  prediction: number;
  /** They sum to `prediction` less `base`. */
  values: Record<string, number>;
  /** Null if the values are exact. */
  stderr: Record<string, number> | null;
}

/** Who shares a prediction in SHAP's game. */
export type ShapPlayers = "columns" | "words";

/** What the model makes of one row. */
export interface Explained {
  /** The row's number in its file, from 1. */
  row: number;
  label: string | null;
  /** A class, or a number if the target is one. */
  predicted: string | number;
  /**
   * The class that is explained, and the model's probability of it. For svm, that is its margin. For a numeric target,
   * they are the column's name and the predicted number.
   */
  class: string;
  output: number;
}

export interface TrainingRow {
  /** The row's number in the table, from 1. */
  row: number;
  id?: string;
  label: string;
  /** Above 0 if the row pushes the model towards the explained class. */
  value: number;
  stderr: number | null;
}

/** Something that a user should know before trusting a result. */
export interface Notice {
  /** The kind of notice, such as "rare-class". */
  code: string;
  message: string;
  /** The columns, classes, sources or files that it is about. */
  subjects: string[];
  remedy: Remedy | null;
}

export type Role = "label" | "number" | "category" | "text" | "vector" | "picture" | "group" | "id" | "source" | "annotator" | "ignored";

/** The value's whole interval is far from the median of the row's class. */
export type Unusual = "low" | "high";

export type Mode = "rounds" | "exact" | "until-stable";

export type Advice = "keep" | "check" | "relabel" | "drop";

/** How some checks came out. */
export interface CheckCounts {
  rows: number;
  /** Those whose label was wrong, and those on which the person could not tell. */
  wrong: number;
  unsure: number;
}

/** Of `checked` rows labelled `given`, `rows` were of the class `truth`. */
export interface MistakePattern {
  given: string;
  truth: string;
  checked: number;
  rows: number;
}

export interface Mistake {
  given: string;
  truth: string;
  rows: number;
}

/** What is lost without a source. A repeated one has another's rows, and is missed only for doubling their weight. */
export type Usefulness = "needed" | "spare" | "repeated" | "harmful" | "unknown";

export interface Interval {
  mean: number;
  low: number;
  high: number;
}

export type Environment = "canonical" | "by-size";

export interface Entrant {
  method: string;
  /** Missing for a method that brings its own classifier. */
  model: string | null;
}

/** Means over seeds. A spread is a sample standard deviation, and needs two seeds. */
export interface Standing {
  score: number;
  spread: number | null;
  scores: number[];
  x: number[];
  curve: number[];
  /** The curve less and plus its spread, kept between 0 and 1. */
  band: [number, number][];
}

/** Only `Lowest` is won by the lowest score. */
export type Measure = "highest" | "lowest" | "precision" | "found";

/** An option that deals with a notice or a refusal. */
export interface Remedy {
  /** What it does, in the words of a button, such as "Group by patient". */
  action: string;
  /** The option's name in the JavaScript library. */
  option: string;
  /** Null where only the user knows the value. An option that takes a list gains this value. */
  value: string | number | boolean | null;
}
