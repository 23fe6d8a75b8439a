//! All but the reading of files, through the public interface. It is one binary, since each takes a while to build.

mod support;

mod explain {
    mod columns;
    mod rows;
    mod support;
}

mod game {
    mod course;
    mod files;
    mod homework;
    mod lessons;
    mod numbers;
    mod properties;
    mod shap;
    mod support;
}

mod lessons {
    mod explore;
    mod penguins;
    mod presets;
    mod stage;
}

mod review {
    mod advice;
    mod checks;
    mod close_up;
    mod consensus;
    mod degenerate;
    mod out_of_bag;
    mod ranking;
    mod support;
}

mod valuation {
    mod annotators;
    mod experiments;
    mod findings;
    mod groups;
    mod made_up;
    mod methods;
    mod models;
    mod numbers;
    mod options;
    mod oracle;
    mod pruning;
    mod sampling;
    mod sources;
    mod splits;
    mod studies;
    mod unsettled;
}
