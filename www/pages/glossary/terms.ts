// The lessons' words, each with the field's other names for it and the screen that teaches it.
export interface Term {
  word: string;
  also?: string;
  meaning: string;
  screen: [page: "learn" | "explore", step: string];
}

const term = (screen: Term["screen"], word: string, also: string, meaning: string): Term => ({
  screen,
  word,
  also,
  meaning,
});

export const GLOSSARY: Record<string, Term[]> = {
  Games: [
    term(["learn", "game"], "Player", "", "One of those who share the credit: a person, a feature or a training row."),
    term(["learn", "game"], "Coalition", "subset, S", "Any group of players, from nobody to everyone."),
    term(
      ["learn", "game"],
      "Worth",
      "payoff, v(S)",
      "What one coalition would gain, or pay, by itself. Only a coalition has a worth.",
    ),
    term(
      ["learn", "game"],
      "Value function",
      "characteristic function, utility, v",
      "The rule or table that gives every coalition its worth. With the players, it makes a game.",
    ),
    term(["learn", "orders"], "Order", "permutation", "One way for all the players to arrive, one after another."),
    term(
      ["learn", "orders"],
      "Contribution",
      "marginal contribution",
      "What a player adds by joining one coalition: the worth after, less the worth before.",
    ),
    term(
      ["learn", "walkthrough"],
      "Value",
      "Shapley value, φ",
      "A player’s contribution, averaged over every order. Only a player has a value.",
    ),
    term(
      ["learn", "axioms"],
      "Axioms",
      "",
      "Efficiency, symmetry, null player and additivity: four tests of fairness that only the Shapley value always passes.",
    ),
    term(
      ["learn", "rivals"],
      "Leave-one-out",
      "LOO",
      "A player’s contribution on arriving last. It overlooks players who can stand in for each other.",
    ),
    term(["learn", "core"], "Core", "", "The splits under which no coalition would do better by leaving."),
  ],
  "Explaining a prediction": [
    term(["learn", "shap"], "Feature", "column", "One input of a model, such as a penguin’s mass."),
    term(
      ["learn", "shap-walkthrough"],
      "SHAP value",
      "",
      "A feature’s Shapley value, where a coalition’s worth is the prediction to expect from knowing only its features.",
    ),
    term(
      ["learn", "background"],
      "Background",
      "reference data, masker",
      "The rows that fill in the features that are not known.",
    ),
    term(
      ["learn", "background"],
      "Base value",
      "expected value, φ₀",
      "The model’s average output on the background. A waterfall starts there.",
    ),
    term(
      ["learn", "averages"],
      "Marginal SHAP",
      "interventional",
      "Fills in unknown features from every background row. It shows what the model uses.",
    ),
    term(
      ["learn", "averages"],
      "Conditional SHAP",
      "observational",
      "Fills them in only from rows that agree with what is known. It shows what a feature reveals.",
    ),
    term(
      ["learn", "penguin-waterfall"],
      "Waterfall",
      "",
      "One row’s SHAP values, laid end to end from the base value to the prediction.",
    ),
    term(
      ["learn", "beeswarm"],
      "Beeswarm",
      "summary plot",
      "Every row’s SHAP values, with a dot for each row on a line for each feature.",
    ),
    term(
      ["learn", "beeswarm"],
      "Importance",
      "mean |SHAP|",
      "The average size of a feature’s SHAP values, ignoring their signs.",
    ),
    term(
      ["learn", "log-odds"],
      "Log-odds",
      "logit",
      "A probability p written as ln(p / (1 − p)). It is 0 at 50%, and has no upper or lower limit.",
    ),
    term(
      ["learn", "dependence"],
      "Dependence plot",
      "",
      "A feature’s SHAP value against the feature itself, with a dot for each row.",
    ),
    term(["learn", "dependence"], "Interaction", "", "What one feature does to the model’s output depends on another."),
    term(
      ["learn", "kernel"],
      "KernelSHAP",
      "",
      "Estimates SHAP values by a weighted regression on the worths of sampled coalitions.",
    ),
    term(["learn", "proxy"], "Proxy", "", "A feature that goes together with the outcome without causing it."),
  ],
  "Valuing training rows": [
    term(
      ["learn", "rows"],
      "Training rows",
      "training set",
      "The labelled examples that a model learns from. In a picture they are points.",
    ),
    term(
      ["learn", "rows"],
      "Dev rows",
      "validation set, development set",
      "Labelled rows that are kept out of training, to score each model.",
    ),
    term(
      ["explore", "evidence"],
      "Test rows",
      "test set",
      "Rows that play no part in the values, and so can judge them.",
    ),
    term(
      ["learn", "rows-walkthrough"],
      "Data Shapley",
      "TMC-Shapley",
      "A training row’s Shapley value, where a coalition’s worth is the accuracy of the model that it trains.",
    ),
    term(
      ["explore", "stage"],
      "In-class accuracy",
      "",
      "The dev rows of one class that a model gets right, as a share of all dev rows.",
    ),
    term(
      ["explore", "stage"],
      "Out-of-class accuracy",
      "",
      "The same for all the other classes. The two add up to the accuracy.",
    ),
    term(
      ["explore", "contour"],
      "Class-wise score",
      "class-wise value function",
      "In-class accuracy, times e to the power of out-of-class accuracy.",
    ),
    term(["explore", "contour"], "Contour", "level set", "A line through all the models that have the same score."),
    term(
      ["explore", "hand"],
      "CS-Shapley",
      "class-wise Shapley",
      "A row’s Shapley value among the rows of its class, where a coalition’s worth is its model’s class-wise score.",
    ),
    term(
      ["explore", "hand"],
      "Environment",
      "",
      "The rows of other classes that are in the training set while one class’s rows arrive.",
    ),
    term(
      ["explore", "round"],
      "Round",
      "Monte Carlo sample",
      "One random order, which gives each row one contribution towards its average.",
    ),
    term(["explore", "sampling"], "Truncation", "", "Ending a round early, once more rows barely change the score."),
    term(
      ["explore", "matrix"],
      "Matrix of classes",
      "",
      "What the training rows of each class do to the accuracy on each class.",
    ),
    term(
      ["explore", "evidence"],
      "Weighted accuracy drop",
      "WAD",
      "How fast test accuracy falls as the highest-valued rows are removed. Early removals count most.",
    ),
  ],
};

export const PAPERS = [
  ["Shapley (1953)", "A Value for n-Person Games", "https://doi.org/10.1515/9781400881970-018"],
  [
    "Lundberg and Lee (2017)",
    "A Unified Approach to Interpreting Model Predictions",
    "https://arxiv.org/abs/1705.07874",
  ],
  [
    "Ghorbani and Zou (2019)",
    "Data Shapley: Equitable Valuation of Data for Machine Learning",
    "https://arxiv.org/abs/1904.02868",
  ],
  [
    "Janzing, Minorics and Blöbaum (2020)",
    "Feature Relevance Quantification in Explainable AI: A Causal Problem",
    "https://arxiv.org/abs/1910.13413",
  ],
  [
    "Kwon and Zou (2022)",
    "Beta Shapley: A Unified and Noise-reduced Data Valuation Framework for Machine Learning",
    "https://arxiv.org/abs/2110.14049",
  ],
  [
    "Schoch, Xu and Ji (2022)",
    "CS-Shapley: Class-wise Shapley Values for Data Valuation in Classification",
    "https://arxiv.org/abs/2211.06800",
  ],
] as const;
