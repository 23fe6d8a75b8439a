//! Every option, once. Flags, library options, Python keywords, their types, their help and their refusals follow from
//! this table, and so do the defaults and limits of the pages' controls.
//!
//! An option's comment is its help. Its line gives its type, any default, its [`Kind`] and the commands that take it.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::Command::{self, Compare, Explain, Growth, Inspect, Prune, Review, Shap, Sources, Value};
use super::Kind::{Choice, Column, Columns, File, Name, Names, Number, Rounds, Rows, Switch, Text, Whole};
use super::options;

pub const MOST_ROWS: u32 = 100_000;
pub const MOST_ROUNDS: u32 = 10_000_000;

const ALL: &[Command] = &[Inspect, Value, Review, Sources, Growth, Prune, Compare, Shap, Explain];
const STUDIES: &[Command] = &[Value, Review, Sources, Growth, Prune, Compare, Shap, Explain];
const SCORED: &[Command] = &[Value, Review, Sources, Growth, Prune, Compare];
const VALUING: &[Command] = &[Value, Prune, Compare];
const SETTLING: &[Command] = &[Value, Prune, Compare, Explain];

options! {
    /// How to read a table. Whatever is left unsaid is worked out from its content.
    read: ReadOptions {
        /// The column to predict.
        label: Option<String>, Column, ALL;
        /// A workbook's sheet, by name or number from 1.
        sheet: Option<String>, Column, ALL;
        /// The line that holds the column names; 0 for none.
        header_row: Option<usize>, Whole(0, 1_000_000), ALL;
        /// The decimal mark, which settles numbers such as 1,234.
        decimal: Option<Decimal>, Choice(&["point", "comma"]), ALL;
        /// The encoding of text files, such as windows-1251 or shift_jis.
        encoding: Option<String>, Text, ALL;
        /// The quotation marks that enclose cells in a text file.
        quotes: Option<Quotes>, Choice(&["double", "single", "none"]), ALL;
        /// A label that marks a row as having none, such as -1.
        unlabelled: Option<String>, Text, ALL;
        /// Cuts a label that is a number into this many classes of about equal size.
        bands: Option<usize>, Whole(2, 50), ALL;
        /// Columns to read as numbers. For the label, that makes whole numbers a numeric target, not classes.
        number: Vec<String>, Columns, ALL;
        /// Columns to read as categories.
        category: Vec<String>, Columns, ALL;
        /// Columns to read as sentences.
        text: Vec<String>, Columns, ALL;
        /// Columns to read as lists of numbers.
        vector: Vec<String>, Columns, ALL;
        /// Columns to leave out.
        ignore: Vec<String>, Columns, ALL;
        /// Columns in which every spelling is a value of its own, and only a blank is missing.
        literal: Vec<String>, Columns, ALL;
        /// Columns whose stand-ins for blanks, such as -999, and wild numbers are real.
        keep_extremes: Vec<String>, Columns, ALL;
        /// Rows that share this column's value, such as a patient's, stay on one side of every split.
        group: Option<String>, Column, ALL;
        /// The column that names each row in results.
        id: Option<String>, Column, ALL;
        /// The column that says who supplied each row.
        source: Option<String>, Column, ALL;
        /// Columns that each hold one annotator’s labels. Or, if the table has a line for each vote, the one that says who voted.
        annotator: Vec<String>, Columns, ALL;
    }

    /// Which rows to use, and for what. A file's option holds its name, and its bytes travel beside the options.
    data: DataOptions {
        /// Trusted rows to score models on. Without them, parts of the table score each other.
        dev: Option<String>, File, STUDIES;
        /// Rows that are never valued or edited, to judge advice and methods by.
        test: Option<String>, File, &[Review, Prune, Compare];
        /// Your own model's out-of-sample probabilities: a column for each class, and a line for each row.
        chances: Option<String>, File, &[Review];
        /// Rows that a person has checked: columns row (or id) and label, the right one. - means that no class fits, and ? that they cannot tell.
        checked: Option<String>, File, &[Value, Review];
        /// Several people’s labels: columns row (or id), annotator and label, or a column for each annotator.
        votes: Option<String>, File, ALL;
        /// Values the other rows against the spot checks, of which there must be 50 or more.
        checked_dev: bool, Switch, &[Value, Review];
        /// For pictures: model.safetensors of timm/resnet18.a1_in1k.
        weights: Option<String>, File, ALL;
        /// Keeps this share of the rows aside as test rows, when there is no test file.
        hold_out: Option<f64>, Number(0.01, 0.9), STUDIES;
        /// Sets this share of the latest rows aside as dev rows, or as test rows if there is a dev file.
        latest: Option<f64>, Number(0.01, 0.9), STUDIES;
        /// The column that says which rows are the latest. By default the first of dates, or else the file's order.
        time: Option<String>, Column, STUDIES;
        /// Uses a stratified sample of this many rows.
        sample: Option<usize>, Whole(2, MOST_ROWS), STUDIES;
        /// Draws another sample.
        sample_seed: u32, Whole(0, u32::MAX), STUDIES;
    }

    /// What is valued, and how a round is sampled.
    settings: Settings {
        /// How to value the rows. For a numeric target, the default is tmc.
        method: String = "cs".into(), Name("method"), &[Value, Prune];
        /// The model. For a numeric target, the default is ridge.
model: String = "logistic".into(), Name("model"), STUDIES;
        /// What a model earns on the dev rows. By default balanced if one class has 80% of the rows, mae for a numeric target, and else accuracy.
        score: Option<String>, Name("score"), SCORED;
        /// Fits every subset, for up to 16 training rows.
        exact: bool, Switch, SETTLING;
        /// Makes a round one whole order of arrival, as in the paper. The same error then takes longer.
        whole_orders: bool, Switch, VALUING;
        /// How many ways to halve a table that has no dev rows. By default, as many as the run needs.
        splits: Option<usize>, Whole(1, 10_000), &[Value, Prune, Sources];
        /// How CS-Shapley draws the other classes' rows: each with probability ½, or by size, as its authors' code does.
        environment: Environment, Choice(&["canonical", "by-size"]), VALUING;
        /// The c of a_in · c^a_out. A larger one gives the other classes more say.
        base: f64 = std::f64::consts::E, Number(1.001, 1e6), VALUING;
        /// Ends a round once the score is this close to its last value; 0 for never.
        truncation: f64, Number(0.0, 0.999), VALUING;
        /// Beta Shapley's α. Above β, it favours small subsets.
        alpha: f64 = 16.0, Number(1e-3, 1e6), VALUING;
        /// Beta Shapley's β.
        beta: f64 = 1.0, Number(1e-3, 1e6), VALUING;
        /// The same seed gives the same numbers.
        seed: u32, Whole(0, u32::MAX), STUDIES;
    }

    /// When to stop, and nothing else.
    stop: StoppingRule {
        /// Runs this many rounds, settled or not. Exact values, such as those of up to 12 sources, need none.
        rounds: Option<usize>, Rounds, &[Value, Prune, Compare, Sources, Explain];
        /// Runs until a second run would agree on the ranking, which is the default.
        until_stable: bool, Switch, SETTLING;
        /// Runs until the ranking is settled, but for this many rounds at most.
        max_rounds: Option<usize>, Whole(1, MOST_ROUNDS), SETTLING;
        /// Ends each valuation after this many seconds. With no other limit, one ends after about 300.
        time_limit: Option<f64>, Number(0.001, 1e6), &[Value, Prune, Compare, Sources, Explain];
    }

    /// What a comparison measures. The defaults are the paper's.
    design: ComparisonDesign {
        /// The experiment.
        task: Option<Experiment>, Choice(&["removal", "noise", "transfer"]), &[Compare];
        /// The methods to compare. A random order is always added.
        methods: Vec<String> = ["cs", "tmc", "beta", "loo"].map(Into::into).into(), Names("method"), &[Compare];
        /// The classifiers that value in transfer, if there are to be several.
        models: Vec<String>, Names("model"), &[Compare];
        /// The classifiers that transfer retrains.
        target: Vec<String> = vec!["mlp".into()], Names("model"), &[Compare];
        /// How many seeds to average over.
        repeats: usize = 1, Whole(1, 100), &[Compare];
        /// The share of labels that the noise experiment flips.
        noise: f64 = 0.2, Number(0.0, 1.0), &[Compare];
        /// Training rows, and as many dev rows, of a split. By default a third of the table, up to 500.
        train_rows: Option<usize>, Whole(1, MOST_ROWS), &[Compare];
        /// Removes the lowest values first, as someone who cleans a table would.
        lowest_first: bool, Switch, &[Compare];
    }

    /// What is asked about.
    subject: Subject {
        /// The rows to explain, which the model never trains on: of the dev file if there is one. For prune, rows to try without.
        rows: Vec<usize>, Rows, &[Shap, Explain, Prune];
        /// Drops the rows of the chosen class that cost this class most, in place of the lowest-valued.
        harming: Option<String>, Text, &[Prune];
        /// The classifier to retrain without the rows, if it is not the one that values them.
        retrain: Option<String>, Name("model"), &[Prune];
    }

    /// What changes none of the values.
    output: OutputOptions {
        /// The class whose probability is explained. A review gives, and prune drops, only rows that have this label.
        class: Option<String>, Text, &[Review, Prune, Shap, Explain];
        /// An amount to split among the sources, by value.
        budget: Option<f64>, Number(0.0, 1e12), &[Sources];
        /// How many threads to use. By default one a core, up to 8.
        workers: Option<usize>, Whole(1, 64), STUDIES;
    }
}

/// Of each set, only one option can be given.
pub const CONFLICTS: [&[&str]; 5] = [
    &["rows", "harming"],
    &["rounds", "exact", "untilStable"],
    &["rounds", "exact", "maxRounds"],
    &["exact", "timeLimit"],
    &["exact", "truncation"],
];
pub const REQUIRED: [(Command, &str); 1] = [(Compare, "task")];

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Decimal {
    Point,
    Comma,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Quotes {
    Double,
    Single,
    None,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Environment {
    /// Each out-of-class row with probability ½.
    #[default]
    Canonical,
    /// For each other class a uniform size, then that many rows.
    BySize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Experiment {
    Removal,
    Noise,
    Transfer,
}
