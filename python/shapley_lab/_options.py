"""Written by the build from src/options/table.rs and the core's result types. Do not edit it."""

from collections.abc import Hashable, Iterable, Sequence
from typing import Literal

from typing_extensions import Required, TypedDict

from ._types import ColumnName, ColumnNames, Data, Estimator

MethodName = Literal["cs", "tmc", "beta", "loo", "banzhaf", "knn-shapley", "oob"]
ModelName = Literal["logistic", "ridge", "knn", "svm", "boosting", "forest", "mlp"]
ScoreName = Literal["accuracy", "balanced", "mae", "r2"]
KEYWORDS = {
    "label": "label",
    "sheet": "sheet",
    "headerRow": "header_row",
    "decimal": "decimal",
    "encoding": "encoding",
    "quotes": "quotes",
    "unlabelled": "unlabelled",
    "bands": "bands",
    "number": "number",
    "category": "category",
    "text": "text",
    "vector": "vector",
    "ignore": "ignore",
    "literal": "literal",
    "keepExtremes": "keep_extremes",
    "group": "group",
    "id": "id",
    "source": "source",
    "annotator": "annotator",
    "dev": "dev",
    "test": "test",
    "chances": "chances",
    "checked": "checked",
    "votes": "votes",
    "checkedDev": "checked_dev",
    "weights": "weights",
    "holdOut": "hold_out",
    "latest": "latest",
    "time": "time",
    "sample": "sample",
    "sampleSeed": "sample_seed",
    "method": "method",
    "model": "model",
    "score": "score",
    "exact": "exact",
    "wholeOrders": "whole_orders",
    "splits": "splits",
    "environment": "environment",
    "base": "base",
    "truncation": "truncation",
    "alpha": "alpha",
    "beta": "beta",
    "seed": "seed",
    "rounds": "rounds",
    "untilStable": "until_stable",
    "maxRounds": "max_rounds",
    "timeLimit": "time_limit",
    "task": "task",
    "methods": "methods",
    "models": "models",
    "target": "target",
    "repeats": "repeats",
    "noise": "noise",
    "trainRows": "train_rows",
    "lowestFirst": "lowest_first",
    "rows": "rows",
    "harming": "harming",
    "retrain": "retrain",
    "class": "class_",
    "budget": "budget",
    "workers": "workers",
}
COLUMNS = (
    "label",
    "sheet",
    "number",
    "category",
    "text",
    "vector",
    "ignore",
    "literal",
    "keep_extremes",
    "group",
    "id",
    "source",
    "annotator",
    "time",
)
FILES = (
    "dev",
    "test",
    "chances",
    "checked",
    "votes",
    "weights",
)
HELP = {
    "sheet": "A workbook's sheet, by name or number from 1.",
    "header_row": "The line that holds the column names; 0 for none.",
    "decimal": "The decimal mark, which settles numbers such as 1,234.",
    "encoding": "The encoding of text files, such as windows-1251 or shift_jis.",
    "quotes": "The quotation marks that enclose cells in a text file.",
    "unlabelled": "A label that marks a row as having none, such as -1.",
    "bands": "Cuts a label that is a number into this many classes of about equal size.",
    "number": "Columns to read as numbers. For the label, that makes whole numbers a numeric target, not classes.",
    "category": "Columns to read as categories.",
    "text": "Columns to read as sentences.",
    "vector": "Columns to read as lists of numbers.",
    "ignore": "Columns to leave out.",
    "literal": "Columns in which every spelling is a value of its own, and only a blank is missing.",
    "keep_extremes": "Columns whose stand-ins for blanks, such as -999, and wild numbers are real.",
    "group": "Rows that share this column's value, such as a patient's, stay on one side of every split.",
    "id": "The column that names each row in results.",
    "source": "The column that says who supplied each row.",
    "annotator": "Columns that each hold one annotator’s labels. Or, if the table has a line for each vote, the one that says who voted.",
    "dev": "Trusted rows to score models on. Without them, parts of the table score each other.",
    "test": "Rows that are never valued or edited, to judge advice and methods by.",
    "chances": "Your own model's out-of-sample probabilities: a column for each class, and a line for each row.",
    "checked": "Rows that a person has checked: columns row (or id) and label, the right one. - means that no class fits, and ? that they cannot tell.",
    "votes": "Several people’s labels: columns row (or id), annotator and label, or a column for each annotator.",
    "checked_dev": "Values the other rows against the spot checks, of which there must be 50 or more.",
    "hold_out": "Keeps this share of the rows aside as test rows, when there is no test file.",
    "latest": "Sets this share of the latest rows aside as dev rows, or as test rows if there is a dev file.",
    "time": "The column that says which rows are the latest. By default the first of dates, or else the file's order.",
    "sample": "Uses a stratified sample of this many rows.",
    "sample_seed": "Draws another sample.",
    "method": "How to value the rows. For a numeric target, the default is tmc. The default is cs.",
    "model": "The model. For a numeric target, the default is ridge. The default is logistic.",
    "score": "What a model earns on the dev rows. By default balanced if one class has 80% of the rows, mae for a numeric target, and else accuracy.",
    "exact": "Fits every subset, for up to 16 training rows.",
    "whole_orders": "Makes a round one whole order of arrival, as in the paper. The same error then takes longer.",
    "splits": "How many ways to halve a table that has no dev rows. By default, as many as the run needs.",
    "environment": "How CS-Shapley draws the other classes' rows: each with probability ½, or by size, as its authors' code does. The default is canonical.",
    "base": "The c of a_in · c^a_out. A larger one gives the other classes more say. The default is 2.718281828459045.",
    "truncation": "Ends a round once the score is this close to its last value; 0 for never.",
    "alpha": "Beta Shapley's α. Above β, it favours small subsets. The default is 16.",
    "beta": "Beta Shapley's β. The default is 1.",
    "seed": "The same seed gives the same numbers.",
    "rounds": "Runs this many rounds, settled or not. Exact values, such as those of up to 12 sources, need none.",
    "until_stable": "Runs until a second run would agree on the ranking, which is the default.",
    "max_rounds": "Runs until the ranking is settled, but for this many rounds at most.",
    "time_limit": "Ends each valuation after this many seconds. With no other limit, one ends after about 300.",
    "task": "The experiment.",
    "methods": "The methods to compare. A random order is always added. The default is cs, tmc, beta, loo.",
    "models": "The classifiers that value in transfer, if there are to be several.",
    "target": "The classifiers that transfer retrains. The default is mlp.",
    "repeats": "How many seeds to average over. The default is 1.",
    "noise": "The share of labels that the noise experiment flips. The default is 0.2.",
    "train_rows": "Training rows, and as many dev rows, of a split. By default a third of the table, up to 500.",
    "lowest_first": "Removes the lowest values first, as someone who cleans a table would.",
    "rows": "The rows to explain, which the model never trains on: of the dev file if there is one. For prune, rows to try without.",
    "harming": "Drops the rows of the chosen class that cost this class most, in place of the lowest-valued.",
    "retrain": "The classifier to retrain without the rows, if it is not the one that values them.",
    "class_": "The class whose probability is explained. A review gives, and prune drops, only rows that have this label.",
    "budget": "An amount to split among the sources, by value.",
    "workers": "How many threads to use. By default one a core, up to 8.",
    "progress": "False hides the progress bar.",
}


class InspectOptions(TypedDict, total=False):
    sheet: ColumnName | None
    header_row: int | None
    decimal: Literal["point", "comma"] | None
    encoding: str | None
    quotes: Literal["double", "single", "none"] | None
    unlabelled: Hashable | None
    bands: int | None
    number: ColumnNames | None
    category: ColumnNames | None
    text: ColumnNames | None
    vector: ColumnNames | None
    ignore: ColumnNames | None
    literal: ColumnNames | None
    keep_extremes: ColumnNames | None
    group: ColumnName | None
    id: ColumnName | None
    source: ColumnName | None
    annotator: ColumnNames | None
    votes: Data | None
    progress: bool


class ValueOptions(TypedDict, total=False):
    sheet: ColumnName | None
    header_row: int | None
    decimal: Literal["point", "comma"] | None
    encoding: str | None
    quotes: Literal["double", "single", "none"] | None
    unlabelled: Hashable | None
    bands: int | None
    number: ColumnNames | None
    category: ColumnNames | None
    text: ColumnNames | None
    vector: ColumnNames | None
    ignore: ColumnNames | None
    literal: ColumnNames | None
    keep_extremes: ColumnNames | None
    group: ColumnName | None
    id: ColumnName | None
    source: ColumnName | None
    annotator: ColumnNames | None
    dev: Data | None
    checked: Data | None
    votes: Data | None
    checked_dev: bool | None
    hold_out: float | None
    latest: float | None
    time: ColumnName | None
    sample: int | None
    sample_seed: int | None
    method: MethodName | None
    model: ModelName | Estimator | None
    score: ScoreName | None
    exact: bool | None
    whole_orders: bool | None
    splits: int | None
    environment: Literal["canonical", "by-size"] | None
    base: float | None
    truncation: float | None
    alpha: float | None
    beta: float | None
    seed: int | None
    rounds: int | Literal["exact", "until-stable"] | None
    until_stable: bool | None
    max_rounds: int | None
    time_limit: float | None
    workers: int | None
    progress: bool


class ReviewOptions(TypedDict, total=False):
    sheet: ColumnName | None
    header_row: int | None
    decimal: Literal["point", "comma"] | None
    encoding: str | None
    quotes: Literal["double", "single", "none"] | None
    unlabelled: Hashable | None
    bands: int | None
    number: ColumnNames | None
    category: ColumnNames | None
    text: ColumnNames | None
    vector: ColumnNames | None
    ignore: ColumnNames | None
    literal: ColumnNames | None
    keep_extremes: ColumnNames | None
    group: ColumnName | None
    id: ColumnName | None
    source: ColumnName | None
    annotator: ColumnNames | None
    dev: Data | None
    test: Data | None
    chances: Data | None
    checked: Data | None
    votes: Data | None
    checked_dev: bool | None
    hold_out: float | None
    latest: float | None
    time: ColumnName | None
    sample: int | None
    sample_seed: int | None
    model: ModelName | Estimator | None
    score: ScoreName | None
    seed: int | None
    class_: Hashable | None
    workers: int | None
    progress: bool


class SourcesOptions(TypedDict, total=False):
    sheet: ColumnName | None
    header_row: int | None
    decimal: Literal["point", "comma"] | None
    encoding: str | None
    quotes: Literal["double", "single", "none"] | None
    unlabelled: Hashable | None
    bands: int | None
    number: ColumnNames | None
    category: ColumnNames | None
    text: ColumnNames | None
    vector: ColumnNames | None
    ignore: ColumnNames | None
    literal: ColumnNames | None
    keep_extremes: ColumnNames | None
    group: ColumnName | None
    id: ColumnName | None
    source: ColumnName | None
    annotator: ColumnNames | None
    dev: Data | None
    votes: Data | None
    hold_out: float | None
    latest: float | None
    time: ColumnName | None
    sample: int | None
    sample_seed: int | None
    model: ModelName | Estimator | None
    score: ScoreName | None
    splits: int | None
    seed: int | None
    rounds: int | Literal["exact", "until-stable"] | None
    time_limit: float | None
    budget: float | None
    workers: int | None
    progress: bool


class GrowthOptions(TypedDict, total=False):
    sheet: ColumnName | None
    header_row: int | None
    decimal: Literal["point", "comma"] | None
    encoding: str | None
    quotes: Literal["double", "single", "none"] | None
    unlabelled: Hashable | None
    bands: int | None
    number: ColumnNames | None
    category: ColumnNames | None
    text: ColumnNames | None
    vector: ColumnNames | None
    ignore: ColumnNames | None
    literal: ColumnNames | None
    keep_extremes: ColumnNames | None
    group: ColumnName | None
    id: ColumnName | None
    source: ColumnName | None
    annotator: ColumnNames | None
    dev: Data | None
    votes: Data | None
    hold_out: float | None
    latest: float | None
    time: ColumnName | None
    sample: int | None
    sample_seed: int | None
    model: ModelName | Estimator | None
    score: ScoreName | None
    seed: int | None
    workers: int | None
    progress: bool


class PruneOptions(TypedDict, total=False):
    sheet: ColumnName | None
    header_row: int | None
    decimal: Literal["point", "comma"] | None
    encoding: str | None
    quotes: Literal["double", "single", "none"] | None
    unlabelled: Hashable | None
    bands: int | None
    number: ColumnNames | None
    category: ColumnNames | None
    text: ColumnNames | None
    vector: ColumnNames | None
    ignore: ColumnNames | None
    literal: ColumnNames | None
    keep_extremes: ColumnNames | None
    group: ColumnName | None
    id: ColumnName | None
    source: ColumnName | None
    annotator: ColumnNames | None
    dev: Data | None
    test: Data | None
    votes: Data | None
    hold_out: float | None
    latest: float | None
    time: ColumnName | None
    sample: int | None
    sample_seed: int | None
    method: MethodName | None
    model: ModelName | Estimator | None
    score: ScoreName | None
    exact: bool | None
    whole_orders: bool | None
    splits: int | None
    environment: Literal["canonical", "by-size"] | None
    base: float | None
    truncation: float | None
    alpha: float | None
    beta: float | None
    seed: int | None
    rounds: int | Literal["exact", "until-stable"] | None
    until_stable: bool | None
    max_rounds: int | None
    time_limit: float | None
    rows: int | Iterable[int] | None
    harming: Hashable | None
    retrain: ModelName | None
    class_: Hashable | None
    workers: int | None
    progress: bool


class CompareOptions(TypedDict, total=False):
    sheet: ColumnName | None
    header_row: int | None
    decimal: Literal["point", "comma"] | None
    encoding: str | None
    quotes: Literal["double", "single", "none"] | None
    unlabelled: Hashable | None
    bands: int | None
    number: ColumnNames | None
    category: ColumnNames | None
    text: ColumnNames | None
    vector: ColumnNames | None
    ignore: ColumnNames | None
    literal: ColumnNames | None
    keep_extremes: ColumnNames | None
    group: ColumnName | None
    id: ColumnName | None
    source: ColumnName | None
    annotator: ColumnNames | None
    dev: Data | None
    test: Data | None
    votes: Data | None
    hold_out: float | None
    latest: float | None
    time: ColumnName | None
    sample: int | None
    sample_seed: int | None
    model: ModelName | Estimator | None
    score: ScoreName | None
    exact: bool | None
    whole_orders: bool | None
    environment: Literal["canonical", "by-size"] | None
    base: float | None
    truncation: float | None
    alpha: float | None
    beta: float | None
    seed: int | None
    rounds: int | Literal["exact", "until-stable"] | None
    until_stable: bool | None
    max_rounds: int | None
    time_limit: float | None
    task: Required[Literal["removal", "noise", "transfer"]]
    methods: MethodName | Sequence[MethodName] | None
    models: ModelName | Sequence[ModelName] | None
    target: ModelName | Sequence[ModelName] | None
    repeats: int | None
    noise: float | None
    train_rows: int | None
    lowest_first: bool | None
    workers: int | None
    progress: bool


class ShapOptions(TypedDict, total=False):
    sheet: ColumnName | None
    header_row: int | None
    decimal: Literal["point", "comma"] | None
    encoding: str | None
    quotes: Literal["double", "single", "none"] | None
    unlabelled: Hashable | None
    bands: int | None
    number: ColumnNames | None
    category: ColumnNames | None
    text: ColumnNames | None
    vector: ColumnNames | None
    ignore: ColumnNames | None
    literal: ColumnNames | None
    keep_extremes: ColumnNames | None
    group: ColumnName | None
    id: ColumnName | None
    source: ColumnName | None
    annotator: ColumnNames | None
    dev: Data | None
    votes: Data | None
    hold_out: float | None
    latest: float | None
    time: ColumnName | None
    sample: int | None
    sample_seed: int | None
    model: ModelName | Estimator | None
    seed: int | None
    rows: int | Iterable[int] | None
    class_: Hashable | None
    workers: int | None
    progress: bool


class ExplainOptions(TypedDict, total=False):
    sheet: ColumnName | None
    header_row: int | None
    decimal: Literal["point", "comma"] | None
    encoding: str | None
    quotes: Literal["double", "single", "none"] | None
    unlabelled: Hashable | None
    bands: int | None
    number: ColumnNames | None
    category: ColumnNames | None
    text: ColumnNames | None
    vector: ColumnNames | None
    ignore: ColumnNames | None
    literal: ColumnNames | None
    keep_extremes: ColumnNames | None
    group: ColumnName | None
    id: ColumnName | None
    source: ColumnName | None
    annotator: ColumnNames | None
    dev: Data | None
    votes: Data | None
    hold_out: float | None
    latest: float | None
    time: ColumnName | None
    sample: int | None
    sample_seed: int | None
    model: ModelName | Estimator | None
    exact: bool | None
    seed: int | None
    rounds: int | Literal["exact", "until-stable"] | None
    until_stable: bool | None
    max_rounds: int | None
    time_limit: float | None
    rows: int | Iterable[int] | None
    class_: Hashable | None
    workers: int | None
    progress: bool
